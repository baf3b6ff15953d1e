"""Watches one table through a connection of its own, which no fault touches, and says when a promise is broken."""

import asyncio
import time
from random import Random

from redis.exceptions import RedisError

from bot.decide.command import decide
from bot.decide.draft import Draft
from bot.model.events import Choosing, Moved
from bot.model.identity import Person
from bot.model.refusal import Refusal
from bot.model.request import Request
from bot.parse.command import read
from bot.store.ledgers import Ledger
from engine.move import Move
from engine.settlement import settle
from tests.platforms.leaks import Watch
from tests.stores import snapshot_of

_STUCK_AFTER = 150  # seconds


class Broken(Exception):
    pass


async def patiently(ask):
    while True:
        try:
            return await ask()
        except RedisError:
            await asyncio.sleep(0.1)


class Referee:
    def __init__(self, redis, channel):
        self.channel, self._sent = channel, []
        self._redis, self._ledger, self.watch = (
            redis,
            Ledger(redis, channel),
            Watch(redis, channel, self._sent),
        )
        self.seals, self.moves, self._asked_for, self.acknowledged = [], (), set(), 0
        self.snapshot, self._progress = None, time.monotonic()

    def saw(self, reader, message):
        if not any(
            title in str(message) for title in ("局結果", "最後幾手", "覆盤・")
        ):  # those show a round that is over
            self._sent.append((reader, message))

    @property
    def game(self):
        return self.snapshot.state.table.game

    async def look(self, acknowledged=None):
        """`acknowledged` is what `expect` said of a tap that has since been acknowledged."""
        before, self.snapshot = self.snapshot, await patiently(lambda: snapshot_of(self._redis, self.channel))
        if before is None or self.snapshot.version > before.version:
            self._progress = time.monotonic()
        self._require(time.monotonic() < self._progress + _STUCK_AFTER, "the table is stuck")
        if self.game and self.game.seal.sha256 not in self.seals:
            self.seals.append(self.game.seal.sha256)
            self.moves, self._asked_for = (), set()
        finished = len(self.seals) - bool(self.game)
        self._require(self.snapshot.entries == finished, f"{finished} rounds have {self.snapshot.entries} entries")
        if self.seals:
            round = self.game.round if self.game else await self._entered(finished)
            self._require(round.moves[: len(self.moves)] == self.moves, "a move was undone")
            self.moves = round.moves
        if acknowledged:
            self._confirm(acknowledged)
        try:
            await patiently(self.watch.check)
        except AssertionError as leak:
            raise Broken(f"a card leaked: {leak}") from None

    def expect(self, person, command):
        """What a tap is to do if it is acted on now, or None if it is to be refused or is no move."""
        if not self.game or not command.startswith(("play", "take")):
            return None
        draft = Draft(self.snapshot, time.time(), Random(0), str, lambda: True)
        request = Request(self.snapshot.id, Person(f"{self.channel.door}:{person}", ""), read(command), "")
        try:
            decide(draft, request, request.asked.command)
        except Refusal:
            return None
        game = draft.table.game
        round, made = game.round if game else draft.decision(0).entries[0].round.unpacked, len(self.game.round.moves)
        first = Moved.of(round.position, made, "") if len(round.moves) > made else Choosing("", game.waiting, False)
        self._asked_for.add(first.card)
        return first

    def _confirm(self, expected):
        out = {*(move.card for move in self.moves), self.game and self.game.waiting}
        done = (
            Move(expected.card, expected.takes) in self.moves if isinstance(expected, Moved) else expected.card in out
        )
        self._require(done, "an acknowledged move was lost")
        self.acknowledged += 1

    async def _entered(self, number):
        entry = await patiently(lambda: self._ledger.round(number))
        record = entry.record()
        self._require(record.seal.sha256 == self.seals[number - 1], "the ledger has another round")
        self._require(tuple(seat.net for seat in entry.seats) == settle(record.round).net, "an entry is not its replay")
        for seat in (at for at, each in enumerate(entry.seats) if not each.id.startswith("~")):
            played = [step.move.card for step in record.round.position.steps if step.seat == seat and not step.turned]
            self._require(self._asked_for.issuperset(played[:-1]), "a card was played that no tap asked for")
        return record.round

    def _require(self, holds, otherwise):
        if not holds:
            raise Broken(f"{otherwise} ({self.channel})")
