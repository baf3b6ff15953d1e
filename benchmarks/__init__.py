"""Measurements of speed and strength. Run one with `./run python -m benchmarks.NAME`."""
