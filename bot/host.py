"""From a request to its answer: load, decide, commit, show."""

import logging
import time
from dataclasses import replace
from functools import partial

from redis.exceptions import RedisError

from bot import coach
from bot.channels import Channels
from bot.commands import Choose, History, Menu, Plain, Play, Redeal, Review, Score, Stats, Take, Void
from bot.decide.command import Action, decide, is_quick
from bot.happenings import Proposed
from bot.house import SETTINGS
from bot.ledger.desk import Desk
from bot.limits import Allowance, Turnstile
from bot.logs import report
from bot.people import Channel, Person, clean_name
from bot.refusal import Outdated, Refusal
from bot.request import Answer, Request
from bot.routing import ROAMING, Ambiguous, table_meant
from bot.scene import Scene
from bot.show import changes
from bot.show.help import help
from bot.show.house import menu
from bot.show.panel import Button, Panel, offer, saying, tagged
from bot.store.tables import has_seen
from bot.table import Table
from bot.typed.command import Typed, is_move, only_reads, read
from bot.words import Words

log = logging.getLogger(__name__)

_MOVE_COSTS = 0.1  # of a command, if it is played, so that fast play is never taken for a flood


class Host:
    def __init__(self, channels: Channels) -> None:
        self._channels, self._world = channels, channels.world
        self._allowance = Allowance(self._world.commands_a_minute, 60, self._world.clock)
        self._turnstile = Turnstile()

    def is_flooding(self, person: str) -> bool:
        return self._allowance.left(person) < 1

    async def handle(self, request: Request) -> Answer:
        """Anything that the request changes is safely stored by the time this returns."""
        start, answer = time.perf_counter(), await self._within_limits(request)
        outcome = "unstored" if answer.unstored else "refused" if answer.refused else "done"
        self._world.meters.requests.labels(request.channel.door, outcome).observe(time.perf_counter() - start)
        return answer

    async def _within_limits(self, request: Request) -> Answer:
        channel, words, id, name = request.channel, self._channels.words, request.person.id, request.person.name
        if not self._allowance.spend(id, _MOVE_COSTS if is_move(request.text) else 1):
            return apology(channel, words, "too-fast")
        try:
            # Questions to the ledger may take long, and so queue apart from the table's commands.
            async with self._turnstile.passing((channel, only_reads(request.text))):
                answer = await self._routed(replace(request, person=Person(id, name and (clean_name(name) or "?"))))
        except Refusal as refusal:
            return apology(channel, words, refusal.reason)
        except RedisError as error:
            # Only its kind: Redis's errors quote the command, which may hold a deck.
            log.warning("Redis did not answer (%s).", type(error).__name__)
            return replace(apology(channel, words, "store-away"), unstored=True)
        except Exception as error:
            report(log, f"A request in {channel} failed", error)
            return apology(channel, words, "broken")
        if answer.refused and is_move(request.text):
            self._allowance.spend(id, 1 - _MOVE_COSTS)
        return answer

    async def _routed(self, request: Request) -> Answer:
        try:
            typed = read(request.text)
            channel = await table_meant(self._channels.tables, request, typed, self._channels.world.clock())
        except Refusal as refusal:
            return await _refused(await self._channels.look(request.channel), request, refusal)
        except Ambiguous as ambiguous:
            words = (await self._channels.look(request.channel)).words
            return Answer(request.channel, words, _which_table(words, request, typed, ambiguous.tables), refused=True)
        scene = await self._channels.look(channel)
        try:
            return await self._answer(scene, request, typed)
        except Refusal as refusal:
            return await _refused(scene, request, refusal)

    async def _answer(self, scene: Scene, request: Request, typed: Typed) -> Answer:
        answer = Answer(scene.channel, scene.words)
        match command := typed.command:
            case Plain.HELP:
                return replace(answer, note=help(scene.words, scene.house.rules(scene.players)))
            case Menu(name):
                return replace(answer, note=menu(scene.words, scene.house, name, scene.players), shared=name == "rules")
            case Score() | History() | Stats() | Plain.EXPORT:
                return await (await _desk(scene)).answer(command, request.person, self._channels.world.clock())
            case Review():
                number, entry = await (await _desk(scene)).round_to_review(command)
                note = await coach.review(self._world.reviewer, scene.words, number, entry)
                return replace(answer, note=note, shared=True)
            case Plain.HINT if not request.private:
                raise Refusal("hint-is-private", "hand")
            case Plain.HAND | Plain.TABLE:
                return await _looked_at(scene, request, command)
            case _:
                return await self._act(scene, request, command, typed.tag)

    async def _act(self, scene: Scene, request: Request, command: Action | Void, tag: str | None) -> Answer:
        if command in (Plain.START, Plain.JOIN):
            tally = await scene.ledger.tally(scene.house.timezone)
            request = replace(request, newcomer=request.person.id not in tally.names)
        outcome = "conflict"
        while outcome == "conflict" and not has_seen(scene.snapshot, request.event):
            try:
                action = await _action(scene, command)
                deciding = partial(decide, request=request, action=action, tag=tag)
                decision = await self._channels.decide(scene, deciding, is_quick(scene.snapshot.state.table, action))
            except Refusal as refusal:
                await self._channels.tables.note_refused(scene.channel, request.event)
                return await _refused(scene, request, refusal)
            all_told = not scene.snapshot.untold
            outcome, scene = await self._channels.commit(scene, decision, request.event)
            if outcome == "done":
                answer, note = await _shown(scene, request, command), _remark(scene, request, command)
                if command is Plain.HINT and scene.table and scene.table.game:
                    note = await coach.hint(self._world.thinker, scene.words, scene.table.game)
                return replace(answer, note=note, committed=scene if all_told else None)
        # It has been dealt with before, but perhaps nobody was told.
        return replace(await _shown(scene, request, command), show_board=False)


