"""Training the computer players' networks. Run a trainer with `./run python -m training.NAME`."""
