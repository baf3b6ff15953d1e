"""What nobody may do merely by asking: it takes a moderator, or the players' agreement."""

from dataclasses import dataclass

from bot.model.identity import Person
from bot.model.ledger import Seat
from engine.rules import Value


@dataclass(frozen=True, slots=True)
class StopTable:
    pass


@dataclass(frozen=True, slots=True)
class SetHouse:
    name: str
    value: Value | None


@dataclass(frozen=True, slots=True)
class CloseSeason:
    season: int
    seats: tuple[Seat, ...]  # of its last round


@dataclass(frozen=True, slots=True)
class Strike:
    target: int
    seats: tuple[Seat, ...]  # of that round; where the close of a season is struck, of the last round
    undo: bool = False
    season: int | None = None  # the season that opens again


@dataclass(frozen=True, slots=True)
class Unseat:
    """The computer plays for someone from now on. Unless they are `barred`, they may take their seat back."""

    person: Person
    barred: bool


Correction = CloseSeason | Strike
Change = StopTable | SetHouse | Unseat | Correction


@dataclass(frozen=True, slots=True)
class Proposal:
    change: Change
    by: Person
    asked: tuple[Person, ...]
    tag: str  # on its buttons, so that an old one cannot agree to something else
    at: float
    agreed: tuple[str, ...] = ()
    replaces: bool = False  # another was open when it was made
    awake: tuple[str, ...] = ()  # who has done something since, and so is not taken to have gone
