import asyncio
from dataclasses import replace

from bot.model.identity import TableId
from tests.bot.room import LIVE, REPLYING, Guest, Room


async def test_a_person_has_so_many_commands_a_minute_and_nobody_else_is_held_back(world):
    room = Room(replace(world, commands_a_minute=30), REPLYING)
    assert [(await room.mei.ask("help")).refused for _ in range(31)] == [False] * 30 + [True]
    assert "too many commands" in await room.mei.refusal("start")
    await room.ken.do("help")
    await room.wait(2)
    await room.mei.do("start")


async def test_fast_play_is_no_flood(world):
    room = Room(replace(world, commands_a_minute=10), REPLYING)
    await room.round(room.mei, computers=1)
    await room.round()
    assert len(await room.entries()) == 2


async def test_a_flooded_channel_waits_for_itself_and_not_in_front_of_others(relay):
    room, entered, released = Room(relay.world, REPLYING), asyncio.Event(), asyncio.Event()

    async def slow(command):
        if b":room}" in b"".join(command):
            entered.set()
            await released.wait()

    relay.before_each = slow
    requests = (Guest(room, f"p{n}", "P").request("help") for n in range(150))
    flood = asyncio.gather(*map(room.bot.requests.handle, requests))
    await entered.wait()
    elsewhere = replace(room.mei.request("start"), table=TableId(replace(room.channel, id="quiet")))
    assert not (await room.bot.requests.handle(elsewhere)).refused
    released.set()
    assert [answer.refused for answer in await flood].count(True) == 50


async def test_a_channel_whose_messages_hang_holds_up_no_other_timer(live):
    other, heard = Room(live.world, LIVE, "other", roles=True), asyncio.Event()
    for room in (live, other):
        await room.bot.requests.handle(room.mei.request("start"))
        live.world.clock.now += 10

    async def deliver(bulletin):
        await (asyncio.Event().wait() if bulletin.channel == live.channel else asyncio.sleep(0, heard.set()))
        return "chat"

    timers = asyncio.create_task(live.bot.scheduler.keep_time(deliver))
    assert await asyncio.wait_for(heard.wait(), 60)
    timers.cancel()
    await asyncio.wait([timers])
