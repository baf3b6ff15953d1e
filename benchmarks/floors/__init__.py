"""For each door, the least that a bot behind it can do for a move. Each runs as a process of its own."""
