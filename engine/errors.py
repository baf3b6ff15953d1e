"""What the engine raises. Each message names the cause in words."""

import json


class Invalid(ValueError):
    """Something that no round of the game could hold."""


class IllegalMove(Invalid):
    """A move that cannot be made, and its index among the round's moves."""

    def __init__(self, cause: str, index: int) -> None:
        super().__init__(cause)
        self.index = index


def quoted(value: object) -> str:
    """Someone's input as it goes into a message: in JSON's spelling, and short."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 40 else f"{text[:39]}…"
