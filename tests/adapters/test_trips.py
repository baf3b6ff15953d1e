"""A move costs at most three trips to Redis on any door, and a round's last at most four."""

import re

import pytest

from tests.decks import TWO
from tests.platforms.discord import discord_with_bot
from tests.platforms.line import line_with_bot
from tests.platforms.players import DiscordParty, LineParty
from tests.platforms.seen import Button


class PrivateLineParty(LineParty):
    """Each plays from their own chat with the bot."""

    async def turn(self):
        for person in self.people:
            if "輪到你了" in (hand := (await person.write("手牌"))[-1]).text:
                self.before_the_move()
                await self.tap(person, next(each for each in hand.buttons if re.search("[♠♥♦♣]", each.label)))
                return
        await self.host.say("好")
        await self.watch.check()


class SpeakingLineParty(LineParty):
    """Each types the number, without the game's name, in place of tapping it."""

    async def tap(self, person, button):
        if re.match(r"\d+號$|吃", button.label):
            button = Button(button.label, False, {"type": "message", "text": button.label})
        return await super().tap(person, button)


@pytest.mark.parametrize(
    ("running", "kind"),
    [
        (line_with_bot, LineParty),
        (line_with_bot, SpeakingLineParty),
        (line_with_bot, PrivateLineParty),
        (discord_with_bot, DiscordParty),
    ],
)
async def test_in_a_chat(relay, redis, running, kind):
    async with running(relay.world) as platform:
        party, trips = kind(platform.group(), redis, ["小美", "Ken"]), []
        party.before_the_move = lambda: setattr(relay, "trips", 0)
        await party.sit_down()
        for _ in range(2):
            relay.world.chance.decks.append(TWO)
            await party.deal()
            while party.playing:
                party.before_the_move()
                await party.turn()
                trips.append((relay.trips, party.playing))
    moves = [count for count, playing in trips if playing]
    assert len(moves) > 40
    assert 0 < max(moves) <= 3
    assert kind is PrivateLineParty or max(count for count, _ in trips) <= 4
