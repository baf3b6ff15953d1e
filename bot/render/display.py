"""A channel at one moment, and what each of its readers is shown."""

from dataclasses import replace
from functools import cached_property

from bot.decide.clock import abandoned
from bot.decide.dealing import short_of
from bot.model.events import Closed, Dealt, Decided, Finished, Proposed, Redealt, Seating, SeatsCut
from bot.model.identity import Channel, Door, Person
from bot.model.proposals import CloseSeason
from bot.model.request import MENTION, Bulletin, Call, Notice, Story
from bot.model.table import Snapshot
from bot.model.views import HandView, TableView, hand_view, lobby_view, table_view
from bot.render import proposals, result, story
from bot.render.board import board
from bot.render.hand import hand
from bot.render.ledger import season_closed
from bot.render.lobby import lobby
from bot.render.panel import Panel, Section, offer
from bot.render.words import Words
from bot.store.ledgers import Ledger


class Scene:
    def __init__(
        self, door: Door, channel: Channel, snapshot: Snapshot, ledger: Ledger, words: Words, now: float
    ) -> None:
        self.channel, self.snapshot, self.ledger, self.words = channel, snapshot, ledger, words
        self.house = snapshot.house
        table = snapshot.state.table
        self.table = table if table and not abandoned(table, self.house, now) else None
        self.live = door.speaks_first

    @property
    def players(self) -> int:
        """The count that rules are told for: this table's, or four."""
        seated = len(self.table.players) if self.table else 0
        return seated + short_of(seated) if seated > 1 else 4

    @cached_property
    def view(self) -> TableView | None:
        return table_view(self.table, self.table.game, self.house) if self.table and self.table.game else None

    @cached_property
    def board(self) -> Panel | None:
        if not self.table:
            return None
        if not self.view:
            return lobby(self.words, lobby_view(self.table, self.house))
        # Where the board cannot be kept up to date, a story tells the moves.
        recap = self.live or not self.snapshot.untold
        if self.table.direct:
            (view,) = (self.hand_view(player.id) for player in self.table.players if not player.computer)
            return hand(self.words, view, self.live, recap) if view else None
        return board(self.words, self.view, self.live, recap)

    @property
    def board_is_ending(self) -> bool:
        """A live board has yet to make way for a result or a closing, and the next must not take its place."""
        return self.live and any(isinstance(news, Finished | Closed) for _, news in self.snapshot.untold)

    def hand_view(self, person: str) -> HandView | None:
        if self.table and self.table.game and self.view and (seat := self.table.seat_of(person)) is not None:
            return hand_view(self.view, self.table.game, seat)
        return None

    def hand(self, person: str) -> Panel | None:
        view = self.hand_view(person)
        return hand(self.words, view, self.live, recap=True) if view else None

    async def hand_or_result(self, person: str) -> Panel | None:
        """For someone who plays from a private view: between rounds it shows how the last one ended."""
        panel = self.hand(person)
        last = self.table.last if self.table and not self.table.game else None
        entry = await self.ledger.round(last.entry) if last else None
        if last and entry and any(seat.id == person for seat in entry.seats):
            title, where = self.words("result-title", number=last.number), self.words("next-in-group")
            panel = result.result(self.words, title, entry, last.entry, Section(lines=(where,)))
        if panel and not self.live and self.snapshot.untold:
            return replace(panel, sections=(*panel.sections, Section(lines=(self.words("group-untold"),))))
        return panel

    async def bulletin(self) -> Bulletin:
        news: list[Story | Notice] = []
        for number, event in self.snapshot.untold:
            key = f"{number} {event!r}"
            if not isinstance(event, story.Passing):
                news += filter(None, [await self.notice(key, event)])
            elif not self._board_tells(event):
                lines = tuple(story.lines(self.words, event, numbered=not self.live and not self.channel.person))
                if news and isinstance(earlier := news[-1], Story):
                    news[-1] = Story(earlier.key, earlier.lines + lines)
                else:
                    news.append(Story(key, lines))
        people = self.table.players if self.table and self.live and not self.table.direct else ()
        hands = {player.id: panel for player in people if not player.computer and (panel := self.hand(player.id))}
        tag = self.table.tag if self.table else ""
        turn_is_new = self.snapshot.announced is None
        return Bulletin(self.channel, self.words, tuple(news), self.board, tag, hands, self.call(), turn_is_new)

    def _board_tells(self, event: story.Passing) -> bool:
        if not self.live:
            return False
        if isinstance(event, SeatsCut | Redealt | Dealt):
            # With a card each, a whole round can be over before its board is drawn.
            return self.view is not None and self.view.first_lap
        return not (isinstance(event, Seating) and event.what == "sat-out")

    def call(self) -> Call | None:
        table, view = self.table, self.view
        if not table or not view or table.direct or not view.on_turn.present or view.people < 2:
            return None
        overdue = table.reminded is not None
        limit = (self.words("call-limit", time=self.words.duration(view.pace)),) if overdue and view.pace else ()
        panel = Panel(
            self.words("call", name=MENTION), (Section(lines=limit),), ((offer(self.words, "hand", table.tag, True),),)
        )
        return Call(Person(view.on_turn.id, view.on_turn.name), table.turn, overdue, panel)

    async def notice(self, key: str, event: Finished | Closed | Proposed | Decided) -> Notice | None:
        words = self.words
        match event:
            case Finished(entry=entry_number, number=round_number, match=match):
                if not (entry := await self.ledger.round(entry_number)):
                    return None
                totals = result.running_totals(words, entry, await self.ledger.tally(self.house.timezone))
                title = words("result-title", number=round_number)
                panel = result.result(words, title, entry, entry_number, result.match_totals(words, match), totals)
                return Notice(
                    key, panel, ends_board=True, last_board=result.last_turns(words, entry) if self.live else None
                )
            case Closed():
                return Notice(key, proposals.closed(words, event), ends_board=True)
            case Proposed(proposal):
                still_open = self.snapshot.state.proposal and self.snapshot.state.proposal.tag == proposal.tag
                return Notice(key, proposals.proposal(words, proposal, self.house)) if still_open else None
            case Decided(CloseSeason(season), made=True, entry=int(entry_number)):
                tally = await self.ledger.tally(self.house.timezone)
                if entry_number not in tally.closings:
                    return None
                standings = await self.ledger.season(tally, season)
                return Notice(key, season_closed(words, season, standings, tally.names, entry_number))
            case Decided():
                return Notice(key, proposals.decided(words, event))
