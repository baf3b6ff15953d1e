"""Luck is reckoned when `stats` asks for it, and never in a move."""

import asyncio
import re
import threading
from dataclasses import replace

import pytest

from bot.runtime.threads import Worker
from bot.service import luck as service
from engine.review import luck
from tests.bot.room import REPLYING, Room


@pytest.fixture
def reckoned(monkeypatch):
    """The thread of each reckoning."""
    threads = []
    monkeypatch.setattr(service, "luck", lambda round: threads.append(threading.current_thread()) or luck(round))
    return threads


async def shown(guest):
    found = re.search(r"Skill (\S+) and luck (\S+) a round, over (\d+)", await guest.read("stats"))
    return [float(each.replace("−", "-")) for each in found.groups()]


def expected(entries, guest):
    seats = [(entry, at) for entry in entries for at, seat in enumerate(entry.seats) if seat.id == guest.person]
    lucky = sum(luck(entry.round.unpacked)[at] for entry, at in seats) / len(seats)
    net = sum(entry.seats[at].net for entry, at in seats) / len(seats)
    return pytest.approx([net - lucky, lucky, len(seats)], abs=0.11)


async def test_each_round_is_reckoned_once_at_the_first_stats_and_off_the_event_loop(room, reckoned):
    await room.round(room.mei, room.ken, computers=1)
    await room.round()
    await room.mei.read("score")
    assert reckoned == []
    entries = await room.entries()
    assert await shown(room.mei) == expected(entries, room.mei)
    assert await shown(room.ken) == expected(entries, room.ken)
    assert len(reckoned) == 2
    assert threading.main_thread() not in reckoned


async def test_a_void_takes_a_rounds_luck_out_and_its_undoing_puts_it_back(room):
    await room.round(room.mei, computers=1)
    for _ in range(2):
        await room.round()
    first, second, third = await room.entries()
    for command, counted in (("void 1", (second, third)), ("void 3", (second,)), ("void undo 1", (first, second))):
        await room.mei.do(command)
        assert await shown(room.mei) == expected(counted, room.mei)


async def test_a_long_reckoning_holds_up_nothing_and_stats_says_that_it_is_not_done(world):
    thread, released = Worker("luck"), threading.Event()
    room = Room(replace(world, luck=service.Luck(thread, patience=0.05)), REPLYING)
    await room.round(room.mei, computers=1)
    busy = asyncio.create_task(thread.run(lambda _: released.wait()))
    try:
        early = await room.mei.read("stats")
        await room.round()
    finally:
        released.set()
        await busy
    assert ("Won" in early, "still being worked out for the last 1" in early, "Skill" in early) == (True, True, False)
    async with asyncio.timeout(60):
        while "still being" in await room.mei.read("stats"):
            pass
    assert await shown(room.mei) == expected(await room.entries(), room.mei)
