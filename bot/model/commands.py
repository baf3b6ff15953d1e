"""What a person can ask for."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, NamedTuple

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
    EVENING = auto()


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


Period = Literal["season", "today", "yesterday", "week", "month", "year", "all"]


@dataclass(frozen=True, slots=True)
class Score:
    period: Period | Literal["ratings", "server"] = "season"
    season: int | None = None  # None: the present one
    page: int = 1
    in_company: bool = False  # without the rounds that someone played against computers alone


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


class Figure(NamedTuple):
    who: str  # a name or a mention
    number: int | None  # None: whatever makes the sum right


@dataclass(frozen=True, slots=True)
class WriteDown:
    """A round that was played with real cards."""

    figures: tuple[Figure, ...]
    nets: bool = False  # and not card points
    fives: str = ""  # this and the next are each the `who` of a figure
    liable: tuple[str, ...] = ()

    @property
    def line(self) -> str:
        """As it is typed, after its word."""
        form = "+" if self.nets else ""
        figures = (f"{who} {'?' if number is None else format(number, form)}" for who, number in self.figures)
        clauses = (f"fives {self.fives}" if self.fives else "", *(f"liable {who}" for who in self.liable))
        return ", ".join(filter(None, (*figures, *clauses)))


@dataclass(frozen=True, slots=True)
class Merge:
    """Joins a guest of the ledger to an account."""

    guest: str
    who: str = ""  # empty for the caller


_OfTheLedger = Score | History | Review | Stats | Void | WriteDown | Merge
Command = Plain | Nick | Kick | Dm | Computer | Play | Take | Redeal | Menu | Choose | Organise | _OfTheLedger


def is_move(command: object) -> bool:
    return isinstance(command, Play | Take)


def asks_the_ledger(command: object) -> bool:
    """Such a question commits nothing, and may take a while."""
    return isinstance(command, Score | History | Review | Stats) or command is Plain.EVENING


def roams(command: object) -> bool:
    """Whether it reaches a group's table from a direct chat. The rest are about that chat itself."""
    roaming = (Plain.HAND, Plain.TABLE, Plain.JOIN, Plain.LEAVE, Plain.HINT, Plain.LINK, Plain.INVITE)
    return isinstance(command, Play | Take | Redeal) or command in roaming


def follows_play(command: object) -> bool:
    """In a direct chat with no table of its own, these too are about the group where one has lately played."""
    return asks_the_ledger(command) or command in (Plain.DEAL, Plain.EXPORT, Plain.NUDGE, Plain.PAUSE, Plain.COVER)
