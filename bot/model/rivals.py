"""Head to head: how one player has done against each of the others."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.model.ledger import Seat


@dataclass(slots=True)
class Rivalry:
    """The rounds in which one player's net was above, below and level with another's."""

    ahead: int = 0
    behind: int = 0
    level: int = 0

    @property
    def rounds(self) -> int:
        return self.ahead + self.behind + self.level


Rivals = dict[str, Rivalry]


@dataclass(slots=True)
class RivalsSoFar:
    """One player's, in a channel with too many people for the tally to hold everyone's. It is a cache too."""

    entries: int = 0  # how many are folded in
    rivals: Rivals = field(default_factory=dict)


def add_rivals(rivals: Rivals, seat: Seat, seats: Sequence[Seat]) -> None:
    for other in seats:
        if other.id != seat.id:
            rivalry = rivals.get(other.id) or rivals.setdefault(other.id, Rivalry())
            rivalry.ahead += seat.net > other.net
            rivalry.behind += seat.net < other.net
            rivalry.level += seat.net == other.net
