"""All that the bot takes from outside, and shares among its doors."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from random import Random, SystemRandom

from redis.asyncio import Redis

from bot.runtime.metrics import Metrics
from bot.runtime.rate_limits import COMMANDS_A_MINUTE
from bot.runtime.threads import Worker
from bot.service.luck import Luck
from bot.store.watch import Watch


@dataclass(frozen=True)
class World:
    redis: Redis
    language: str
    clock: Callable[[], float] = time.time
    chance: Random = field(default_factory=SystemRandom)
    commands_a_minute: int = COMMANDS_A_MINUTE
    public_url: str | None = None  # without one, a chat has no way to the page
    push_budget: int = 0  # a month, for a door that otherwise only replies
    metrics: Metrics = field(default_factory=Metrics)
    thinker: Worker = field(default_factory=lambda: Worker("thinker"))
    reviewer: Worker = field(default_factory=lambda: Worker("reviewer"))  # apart, so that no move waits for one
    sparrer: Worker = field(default_factory=lambda: Worker("sparrer"))  # the expert in turns that are tried again
    luck: Luck = field(default_factory=lambda: Luck(Worker("luck"), patience=5))

    @cached_property
    def watch(self) -> Watch:
        return Watch(self.redis)
