"""What a released jhd stored opens whole. A sample here is never changed: a new format adds one beside it.

A backup holds each value exactly as Redis held it, so it is a sample of both.
"""

import json
from pathlib import Path

import pytest

from adapters import discord, line, web
from bot.store.backup import restore
from engine.record import read_record
from engine.settlement import settle
from tests.bot.room import Guest, Room
from tests.ledgers import standings

HERE = Path(__file__).parent


@pytest.fixture
async def rooms(world):
    sample = (HERE / "format-1.backup").read_text("utf-8").splitlines()
    assert await restore(world.redis, lambda: sample, replace=False) == (3, 7)
    return Room(world, line.DOOR, "C1"), Room(world, discord.DOOR, "42", roles=True), Room(world, web.DOOR, "abc")


async def test_a_ledger_with_a_void_and_a_closed_season(rooms):
    family = rooms[0]
    assert [entry.kind for entry in await family.entries()] == ["round", "round", "void", "season", "round"]
    assert await standings(family.mei, "score season 1") == {"🤖Expert 1": 77, "Mei": -17, "阿嬤": -29, "Ken": -31}
    assert await standings(family.mei, "score all") == {"🤖Expert 1": 134, "阿嬤": -13, "Mei": -42, "Ken": -79}
    assert "Used hints in this round: Mei" in await family.mei.read("history 1")
    assert "Luck" in await family.mei.read("review")


async def test_house_rules_and_settings(rooms):
    house = (await rooms[0].snapshot()).house
    assert (house.preset, house.options) == ("casual", {"spade_ace": 35, "bottom_card": "take"})
    assert (house.language, house.timezone, house.pace, house.match, house.hints) == ("en", "Asia/Tokyo", None, 4, True)


async def test_rounds_in_play_go_on_with_their_untold_news_and_proposals(rooms):
    family, server, page = rooms
    await family.tell()
    assert "Mei proposes" in family.heard
    await family.ken.do("object")
    await Guest(server, "mei", "Mei").do("take AD")
    await page.mei.do("deal")
    for room, entries in zip(rooms, (6, 1, 3), strict=True):
        await room.play_out()
        assert len(await room.entries()) == entries
    assert "Ama" in [player.name for player in (await server.table()).players]


def test_exported_records():
    records = [read_record(json.loads(each)) for each in (HERE / "format-1.jsonl").read_text("utf-8").splitlines()]
    assert [settle(record.round).net for record in records] == [
        (-17, -31, -29, 77),
        (-25, -25, 70, -20),
        (16, 57, -25, -48),
    ]
