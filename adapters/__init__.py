"""The doors: each turns a platform's events into requests, and what the bot hands back into messages.

No game logic and no Redis key lives here. `cli` is the `jhd` command, which wires it all together.
"""
