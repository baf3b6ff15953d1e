"""One door's channels: looking at one, and changing it without a lock."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random, SystemRandom

from redis.asyncio import Redis

from bot.decide.draft import Decision, Draft
from bot.model.identity import Channel, Door
from bot.model.ledger import RoundEntry
from bot.model.table import Snapshot
from bot.render.display import Scene
from bot.render.words import Words, words_in
from bot.runtime.metrics import Meters
from bot.runtime.rate_limits import COMMANDS_A_MINUTE
from bot.runtime.threads import Hurry, Thinker
from bot.service.luck import Luck
from bot.store.ledgers import Ledger
from bot.store.tables import Outcome, Tables
from bot.store.timers import Hint, Timers
from bot.store.watch import Watch

_TO_ANNOUNCE = 10  # seconds that the committing worker has, before a timer does it instead


@dataclass(frozen=True)
class World:
    """All that the bot takes from outside."""

    redis: Redis
    language: str
    clock: Callable[[], float] = time.time
    chance: Random = field(default_factory=SystemRandom)
    commands_a_minute: int = COMMANDS_A_MINUTE
    meters: Meters = field(default_factory=Meters)
    thinker: Thinker = field(default_factory=lambda: Thinker("thinker"))
    reviewer: Thinker = field(default_factory=lambda: Thinker("reviewer"))  # apart, so that no move waits for one
    luck: Luck = field(default_factory=lambda: Luck(Thinker("luck"), patience=5))

    @cached_property
    def watch(self) -> Watch:
        """One for all doors, as it holds a connection."""
        return Watch(self.redis)


class Channels:
    def __init__(self, world: World, door: Door) -> None:
        self.world, self.door = world, door
        self.tables = Tables(world.redis)
        self.timers = Timers(world.redis, door.name)

    @property
    def words(self) -> Words:
        """For when a channel's own language cannot be known."""
        return words_in(self.world.language)

    async def look(self, channel: Channel) -> Scene:
        return self._scene(channel, await self.tables.load(channel))

    def draft(self, scene: Scene) -> Draft:
        return Draft(scene.snapshot, self.world.clock(), self.world.chance, scene.words)

    async def decide(self, scene: Scene, decision: Callable[[Draft], Decision], quick: bool) -> Decision:
        draft = self.draft(scene)

        def with_thought(hurry: Hurry) -> Decision:
            draft.hurry = hurry
            return decision(draft)

        return decision(draft) if quick else await self.world.thinker.run(with_thought)

    async def commit(self, scene: Scene, decision: Decision, event: str) -> tuple[Outcome, Scene]:
        """With the outcome comes the scene as it then stands."""
        channel, before, now = scene.channel, scene.snapshot, self.world.clock()
        # Hints go first: after a crash, a hint with no commit is harmless, and a commit with no hint would be stuck.
        await self._note_seats(scene, decision, now)
        hint = str(Hint(before.version + 1, now, channel.id)) if self.door.speaks_first else ""
        if hint:
            await self.timers.set(hint, now + _TO_ANNOUNCE)
        outcome = await self.tables.commit(channel, before, decision, event, hint)
        self.world.meters.commits.labels(channel.door, outcome).inc()
        if outcome != "done":
            return outcome, await self.look(channel)
        if any(isinstance(entry, RoundEntry) for entry in decision.entries):
            self.world.meters.rounds.labels(channel.door).inc()
        if before.hint:
            await self.timers.set(before.hint, None)
        after = replace(before, state=decision.state, house=decision.house, version=before.version + 1, hint=hint)
        turn, earlier = (state.table and state.table.turn for state in (decision.state, before.state))
        after = replace(after, announced=before.announced if turn == earlier else None)
        return outcome, self._scene(channel, after)

    async def _note_seats(self, scene: Scene, decision: Decision, now: float) -> None:
        before, after = scene.table, decision.state.table
        if after:
            noted = {player.id for player in before.everyone} if before and before.tag == after.tag else set()
            if people := [player.id for player in after.present if player.id not in noted]:
                await self.tables.note_seats(scene.channel, people, now)

    def _scene(self, channel: Channel, snapshot: Snapshot) -> Scene:
        words = words_in(snapshot.house.language or self.world.language)
        return Scene(self.door, channel, snapshot, Ledger(self.world.redis, channel), words, self.world.clock())
