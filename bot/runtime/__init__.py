"""What any server needs: rate limits, threads, logs and metrics. It knows nothing of the game."""
