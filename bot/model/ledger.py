"""A channel's score ledger: entries that are only ever added. Each is known by its place in the list, from 1."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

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
    round: PackedRound | None  # a score needs no cards
    salt: str
    luck: tuple[float, ...] | None = None  # by seat; format 1 kept it here, and others have it reckoned when asked
    kind: ClassVar[str] = "round"

    def record(self) -> Record:
        assert self.round, "only an entry with cards has a record"
        round, names = self.round.unpacked, tuple(seat.name for seat in self.seats)
        return Record(names, round, Seal(self.salt, digest(self.salt, round.deal.deck)))


@dataclass(frozen=True, slots=True)
class VoidEntry:
    """Strikes out a round or the close of a season, or brings a round back."""

    at: int
    by: str
    name: str
    target: int
    undo: bool
    kind: ClassVar[str] = "void"


@dataclass(frozen=True, slots=True)
class SeasonEntry:
    """Closes a season."""

    at: int
    by: str
    name: str
    season: int
    kind: ClassVar[str] = "season"


Entry = RoundEntry | VoidEntry | SeasonEntry
