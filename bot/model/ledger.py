"""The entries. Each is known by its number, which is its place in the list, from 1."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, TypeAdapter

from bot.model.packed_round import PackedRound
from engine.record import Record
from engine.seal import Seal, digest


class Seat(NamedTuple):
    id: str
    name: str
    net: int
    played_for: bool = False
    hinted: bool = False


@dataclass(frozen=True, slots=True)
class RoundEntry:
    at: int
    seats: tuple[Seat, ...]
    fives: int | None  # the seat that took a double red five
    round: PackedRound
    salt: str
    luck: tuple[float, ...]  # by seat; the rest of a net is skill
    kind: Literal["round"] = "round"
    format: Literal[1] = 1

    def record(self) -> Record:
        round = self.round.unpack()
        return Record(
            tuple(seat.name for seat in self.seats), round, Seal(self.salt, digest(self.salt, round.deal.deck))
        )


@dataclass(frozen=True, slots=True)
class VoidEntry:
    """Strikes out a round or the close of a season, or brings a round back."""

    at: int
    by: str
    name: str
    target: int
    undo: bool
    kind: Literal["void"] = "void"
    format: Literal[1] = 1


@dataclass(frozen=True, slots=True)
class SeasonEntry:
    """Closes a season."""

    at: int
    by: str
    name: str
    season: int
    kind: Literal["season"] = "season"
    format: Literal[1] = 1


Entry = RoundEntry | VoidEntry | SeasonEntry
ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="kind")])
