"""Each platform's side of a door, as light as can be: the people's taps go in, and what comes back is timed."""
