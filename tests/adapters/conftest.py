import contextlib

import aiohttp
import pytest

from tests.decks import TWO
from tests.platforms.discord import discord_with_bot
from tests.platforms.line import line_with_bot
from tests.platforms.players import DiscordParty, LineParty


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
async def line(world):
    async with line_with_bot(world) as line:
        yield line


@pytest.fixture
def with_discord(world):
    """simcord must be entered in the test's own task."""
    return lambda **options: discord_with_bot(world, **options)


@pytest.fixture
def table(with_discord, world):
    """小美 leads against Ken, on Discord."""

    @contextlib.asynccontextmanager
    async def dealt(before=lambda party: None, names=("小美", "Ken"), **options):
        async with with_discord(**options) as platform:
            world.chance.decks.append(TWO)
            party = DiscordParty(platform.group(), world.redis, names)
            before(party)
            await party.sit_down()
            await party.deal()
            yield party, platform, *party.people

    return dealt


@pytest.fixture
async def party(line, world):
    """小美 leads against Ken, on LINE."""
    world.chance.decks.append(TWO)
    party = LineParty(line.group(), world.redis, ["小美", "Ken"])
    await party.sit_down()
    await party.deal()
    return party
