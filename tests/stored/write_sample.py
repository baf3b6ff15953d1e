"""Writes the sample of the present format, which has every kind of entry and table. Run it once for each format.

./run test tests/stored/write_sample.py
"""

from pathlib import Path

from bot.store.backup import back_up
from bot.store.formats import FORMAT
from tests.bot.room import REPLYING, Guest, Room


async def test_write(world):
    family, club = Room(world, REPLYING, "family"), Room(world, REPLYING, "club")
    for line in ("rules spade_ace 40", "settings target 300", "nick 小美", "record 阿嬤 +20 me -20"):
        await family.mei.do(line)
    await family.mei.do("season")
    await family.ama.do("record 阿嬤 90 爸爸 70 媽媽 65 小美 ? 雙紅五 阿嬤 包 媽媽")
    await family.bo.do("merge 爸爸")
    await family.mei.do("agree")
    await family.round(family.mei, family.ken)
    await family.mei.do("deal")
    for line in ("stop", "void"):
        await family.mei.do(line)
        await family.ken.do("agree")
    await family.deal(family.mei, family.ken, computers=1)
    family.reachable = False
    await family.ken.do("void 3")

    people = [Guest(club, f"p{each}", f"Player {each}") for each in "abcdefg"]
    await club.seat(*people)
    world.clock.now += 60
    for line in ("tournament 2", "deal"):
        await people[0].do(line)

    lines = []
    await back_up(world.redis, lines.append)
    Path(__file__).with_name(f"format-{FORMAT}.backup").write_text("".join(lines), "utf-8")
