import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.model.commands import (
    Choose,
    Computer,
    History,
    Menu,
    Plain,
    Play,
    Rank,
    Redeal,
    Review,
    Score,
    Slot,
    Stats,
    Take,
    Void,
)
from bot.model.house_rules import SETTINGS
from bot.model.refusal import Refusal
from bot.parse.command import NAMES, addressed, read
from bot.parse.spelling import spelled
from bot.render.house import values_of
from bot.render.words import words_in
from engine.card import DECK, RANKS, read_card
from engine.computer import LEVELS
from engine.rules import OPTIONS, PRESETS


@pytest.mark.parametrize("typed", ["9h", "H9", "♥9", "９♥️", "紅心9", "红桃9", "❤️ 9", "９Ｈ", "9 h"])
def test_a_card_is_read_as_people_type_it(typed):
    assert read(f"play {typed}").command == Play(read_card("9H"))


@pytest.mark.parametrize(
    ("typed", "command"),
    [
        ("play 10d", Play(read_card("TD"))),
        ("PLAY TD", Play(read_card("TD"))),
        ("出＃３", Play(Slot(3))),
        ("play #3 AS", Play(Slot(3), read_card("AS"))),
        ("吃黑桃A", Take(read_card("AS"))),
        ("　加入！", Plain.JOIN),
        ("computer 3", Computer(count=3)),
        ("rules", Menu("rules")),
        ("規則 家常", Choose("preset", "casual")),
        ("規則 黑桃A", Choose("preset", "spade")),
        ("規則 黑桃A 40分", Choose("spade_ace", 40)),
        ("rules Spade_Ace=35", Choose("spade_ace", 35)),
        ("rules sweep OFF", Choose("sweep", False)),
        ("rules double_red_five off", Choose("double_red_five", 0)),
        ("settings pace 5m", Choose("pace", 300)),
        ("設定 時限 不限", Choose("pace", None)),
        ("settings timezone new york", Choose("timezone", "America/New_York")),
        ("積分 今天", Score("today")),
        ("score season 2 page 3", Score("season", 2, 3)),
        ("history #12", History(12)),
        ("作廢 復原 12", Void(12, undo=True)),
    ],
)
def test_commands(typed, command):
    assert read(typed).command == command


@pytest.mark.parametrize(
    ("line", "asked"),
    [
        ("/jhd start", "start"),
        ("／ＪＨＤ　Start\r\n", "start"),
        ("\ufeff/jhd", "help"),
        ("撿紅點", "start"),
        ("捡红点！", "start"),
        ("撿紅點 積分", "積分"),
        ("撿紅點好好玩", None),
        ("我們來玩撿紅點", None),
        ("加入", None),
        ("9h", None),
    ],
)
def test_what_in_a_group_is_for_the_bot(line, asked):
    assert addressed(line, direct=False) == (asked and read(asked))


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("dance", "unknown-command"),
        ("x" * 201, "too-long"),
        ("rules spade_ace 101", "bad-rule-value"),
        ("rules double_red_five 15", "bad-rule-value"),
        ("rules sweep 1", "bad-rule-value"),
        ("settings pace 1", "bad-pace"),
        ("settings timezone ../etc", "bad-timezone"),
        ("settings match 101", "bad-match"),
    ],
)
def test_bad_input_names_its_cause(typed, reason):
    assert read(typed).command.reason == reason


def test_a_line_past_the_limit_is_refused_and_not_cut_to_fit():
    assert addressed("/jhd stats " + "x" * 100_000, direct=False).command.reason == "too-long"


@given(st.sampled_from(sorted(NAMES)), st.text(max_size=12) | st.text("0123456789#~ ²٣hsax♥-?", max_size=8))
def test_anything_typed_is_a_command_or_a_refusal_that_can_be_said(name, rest):
    command = read(f"{name} {rest}").command
    assert words_in("en")(command.reason, **command.details) if isinstance(command, Refusal) else spelled(command)


CARDS, NUMBERS = st.sampled_from(DECK), st.integers(1, 99)
COMMANDS = st.one_of(
    st.sampled_from([*Plain, Redeal(True), Redeal(False), Computer(remove=True), Stats(), Stats("mei")]),
    st.builds(
        Play,
        CARDS | NUMBERS.map(Slot) | st.sampled_from(RANKS).map(Rank),
        CARDS | st.sampled_from([None, "nothing", "something"]),
    ),
    st.builds(Take, CARDS),
    st.builds(Computer, count=NUMBERS, level=st.sampled_from(LEVELS)),
    st.sampled_from(["rules", "options", "settings", *OPTIONS, *SETTINGS]).map(Menu),
    st.sampled_from([Choose(name, value) for name in (*OPTIONS, *SETTINGS) for value in values_of(name)]),
    st.sampled_from(sorted(PRESETS)).map(lambda preset: Choose("preset", preset)),
    st.builds(Score, st.just("season"), st.none() | NUMBERS, NUMBERS),
    st.builds(Score, st.sampled_from(["today", "all"]), page=NUMBERS),
    st.builds(History, NUMBERS) | st.builds(History, page=NUMBERS),
    st.builds(Review, st.none() | NUMBERS) | st.builds(Void, st.none() | NUMBERS, st.booleans()),
)


@settings(max_examples=600)
@given(COMMANDS, st.sampled_from(["", "bcdf12"]))
def test_a_button_is_read_as_the_command_that_it_holds(command, tag):
    assert read(spelled(command, tag)) == (command, tag or None)
