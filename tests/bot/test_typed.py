import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.model.commands import Choose, Computer, History, Menu, Plain, Play, Score, Slot, Take, Void
from bot.model.refusal import Refusal
from bot.parse.command import NAMES, addressed, read
from bot.render.words import words_in
from engine.card import read_card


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
    assert addressed(line, direct=False) == asked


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
    with pytest.raises(Refusal, match=reason):
        read(typed)


def test_a_line_past_the_limit_is_refused_and_not_cut_to_fit():
    with pytest.raises(Refusal, match="too-long"):
        read(addressed("/jhd stats " + "x" * 100_000, direct=False))


@given(st.sampled_from(sorted(NAMES)), st.text(max_size=12) | st.text("0123456789#~ ²٣hsax♥-?", max_size=8))
def test_anything_typed_is_a_command_or_a_refusal_that_can_be_said(name, rest):
    with contextlib.suppress(Refusal):
        assert read(f"{name} {rest}").command
        return
    with pytest.raises(Refusal) as raised:
        read(f"{name} {rest}")
    assert words_in("en")(raised.value.reason, **raised.value.details)
