import pytest

from tests.bot.room import LIVE, REPLYING, Room
from tests.decks import TWO


@pytest.fixture
def room(world):
    """Behind a door that only replies, and has no roles."""
    return Room(world, REPLYING)


@pytest.fixture
def live(world):
    """Behind a door that can speak first, and has roles."""
    return Room(world, LIVE, roles=True)


@pytest.fixture
async def two(room):
    """Mei leads against Ken."""
    await room.deal(room.mei, room.ken, decks=[TWO])
    return room


@pytest.fixture
async def live_two(live):
    await live.deal(live.mei, live.ken, decks=[TWO])
    return live
