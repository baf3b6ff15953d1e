"""The running figures of a ledger.

A tally is only a cache: it is the entries folded up, and can always be made again from them.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.model.ledger import Entry, RoundEntry, SeasonEntry, Seat

EDITION = 2  # a cached tally of any other edition is made again


@dataclass(slots=True)
class Standing:
    rounds: int = 0
    wins: int = 0
    net: int = 0

    def add(self, net: int) -> None:
        self.rounds += 1
        self.wins += net > 0
        self.net += net


Standings = dict[str, Standing]


@dataclass(slots=True)
class Rivalry:
    """The rounds in which one player's net was above, below and level with another's."""

    ahead: int = 0
    behind: int = 0
    level: int = 0


@dataclass(slots=True)
class Career:
    best: int
    best_entry: int
    streak: int = 0
    longest: int = 0
    fives: int = 0
    rivals: dict[str, Rivalry] = field(default_factory=dict)


@dataclass(slots=True)
class Tally:
    timezone: str
    struck: set[int] = field(default_factory=set)
    edition: int = EDITION
    entries: int = 0  # how many are folded in
    last_round: int | None = None  # the latest that stands
    closings: list[int] = field(default_factory=list)  # the entries that closed each past season
    day: str = ""
    names: dict[str, str] = field(default_factory=dict)
    ever: Standings = field(default_factory=dict)
    season: Standings = field(default_factory=dict)
    on_day: Standings = field(default_factory=dict)
    careers: dict[str, Career] = field(default_factory=dict)

    @property
    def season_number(self) -> int:
        return len(self.closings) + 1

    @property
    def season_began_after(self) -> int:
        return self.closings[-1] if self.closings else 0

    def named(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        """Under their latest names."""
        return tuple(seat._replace(name=self.names[seat.id]) for seat in seats)

    def today(self, now: float) -> Standings:
        return self.on_day if self.day == self.date(now) else {}

    def agrees_with(self, struck: set[int]) -> bool:
        """Whether what is folded in would be the same with these entries struck."""
        return all(number > self.entries for number in self.struck ^ struck)

    def add(self, entry: Entry) -> None:
        """Folds in the next entry. Which are struck must be known beforehand."""
        self.entries += 1
        if isinstance(entry, RoundEntry):
            self.names.update((seat.id, seat.name) for seat in entry.seats)
        if self.entries in self.struck:
            return
        if isinstance(entry, RoundEntry):
            self._add_round(entry)
        elif isinstance(entry, SeasonEntry):
            self.closings.append(self.entries)
            self.season = {}

    def _add_round(self, entry: RoundEntry) -> None:
        self.last_round = self.entries
        if (day := self.date(entry.at)) > self.day:
            self.day, self.on_day = day, {}
        for standings in (self.ever, self.season, *([self.on_day] if day == self.day else [])):
            add_nets(standings, entry.seats)
        for index, seat in enumerate(entry.seats):
            career = self.careers.setdefault(seat.id, Career(seat.net, self.entries))
            if seat.net > career.best:
                career.best, career.best_entry = seat.net, self.entries
            career.streak = career.streak + 1 if seat.net > 0 else 0
            career.longest = max(career.longest, career.streak)
            career.fives += entry.fives == index
            for other in entry.seats:
                if other is not seat:
                    rivalry = career.rivals.setdefault(other.id, Rivalry())
                    rivalry.ahead += seat.net > other.net
                    rivalry.behind += seat.net < other.net
                    rivalry.level += seat.net == other.net

    def date(self, at: float) -> str:
        return datetime.fromtimestamp(at, ZoneInfo(self.timezone)).date().isoformat()


def add_nets(standings: Standings, seats: Iterable[Seat]) -> None:
    for seat in seats:
        standings.setdefault(seat.id, Standing()).add(seat.net)


@dataclass(slots=True)
class Split:
    """One player's nets as skill and luck, over the rounds with no hint and no turn played for them."""

    rounds: int = 0
    skill: float = 0
    luck: float = 0


@dataclass(slots=True)
class Splits:
    """A cache like the tally, but kept apart: luck is slow to reckon, and only `stats` asks for it."""

    entries: int = 0  # how many are folded in
    struck: set[int] = field(default_factory=set)  # those of them that are left out
    players: dict[str, Split] = field(default_factory=dict)

    def add(self, seats: Iterable[Seat], luck: Iterable[float], times: int) -> None:
        """With `times` -1, the round is taken out again."""
        for seat, share in zip(seats, luck, strict=True):
            if not (seat.played_for or seat.hinted):
                split = self.players.setdefault(seat.id, Split())
                split.rounds += times
                split.skill += times * (seat.net - share)
                split.luck += times * share
