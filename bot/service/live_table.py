"""For a door that keeps one live view for each person, in place of a stream of messages."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass, replace

from bot.model.commands import Plain
from bot.model.events import Closed, Decided, Moved, Redealt, Seating
from bot.model.identity import Channel, Person
from bot.model.refusal import Refusal
from bot.model.request import Request
from bot.model.table import Player, Snapshot
from bot.parse.command import Typed
from bot.render import board, proposals, story
from bot.render.display import Scene
from bot.render.hand import hand
from bot.render.panel import Panel, offer, saying
from bot.render.pictures.subjects import TableSubject
from bot.render.words import Words
from bot.service.find_table import table_meant
from bot.service.transaction import Channels
from engine.round import Round

_LOOK_ANYWAY = 5  # seconds, in case word of a change is missed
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


class Screens:
    def __init__(self, channels: Channels) -> None:
        self._channels = channels
        self._watch = channels.world.watch

    async def seat_of(self, id: str, tag: str) -> tuple[Channel, Person] | None:
        """Where a person sits at the table that a link names, and under what name."""
        channels = self._channels
        request = Request(Channel.direct(id), Person(id, ""), "", "")
        try:
            channel = await table_meant(channels.tables, request, Typed(Plain.TABLE, "", tag), channels.world.clock())
        except Refusal:
            return None
        table = (await channels.look(channel)).table
        return (channel, Person(id, player.name)) if table and (player := table.player(id)) else None

    async def is_unused(self, channel: Channel) -> bool:
        snapshot = (await self._channels.look(channel)).snapshot
        return not (snapshot.version or snapshot.entries)

    async def has_untold(self, channel: Channel) -> bool:
        return bool((await self._channels.look(channel)).snapshot.untold)

    async def follow(self, channel: Channel, person: str) -> AsyncGenerator[Screen]:
        """The screen as it is, and again at each change."""
        async with self._watch.changes(channel) as changed:
            before: Snapshot | None = None
            while True:
                changed.clear()
                scene = await self._channels.look(channel)
                if before is None or scene.snapshot.version != before.version:
                    yield await _screen(scene, person, before)
                    before = scene.snapshot
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), _LOOK_ANYWAY)


async def _screen(scene: Scene, person: str, before: Snapshot | None) -> Screen:
    words, table, proposal = scene.words, scene.table, scene.snapshot.state.proposal
    panels = [proposals.proposal(words, proposal, scene.house)] if proposal else []
    if table and not table.game and table.last and (notice := await scene.notice("", table.last)):
        panels.append(notice.panel)
    panels.append(_main(scene, person))
    fresh = [news for number, news in scene.snapshot.state.news if before and number > before.state.counted]
    lines: list[str] = []
    for news in fresh:
        if isinstance(news, Seating | Redealt):
            lines.append(next(story.lines(words, news)))
        elif isinstance(news, Closed | Decided) and (notice := await scene.notice("", news)):
            lines.append(notice.panel.text())
    frames = await _frames(scene, person, before) if before else ()
    return Screen(words.language, bool(table and table.player(person)), tuple(panels), frames, tuple(lines))


def _main(scene: Scene, person: str) -> Panel:
    words, table, view = scene.words, scene.table, scene.view
    if not table or not view:
        buttons = (offer(words, "start", main=True), offer(words, "score"))
        panel = scene.board or saying(words("no-table"), buttons=buttons)
        useless = ("join",) if table and table.player(person) else ("leave", "deal", "computer")
        groups = (tuple(each for each in group if not each.command.startswith(useless)) for group in panel.buttons)
        return replace(panel, buttons=tuple(groups))
    if not (own := scene.hand_view(person)):
        panel = board.board(words, view, live=True, recap=True)
        return replace(panel, buttons=() if table.player(person) else ((offer(words, "join", main=True),),))
    panel, call = hand(words, own, live=True, recap=True), scene.call()
    groups = (tuple(button for button in group if not button.private) for group in panel.buttons)
    may_cover = not scene.live and view.pace and view.people > 1 and not own.on_turn
    cover = (offer(words, "cover", table.tag),) if may_cover else ()
    reminder = call.panel.sections if call and call.overdue and own.on_turn else ()
    return replace(
        panel,
        buttons=(*groups, cover),
        sections=(*panel.sections, *reminder),
        footer=board.footer(words, view, sealed=True),
    )


async def _frames(scene: Scene, person: str, before: Snapshot) -> tuple[Frame, ...]:
    table, earlier = scene.table, before.state.table
    if not table or not earlier or earlier.name != table.name:
        return ()
    same_deal = earlier.deals == table.deals
    seen = len(earlier.game.round.moves) if earlier.game and same_deal else 0
    if table.game:
        return _moves(scene.words, table.game.round, table.players, person, seen)
    if (earlier.game or not same_deal) and table.last and (entry := await scene.ledger.round(table.last.entry)):
        players = [Player(seat.id, seat.name) for seat in entry.seats]
        return _moves(scene.words, entry.record().round, players, person, seen)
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
