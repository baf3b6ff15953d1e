"""The game of 撿紅點, and nothing else.

No I/O, no clock, no global randomness: whatever needs chance is handed a generator.
Every state is immutable, and a move gives a new one.
"""
