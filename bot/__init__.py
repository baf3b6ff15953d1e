"""The host of the game: commands, tables, timers, the ledger, Redis and words.

It knows no platform. All it asks of a door is whether it can speak first.
"""
