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
    seats: tuple[Seat, ...]  # of that round; where no round is struck, of those whom it concerns
    undo: bool = False
    season: int | None = None  # the season that opens again
    scored: bool = True  # it is a round that has nets
    recorder: Person | None = None  # if it was played with real cards
    recorded: int = 0  # when


@dataclass(frozen=True, slots=True)
class JoinGuest:
    guest: Person
    account: Person
    seats: tuple[Seat, ...]  # the account, and those whom the guest has played most


@dataclass(frozen=True, slots=True)
class Unseat:
    """The computer plays for someone from now on. Unless they are `barred`, they may take their seat back."""

    person: Person
    barred: bool


Correction = CloseSeason | Strike | JoinGuest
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
