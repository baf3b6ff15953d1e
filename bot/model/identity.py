"""Who speaks, and where."""

import unicodedata
from dataclasses import dataclass

MAX_NAME = 20
COMPUTER_MARK = "🤖"
_COMPUTER = "~"  # no platform's ids begin with it
_JOINER = "\u200d"  # invisible, but emoji are built with it


@dataclass(frozen=True, slots=True)
class Door:
    """All that the bot knows of a platform."""

    name: str
    speaks_first: bool


@dataclass(frozen=True, slots=True)
class Channel:
    door: str
    id: str

    def __str__(self) -> str:
        return f"{self.door}:{self.id}"

    @staticmethod
    def direct(door: str, person: str) -> "Channel":
        """The chat of one person and the bot. It is named after the person, and so is found when they are forgotten."""
        return Channel(door, f"@{person}")

    @property
    def person(self) -> str | None:
        """Whose direct chat this is."""
        return self.id[1:] if self.id.startswith("@") else None


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str


def computer_id(level: str, number: int) -> str:
    return f"{_COMPUTER}{level}{number}"


def is_computer(id: str) -> bool:
    return id.startswith(_COMPUTER)


def clean_name(name: str) -> str:
    """One short line, with nothing in it that could break or reorder the text around it."""
    kept = (char for char in " ".join(name.split()) if char == _JOINER or not _is_control(char))
    line = "".join(kept).strip(f" {_JOINER}")
    return line if len(line) <= MAX_NAME else f"{line[: MAX_NAME - 1]}…"


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs")
