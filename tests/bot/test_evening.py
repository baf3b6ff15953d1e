"""The night's result, standings by period, a match to a score, ratings, and rounds that were not finished."""

import io
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from PIL import Image

from bot.model.identity import Channel
from bot.render.pictures.painter import paint, size_of
from tests.bot.room import LIVE, Room, buttons

HOUR = 3600


@pytest.fixture
def room(world):
    return Room(world, LIVE)


def set_clock(room, time):
    room.world.clock.now = datetime.fromisoformat(time).replace(tzinfo=ZoneInfo("Asia/Taipei")).timestamp()


async def won(room, time, net):
    set_clock(room, time)
    await room.mei.do(f"record Mei +{net} Gran -{net}")


async def test_an_evening_runs_across_midnight_and_ends_after_six_hours(room):
    for time, net in (("2031-03-01 15:00", 1), ("2031-03-01 21:00", 10), ("2031-03-01 23:50", 40)):
        await won(room, time, net)
    await won(room, "2031-03-02 05:49", 20)
    await won(room, "2031-03-02 05:50", 99)
    await room.mei.do("void")
    panel = (await room.ken.do("evening")).note
    assert panel.title == "Chinese Ten on 3/1 · 3 rounds"
    for line in ("Winner: Mei", "Mei  +70 (won 3 of 3)", "Best round: Mei +40", "2: Mei +40, Gran −40"):
        assert line in panel.text()
    assert [tuple(night) for night in panel.picture.nights] == [
        ("Mei", 70, (10, 40, 20)),
        ("Gran", -70, (-10, -40, -20)),
    ]


@pytest.mark.parametrize(("people", "rounds"), [(2, 1), (6, 14), (4, 15), (9, 30), (40, 45)])
async def test_the_sheet_adds_up_and_fits_a_line_bubble_however_long_the_night(room, people, rounds):
    for round in range(rounds):
        room.world.clock.now += 60
        first, second = (
            f"{'甲乙丙丁'[at % people // 10]}{'abcdefghij'[at % people % 10]}" for at in (round, round + 1)
        )
        await room.mei.do(f"record {first} +{round + 1} {second} ?")
    subject = (await room.mei.do("evening")).note.picture
    assert all(sum(filter(None, night.nets)) == night.total for night in subject.nights)
    assert {len(night.nets) for night in subject.nights} == {len(subject.labels)}
    assert Image.open(io.BytesIO(paint(subject))).size == size_of(subject)
    assert size_of(subject)[1] <= 1024


async def test_closing_a_table_that_has_played_gives_the_evening(room):
    await room.round(room.mei, computers=1)
    await room.mei.do("stop")
    closing = room.bulletins[-1].news[-1].panel
    assert closing.picture.kind == "evening"
    assert "start" in buttons(closing).values()

    await room.seat(room.mei)
    await room.mei.do("stop")
    assert room.bulletins[-1].news[-1].panel.picture is None


async def test_each_period_has_its_own_rounds(room):
    days = ("2030-12-31", "2031-01-31", "2031-02-09", "2031-02-10", "2031-02-11", "2031-02-12")  # the 10th is a Monday
    for power, day in enumerate(days):
        await won(room, f"{day} 23:30", 2**power)
    for period, net in {"today": 32, "yesterday": 16, "this week": 56, "本月": 60, "今年": 62, "all": 63}.items():
        assert f"Mei  +{net} " in await room.ken.read(f"score {period}")
    set_clock(room, "2031-02-13 00:01")
    assert "Mei  +32 " in await room.ken.read("score 昨天")
    set_clock(room, "2031-02-17 00:01")
    for period in ("yesterday", "week"):
        assert "No round was played in that time" in await room.ken.read(f"score {period}")


async def test_a_match_to_a_score_ends_with_the_round_that_reaches_it(room):
    await room.mei.do("settings match 25 points")
    await room.seat(room.mei, room.ken)
    total = 0
    while abs(total) < 25:
        assert "goes to" not in room.heard
        room.world.clock.now += 60
        await room.round()
        total += next(seat.net for seat in (await room.entries())[-1].seats if seat.name == "Mei")
    assert f"goes to {'Mei' if total > 0 else 'Ken'}!" in room.heard
    assert (await room.table()).match is None


async def test_beating_the_computer_alone_gains_no_rating_and_can_be_left_out(room):
    await room.round(room.mei, computers=1)
    assert "Mei" not in await room.mei.read("score ratings")
    await room.mei.do("stop")
    await room.round(room.mei, room.ken)
    winner, loser = sorted((await room.entries())[-1].seats, key=lambda seat: -seat.net)
    first, second = (await room.mei.do("score ratings")).note.sections[0].lines
    assert first.startswith(f"• {winner.name}  10")
    assert second.startswith(f"• {loser.name}  9")
    assert "provisional" in first

    among_people = await room.mei.read(buttons((await room.mei.do("score")).note)["Score, people only"])
    assert f"{winner.name}  +{winner.net} (won 1 of 1)" in among_people
    assert "🤖" not in among_people

    await room.mei.do("void")
    await room.ken.do("agree")
    assert "Mei" not in await room.mei.read("score ratings")


async def test_a_round_with_help_is_not_rated(room):
    await room.mei.do("settings hints on")
    await room.deal(room.mei, room.ken)
    on_turn = (await room.table()).awaited[0].name
    await getattr(room, on_turn.lower()).do("hint")
    await room.play_out()
    assert "Mei" not in await room.mei.read("score ratings")


async def test_a_round_that_was_stopped_is_counted_until_it_is_struck(room):
    await room.deal(room.mei, computers=1)
    await room.mei.do("stop")
    assert "Rounds left unfinished: 1" in await room.mei.refusal("stats")
    await room.round(room.mei, computers=1)
    stats = await room.mei.read("stats")
    assert "Rounds left unfinished: 1" in stats
    assert " of 1 " in stats
    assert "Not finished: " in await room.mei.read("history")
    await room.mei.do("void 1")
    assert "unfinished" not in await room.mei.read("stats")


async def test_the_server_s_score_is_of_the_channels_that_the_asker_sees_and_only_for_their_eyes(world):
    rooms = [Room(world, LIVE, name) for name in ("hall", "thread", "hidden")]
    for net, room in zip((1, 20, 300), rooms, strict=True):
        await room.mei.do(f"record me +{net} Gran ?")
    visible = (rooms[0].channel, rooms[1].channel, Channel(LIVE.name, "empty"))
    answer = await rooms[0].ken.do("score server", visible=visible)
    assert "Mei  +21 (won 2 of 2)" in answer.note.text()
    assert not answer.shared
    assert "Only a Discord server" in await rooms[0].ken.refusal("score server")
