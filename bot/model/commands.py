"""What a person can ask for."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal

from engine.card import Card
from engine.computer import Level
from engine.rules import Value


class Plain(Enum):
    """The commands that take no argument."""

    START = auto()
    JOIN = auto()
    LEAVE = auto()
    DEAL = auto()
    HAND = auto()
    TABLE = auto()
    COVER = auto()
    STOP = auto()
    AGREE = auto()
    OBJECT = auto()
    SEASON = auto()
    EXPORT = auto()
    HINT = auto()
    HELP = auto()
    COMMANDS = auto()
    LINK = auto()
    INVITE = auto()
    NUDGE = auto()
    PAUSE = auto()
    SPLIT = auto()
    ANOTHER = auto()


@dataclass(frozen=True, slots=True)
class Computer:
    remove: bool = False
    count: int = 1
    level: Level = "normal"
    name: str = ""  # of the one to remove; without it, the last goes


@dataclass(frozen=True, slots=True)
class Slot:
    number: int
    blind: bool = False  # the player knows that they have not seen it


@dataclass(frozen=True, slots=True)
class Rank:
    rank: str
    numeral: bool = field(default=False, compare=False)  # it was typed as a number, and so might be a slot


@dataclass(frozen=True, slots=True)
class Play:
    card: Card | Slot | Rank
    # A hand's button says what its label promised: this card, nothing, or one of several.
    takes: Card | Literal["nothing", "something"] | None = None


@dataclass(frozen=True, slots=True)
class Take:
    card: Card


@dataclass(frozen=True, slots=True)
class Redeal:
    claim: bool


@dataclass(frozen=True, slots=True)
class Menu:
    """`rules`, `options`, `settings`, or the name of one option or setting."""

    name: str


@dataclass(frozen=True, slots=True)
class Choose:
    """Sets the preset, an option or a setting."""

    name: str
    value: Value | None


Period = Literal["season", "today", "all"]


@dataclass(frozen=True, slots=True)
class Score:
    period: Period = "season"
    season: int | None = None  # None: the present one
    page: int = 1
    earlier: bool = False  # in place of today, the last day before it that had a round


@dataclass(frozen=True, slots=True)
class History:
    entry: int | None = None
    page: int = 1


@dataclass(frozen=True, slots=True)
class Review:
    entry: int | None = None  # None: the last round


@dataclass(frozen=True, slots=True)
class Stats:
    who: str = ""  # a name or an id; empty for the caller


@dataclass(frozen=True, slots=True)
class Void:
    entry: int | None = None  # None: the last round, or with `undo` the last void
    undo: bool = False


@dataclass(frozen=True, slots=True)
class Nick:
    name: str  # empty to go back to the platform's


@dataclass(frozen=True, slots=True)
class Kick:
    who: str  # a name or an id; empty to be shown whom there is


@dataclass(frozen=True, slots=True)
class Dm:
    """Whether a door that can do so sends this person their hands unasked."""

    on: bool


@dataclass(frozen=True, slots=True)
class Organise:
    """A tournament."""

    rounds: int | None = None


Command = Organise | (
    Plain | Nick | Kick | Dm | Computer | Play | Take | Redeal | Menu | Choose | Score | History | Review | Stats | Void
)


def is_move(command: object) -> bool:
    return isinstance(command, Play | Take)


def asks_the_ledger(command: object) -> bool:
    """Such a question commits nothing, and may take a while."""
    return isinstance(command, Score | History | Review | Stats)


def roams(command: object) -> bool:
    """Whether it reaches a group's table from a direct chat. The rest are about that chat itself."""
    roaming = (Plain.HAND, Plain.TABLE, Plain.JOIN, Plain.LEAVE, Plain.HINT, Plain.LINK, Plain.INVITE)
    return isinstance(command, Play | Take | Redeal) or command in roaming


def follows_play(command: object) -> bool:
    """In a direct chat with no table of its own, these too are about the group where one has lately played."""
    return asks_the_ledger(command) or command in (Plain.DEAL, Plain.EXPORT, Plain.NUDGE, Plain.PAUSE, Plain.COVER)
