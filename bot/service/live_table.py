"""For a door that keeps one live view for each person, in place of a stream of messages."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from cachetools import TTLCache

from bot.model.commands import Computer, Plain, Score
from bot.model.events import Closed, Decided, Moved, Redealt, Seating
from bot.model.identity import Person, TableId
from bot.model.table import Player, Snapshot
from bot.render import board, proposals, story
from bot.render.bulletin import Excerpt, notice
from bot.render.display import Display
from bot.render.hand import hand
from bot.render.panel import Panel, offer, saying
from bot.render.pictures.subjects import TableSubject
from bot.render.words import Words
from bot.service.announcer import Announcer
from bot.service.scores import excerpt
from bot.service.transaction import Transactions
from engine.round import Round

_MOST_FRAMES = 10


@dataclass(frozen=True, slots=True)
class Frame:
    """The table just after one move."""

    picture: TableSubject
    line: str
    own: bool


@dataclass(frozen=True, slots=True)
class Screen:
    language: str
    seated: bool
    panels: tuple[Panel, ...]
    frames: tuple[Frame, ...]  # the moves since the last screen, to be shown one by one before it
    news: tuple[str, ...]  # what else has happened since


class LiveTables:
    def __init__(self, transactions: Transactions, announcer: Announcer) -> None:
        self._transactions, self._announcer = transactions, announcer
        self._results = TTLCache[tuple[TableId, int], asyncio.Future[Excerpt]](100, ttl=2)  # for all at a table

    async def seat_of(self, id: str, tag: str) -> tuple[TableId, Person] | None:
        """Where a person sits at the table that a link names, and under what name."""
        for display in map(self._transactions.display, await self._transactions.tables.load_seats(id)):
            if (table := display.table) and table.name == tag.rstrip("0123456789") and (player := table.player(id)):
                return display.id, Person(id, player.name)
        return None

    async def is_unused(self, table: TableId) -> bool:
        snapshot = await self._transactions.tables.load(table)
        return not (snapshot.version or snapshot.entries)

    async def follow(self, table: TableId, person: str) -> AsyncGenerator[Screen]:
        """The screen as it is, and again at each change. The version last shown is this reader's cursor."""
        transactions, before = self._transactions, None
        snapshots = transactions.world.watch.follow(table, partial(transactions.tables.load, table))
        async with contextlib.aclosing(snapshots):
            async for snapshot in snapshots:
                if before is None or snapshot.version != before.version:
                    yield _screen(transactions.display(snapshot), await self._last_result(snapshot), person, before)
                    before = snapshot
                if not transactions.door.speaks_first:
                    await self._announcer.seen(snapshot, person, on_page=True)

    async def _last_result(self, snapshot: Snapshot) -> Excerpt:
        table, key = snapshot.state.table, (snapshot.id, snapshot.version)
        if not (reading := self._results.get(key)):
            news = (
                (*snapshot.state.news, *([(0, table.last)] if table and table.last else []))
                if table and not table.game
                else ()
            )
            reading = self._results[key] = asyncio.ensure_future(
                excerpt(self._transactions.ledger(snapshot), snapshot, news)
            )
        return await asyncio.shield(reading)


def _screen(display: Display, known: Excerpt, person: str, before: Snapshot | None) -> Screen:
    words, table, proposal = display.words, display.table, display.snapshot.state.proposal
    panels = [proposals.proposal(words, proposal, display.house)] if proposal else []
    if table and not table.game and table.last and (told := notice(display, known, "", table.last)):
        panels.append(told.panel)
    panels.append(_main(display, person))
    fresh = [news for number, news in display.snapshot.state.news if before and number > before.state.counted]
    lines: list[str] = []
    for news in fresh:
        if isinstance(news, Seating | Redealt):
            lines.append(next(story.lines(words, news)))
        elif isinstance(news, Closed | Decided) and (told := notice(display, known, "", news)):
            lines.append(told.panel.text())
    frames = _frames(display, known, person, before) if before else ()
    return Screen(words.language, bool(table and table.player(person)), tuple(panels), frames, tuple(lines))


def _main(display: Display, person: str) -> Panel:
    words, table, view = display.words, display.table, display.view
    if not table or not view:
        buttons = (offer(words, Plain.START, main=True), offer(words, Score()))
        panel = display.board or saying(words("no-table"), buttons=buttons)
        useless = (Plain.JOIN,) if table and table.player(person) else (Plain.LEAVE, Plain.DEAL, Computer)
        groups = (
            tuple(each for each in group if not {each.command, type(each.command)} & {*useless})
            for group in panel.buttons
        )
        return replace(panel, buttons=tuple(groups))
    if not (own := display.hand_view(person)):
        panel = board.board(words, view, live=True, recap=True)
        return replace(panel, buttons=() if table.player(person) else ((offer(words, Plain.JOIN, main=True),),))
    panel, call = hand(words, own, live=True, recap=True), display.call()
    groups = (tuple(button for button in group if button.command is not Plain.HAND) for group in panel.buttons)
    may_cover = not display.live and view.pace and view.people > 1 and not own.on_turn
    cover = (offer(words, Plain.COVER, table.tag),) if may_cover else ()
    reminder = call.panel.sections if call and call.overdue and own.on_turn else ()
    return replace(
        panel,
        buttons=(*groups, cover),
        sections=(*panel.sections, *reminder),
        footer=board.footer(words, view),
    )


def _frames(display: Display, known: Excerpt, person: str, before: Snapshot) -> tuple[Frame, ...]:
    table, earlier = display.table, before.state.table
    if not table or not earlier or earlier.name != table.name:
        return ()
    same_deal = earlier.deals == table.deals
    seen = len(earlier.game.round.moves) if earlier.game and same_deal else 0
    if table.game:
        return _moves(display.words, table.game.round, table.players, person, seen)
    if (earlier.game or not same_deal) and table.last and (entry := known.rounds.get(table.last.entry)):
        players = [Player(seat.id, seat.name) for seat in entry.seats]
        return _moves(display.words, entry.record().round, players, person, seen)
    return ()


def _moves(words: Words, round: Round, players: Sequence[Player], person: str, seen: int) -> tuple[Frame, ...]:
    first, frames = max(seen, len(round.moves) - _MOST_FRAMES), []
    position = Round.of(round.deal).position
    for index, move in enumerate(round.moves):
        mover, position = players[position.seat], position.after(move)
        if index >= first:
            line = " ".join(story.lines(words, Moved.of(position, index, mover.name)))
            # The light stays on whoever moved.
            picture = board.picture(words, players, position)
            places = (
                place._replace(on_turn=each is mover) for place, each in zip(picture.places, players, strict=True)
            )
            frames.append(Frame(replace(picture, places=tuple(places)), line, mover.id == person))
    return tuple(frames)
