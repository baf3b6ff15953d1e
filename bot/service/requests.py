"""From a request to its answer: load, decide, commit, show."""

import logging
import time
from dataclasses import replace
from functools import partial

from redis.exceptions import RedisError

from bot.decide.command import Action, decide, needs_thought
from bot.model.commands import History, Menu, Plain, Review, Score, Stats, Void
from bot.model.identity import Person, clean_name
from bot.model.refusal import Refusal
from bot.model.request import Answer, Request
from bot.parse.command import Typed, is_move, only_reads, read
from bot.render.display import Scene
from bot.render.help import help
from bot.render.house import menu
from bot.runtime.logs import report
from bot.runtime.rate_limits import Allowance, Turnstile
from bot.service import coaching
from bot.service.answers import apology, looked_at, refused, remark, shown, which_table
from bot.service.find_table import Ambiguous, table_meant
from bot.service.scores import Desk
from bot.service.transaction import Channels, World
from bot.store.tables import has_seen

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
            return await refused(await self._channels.look(request.channel), request, refusal)
        except Ambiguous as ambiguous:
            words = (await self._channels.look(request.channel)).words
            return Answer(request.channel, words, which_table(words, request, typed, ambiguous.tables), refused=True)
        scene = await self._channels.look(channel)
        try:
            return await self._answer(scene, request, typed)
        except Refusal as refusal:
            return await refused(scene, request, refusal)

    async def _answer(self, scene: Scene, request: Request, typed: Typed) -> Answer:
        answer = Answer(scene.channel, scene.words)
        match command := typed.command:
            case Plain.HELP:
                return replace(answer, note=help(scene.words, scene.house.rules(scene.players)))
            case Menu(name):
                return replace(answer, note=menu(scene.words, scene.house, name, scene.players), shared=name == "rules")
            case Score() | History() | Stats() | Plain.EXPORT:
                return await (await _desk(scene, self._world)).answer(
                    command, request.person, self._channels.world.clock()
                )
            case Review():
                number, entry = await (await _desk(scene, self._world)).round_to_review(command)
                note = await coaching.review(self._world.reviewer, scene.words, number, entry)
                return replace(answer, note=note, shared=True)
            case Plain.HINT if not request.private:
                raise Refusal("hint-is-private", "hand")
            case Plain.HAND | Plain.TABLE:
                return await looked_at(scene, request, command)
            case _:
                return await self._act(scene, request, command, typed.tag)

    async def _act(self, scene: Scene, request: Request, command: Action | Void, tag: str | None) -> Answer:
        if command in (Plain.START, Plain.JOIN):
            tally = await scene.ledger.tally(scene.house.timezone)
            request = replace(request, newcomer=request.person.id not in tally.names)
        outcome = "conflict"
        while outcome == "conflict" and not has_seen(scene.snapshot, request.event):
            try:
                action = await _action(scene, self._world, command)
                deciding = partial(decide, request=request, action=action, tag=tag)
                decision = await self._channels.decide(scene, deciding, not needs_thought(scene.table))
            except Refusal as refusal:
                await self._channels.tables.note_refused(scene.channel, request.event)
                return await refused(scene, request, refusal)
            all_told = not scene.snapshot.untold
            outcome, scene = await self._channels.commit(scene, decision, request.event)
            if outcome == "done":
                answer, note = await shown(scene, request, command), remark(scene, request, command)
                if command is Plain.HINT and scene.table and scene.table.game:
                    note = await coaching.hint(self._world.thinker, scene.words, scene.table.game)
                return replace(answer, note=note, committed=scene if all_told else None)
        # It has been dealt with before, but perhaps nobody was told.
        return replace(await shown(scene, request, command), show_board=False)


async def _desk(scene: Scene, world: World) -> Desk:
    return Desk(scene.channel, scene.ledger, await scene.ledger.tally(scene.house.timezone), scene.words, world.luck)


async def _action(scene: Scene, world: World, command: Action | Void) -> Action:
    if isinstance(command, Void):
        return await (await _desk(scene, world)).strike(command)
    return await (await _desk(scene, world)).close_season() if command is Plain.SEASON else command
