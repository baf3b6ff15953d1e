"""A decision while it is being made."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import count
from random import Random
from typing import Literal

from bot.model.commands import Plain
from bot.model.deadlines import still_on
from bot.model.events import Closed, Event
from bot.model.identity import Person, is_guest
from bot.model.ledger import AbandonedEntry, Entry, Seat
from bot.model.news import extended, since, spared_up_to
from bot.model.refusal import Refusal
from bot.model.request import Request
from bot.model.table import Decision, Game, Player, Snapshot, State, Table
from bot.model.tournament import MOST_TABLES, Sitting
from engine.computer import Level


class Draft:
    """Scratch paper. The snapshot that it starts from is never changed, and a refusal throws it away."""

    def __init__(
        self,
        snapshot: Snapshot,
        now: float,
        chance: Random,
        name_of_computer: Callable[[Level, int], str],
        hurry: Callable[[], bool] | None,  # asked by a computer as it thinks
    ) -> None:
        self.before, self.now, self.chance = snapshot, now, chance
        self.name_of_computer, self.hurry = name_of_computer, hurry
        self.open: Table | None = snapshot.state.table
        self.proposal = snapshot.state.proposal
        self.house, self.company = snapshot.house, snapshot.state.company
        self.others, self.serial, self.spared = snapshot.state.others, snapshot.state.serial, snapshot.state.spared
        self.tournament = still_on(snapshot.state.tournament, now)
        self._news: list[Event] = []
        self._entries: list[Entry] = []

    @property
    def table(self) -> Table:
        if self.open is None:
            raise Refusal("no-table", Plain.START)
        return self.open

    @table.setter
    def table(self, table: Table) -> None:
        self.open = table

    @property
    def game(self) -> Game:
        if self.table.game is None:
            raise Refusal("not-dealt", Plain.DEAL)
        return self.table.game

    @game.setter
    def game(self, game: Game) -> None:
        self.table = replace(self.table, game=game)

    def seated(self, id: str) -> Player:
        if player := self.table.player(id):
            return player
        raise Refusal("not-seated", Plain.JOIN)

    def check_may_act(self, request: Request) -> None:
        """A moderator needs no seat, and nor does anyone whom a tournament's table keeps waiting."""
        if not self.table.in_tournament and not request.in_charge:
            self.seated(request.person.id)

    def update(self, player: Player) -> None:
        self.table = self.table.with_player(player)

    def tell(self, event: Event) -> None:
        self._news.append(event)

    @property
    def next_entry(self) -> int:
        return self.before.entries + len(self._entries) + 1

    def enter(self, entry: Entry) -> int:
        """Adds to the ledger, and gives the entry's number."""
        self._entries.append(entry)
        return self.next_entry - 1

    def close(self, why: Literal["stopped", "emptied", "abandoned", "called-off"], by: str = "") -> None:
        if self.table.game:
            self.enter(AbandonedEntry(int(self.now), tuple(Seat(each.id, each.name, 0) for each in self.table.players)))
        self.tell(Closed(why, self.table.game is not None, by, self.table.rounds))
        staying = (each for each in self.table.everyone if not (each.away or is_guest(each.id)))
        self.company = (
            tuple(Player(each.id, each.name, level=each.level) for each in staying) if self.table.deals else ()
        )
        self.open = None

    def add_sitting(self, name: str, people: Iterable[Person], round: int = 0) -> int:
        """Gives the new table's number. Serials go by the clock, so they still rise after the keys have expired."""
        if len(self.others) >= MOST_TABLES:
            raise Refusal("too-many-tables", most=MOST_TABLES)
        number = next(each for each in count(1 if round else 2) if all(other.number != each for other in self.others))
        self.serial = max(int(self.now), self.serial + 1)
        self.others += (Sitting(number, self.serial, name, tuple(people), round),)
        return number

    def letters(self) -> str:
        """Four for a tag. With no vowel they spell no word."""
        return "".join(self.chance.choices("bcdfghjkmnpqrstvwxz", k=4))

    def decision(self, at: float) -> Decision:
        """`at` is the time of the event by its platform's clock, which is what a late event is compared with."""
        table, before = self.open, self.before.state
        if table and _wait(table) != (before.table and _wait(before.table)):
            table = replace(table, turn=self.before.version + 1, since=at, reminded=None)
        told, spared = max(self.before.told, self.spared), self.spared
        news, counted = extended(before.news, before.counted, told, self._news)
        in_round = table and (table.game or self._entries)
        if table and in_round and table.is_all_on_page(self.before.looking(self.now)):
            spared = spared_up_to(since(news, told), spared)
        company = () if table else self.company
        state = State(table, self.proposal, news, counted, company, self.others, self.tournament, self.serial, spared)
        return Decision(state, self.house, tuple(self._entries))


def _wait(table: Table) -> object:
    """What a table waits for. When this changes, a new turn has begun."""
    game = table.game
    return table.tag, game and (len(game.round.position.steps), game.out, bool(table.awaited), len(table.present) > 1)
