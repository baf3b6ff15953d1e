import pytest

from tests.platforms.discord import discord_with_bot
from tests.platforms.line import line_with_bot


@pytest.fixture
async def line(world):
    async with line_with_bot(world) as line:
        yield line


@pytest.fixture
def with_discord(world):
    """simcord must be entered in the test's own task."""
    return lambda **options: discord_with_bot(world, **options)
