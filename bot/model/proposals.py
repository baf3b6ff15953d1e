"""What nobody may do merely by asking: it takes a moderator, or the players' agreement."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from bot.model.identity import Person
from bot.model.ledger import Seat
from engine.rules import Value


@dataclass(frozen=True, slots=True)
class StopTable:
    kind: Literal["stop"] = "stop"


@dataclass(frozen=True, slots=True)
class SetHouse:
    name: str
    value: Value | None
    kind: Literal["house"] = "house"


@dataclass(frozen=True, slots=True)
class CloseSeason:
    season: int
    seats: tuple[Seat, ...]  # of its last round
    kind: Literal["season"] = "season"


@dataclass(frozen=True, slots=True)
class Strike:
    target: int
    seats: tuple[Seat, ...]  # of that round; where the close of a season is struck, of the last round
    undo: bool = False
    season: int | None = None  # the season that opens again
    kind: Literal["strike"] = "strike"


Correction = CloseSeason | Strike
Change = Annotated[StopTable | SetHouse | CloseSeason | Strike, Field(discriminator="kind")]


@dataclass(frozen=True, slots=True)
class Proposal:
    change: Change
    by: Person
    asked: tuple[Person, ...]
    tag: str  # on its buttons, so that an old one cannot agree to something else
    at: float
    agreed: tuple[str, ...] = ()
    awake: tuple[str, ...] = ()  # who has done something since, and so is not taken to have gone