def apology(channel: Channel, words: Words, reason: str, **details: str) -> Answer:
    """A refusal that is not the caller's fault."""
    return Answer(channel, words, saying(words(reason, **details), tone="refusal"), refused=True)


async def _desk(scene: Scene) -> Desk:
    return Desk(scene.channel, scene.ledger, await scene.ledger.tally(scene.house.timezone), scene.words)


async def _action(scene: Scene, command: Action | Void) -> Action:
    if isinstance(command, Void):
        return await (await _desk(scene)).strike(command)
    return await (await _desk(scene)).close_season() if command is Plain.SEASON else command


async def _shown(scene: Scene, request: Request, command: object) -> Answer:
    """The table, and the caller's hand if that is what they are playing from."""
    elsewhere = scene.channel != request.channel
    from_hand = isinstance(command, Play | Take | Redeal) or command in (Plain.HAND, Plain.HINT, Plain.DEAL, Plain.JOIN)
    wants_hand = request.private and (elsewhere if request.direct else from_hand) and command is not Plain.LEAVE
    hand = None
    if wants_hand:
        hand = scene.hand(request.person.id) if command is Plain.JOIN else await scene.hand_or_result(request.person.id)
    asked_for = command in (Plain.START, Plain.TABLE) or (request.direct and command in (Plain.HAND, Redeal(False)))
    board = None if elsewhere or scene.board_is_ending else scene.board
    return Answer(scene.channel, scene.words, hand=hand, board=board, show_board=asked_for and not elsewhere)


async def _looked_at(scene: Scene, request: Request, command: Plain) -> Answer:
    if not scene.table:
        raise Refusal("no-hand-anywhere" if request.direct else "no-table", "start")
    if command is Plain.HAND and not scene.table.player(request.person.id):
        raise Refusal("not-seated", "join")
    if command is Plain.HAND and not request.private:
        note = saying(scene.words("hand-is-private"), buttons=(offer(scene.words, "hand", scene.table.tag, True),))
        return Answer(scene.channel, scene.words, note)
    answer = await _shown(scene, request, command)
    if answer.hand or answer.show_board:
        return answer
    raise Refusal("already-queued", "table") if scene.table.game else Refusal("not-dealt", "deal")


def _remark(scene: Scene, request: Request, command: Action | Void) -> Panel | None:
    """What the caller should hear that the channel's news does not say."""
    words, proposal = scene.words, scene.snapshot.state.proposal
    fresh = any(isinstance(news, Proposed) for _, news in scene.snapshot.untold)
    seeks_agreement = isinstance(command, Choose | Void) or command in (Plain.AGREE, Plain.STOP, Plain.SEASON)
    if seeks_agreement and proposal and not fresh:
        return changes.proposal(words, proposal, scene.house)
    if isinstance(command, Choose) and request.private and not request.direct and not proposal:
        name = "settings" if command.name in SETTINGS else "rules" if command.name == "preset" else "options"
        return menu(words, scene.house, name, scene.players)
    if command is Plain.LEAVE and scene.channel != request.channel:
        return saying(words("you-left"))
    if command == Redeal(claim=False) and not request.private and not scene.snapshot.untold:
        return saying(words("done"))
    return None


async def _refused(scene: Scene, request: Request, refusal: Refusal) -> Answer:
    words, elsewhere = scene.words, scene.channel != request.channel
    tag = scene.table.tag if scene.table and (elsewhere or not request.private) else ""
    buttons = tuple(
        offer(words, command, tag if elsewhere or command == "hand" else "")
        for command in refusal.offers
        if command in ROAMING or not elsewhere
    )
    note = saying(words(refusal.reason, **refusal.details), buttons=buttons, tone="refusal")
    if not isinstance(refusal, Outdated):
        return Answer(scene.channel, words, note, refused=True)
    answer = await _shown(scene, request, Plain.HAND)
    return replace(answer, note=note, refused=True, show_board=not elsewhere)


def _which_table(words: Words, request: Request, typed: Typed, tables: list[Table]) -> Panel:
    def label(table: Table) -> str:
        others = [player.name for player in table.everyone if player.id != request.person.id]
        if table.direct:
            return words("table-here")
        return words("table-with", names=words.listed(others[:2])) if others else words("table-alone")

    buttons = tuple(Button(label(table), tagged(typed.text, table.tag)) for table in tables)
    return saying(words("which-table"), buttons=buttons)
