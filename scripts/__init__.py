"""What makes the files that are kept in the repository. Run one with `./run python -m scripts.NAME`."""
