"""Tables of four people, dealt through a door, and the taps that play them: flat out, or at a pace."""

import asyncio
import contextlib
import json
import re
import time
from collections.abc import AsyncIterator, Iterator
from itertools import count
from random import Random

from redis.asyncio import Redis

from benchmarks.doors.door import NAMES, Door, Tap
from engine.card import read_cards
from engine.deal import Deal
from engine.round import Round
from engine.rules import read_rules

Script = list[Tap]

_TABLES = count(1)
_CHANCE = Random(0)


@contextlib.asynccontextmanager
async def dealt(redis: Redis, bot: Door, tables: int, *others: Door) -> AsyncIterator[list[Script]]:
    """Gives the taps that play each table to its end. The `others` are made ready for the same taps."""
    numbers, few = [next(_TABLES) for _ in range(tables)], asyncio.Semaphore(bot.at_once)

    async def deal(table: int) -> Script:
        async with few:
            for person, command in ((0, "start"), (1, "join"), (2, "join"), (3, "join"), (0, "deal")):
                await bot.ask(table, person, command)
        return _script(table, str(await redis.hget(bot.key(table, "table"), "state")))

    async with contextlib.AsyncExitStack() as stack:
        for door in (bot, *others):
            await stack.enter_async_context(door.attending(numbers))
        yield await asyncio.gather(*map(deal, numbers))


def _script(table: int, state: str) -> Script:
    stored = json.loads(state)["table"]
    (deck,) = re.findall(r'"((?:[2-9ATJQK][SHDC]){52})"', state)
    people = [NAMES.index(player["name"]) for player in stored["players"]]
    round = Round.of(Deal(read_rules({}, 4), read_cards(re.findall("..", deck), "deck")), ())
    seats, commands = zip(*_moves(round), strict=True)
    following = [*(people[seat] for seat in seats[1:]), None]
    tag = f"{stored['name']}{stored['deals']}"
    return [
        Tap(table, people[seat], f"{command} ~{tag}", then)
        for seat, command, then in zip(seats, commands, following, strict=True)
    ]


def _moves(round: Round) -> Iterator[tuple[int, str]]:
    while not round.position.finished:
        seat, hand = round.position.seat, round.hands[round.position.seat]
        move, *others = round.position.choices_of(round.turned or _CHANCE.choice(hand))
        if not round.turned and len(hand) > 1:
            yield seat, f"play {move}"
        elif others:
            yield seat, f"take {move.takes}"
        round = round.after(move)


async def at_rest(door: Door) -> None:
    """Waits for whatever the process still does after its last answer."""
    used = None
    while used != (used := door.cpu):  # noqa: ASYNC110
        await asyncio.sleep(0.06)


async def flat_out(door: Door, scripts: list[Script]) -> tuple[float, float]:
    """Moves a second, and the process's milliseconds of CPU for each."""
    waiting, start, cpu = list(scripts), time.perf_counter(), door.cpu

    async def play() -> None:
        while waiting:
            for tap in waiting.pop():
                await door.move(tap)

    await asyncio.gather(*(play() for _ in range(door.at_once)))
    moves, seconds = sum(map(len, scripts)), time.perf_counter() - start
    await at_rest(door)
    return moves / seconds, 1000 * (door.cpu - cpu) / moves


async def paced(door: Door, scripts: list[Script], rate: float) -> list[float]:
    """Milliseconds for each move. Taps come at random, from tables that are at every stage of their rounds."""
    chance, times, lanes = Random(0), [], min(door.at_once, len(scripts))
    waiting = list(scripts)

    async def play(lane: int) -> None:
        await asyncio.sleep(lane * len(scripts[0]) / rate)
        due = time.perf_counter()
        while waiting:
            for tap in waiting.pop():
                due += chance.expovariate(rate / lanes)
                await asyncio.sleep(due - time.perf_counter())
                times.append(1000 * await door.move(tap))

    await asyncio.gather(*map(play, range(lanes)))
    return times
