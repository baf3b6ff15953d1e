"""Jokers, and the three ways with an opening table."""

from itertools import product
from random import Random

import pytest

from engine import computer
from engine.errors import Invalid
from engine.move import read_move
from engine.record import read_record
from engine.rules import OPTIONS, PLAYER_COUNTS, read_rules
from engine.settlement import settle
from engine.view import View, read_view
from tests.rounds import at_random, cards, dealt, played

FOUR = ["", "", "", ""]


@pytest.mark.parametrize(
    ("preset", "points"), [("mainland", [240, 240, 240, 240]), ("international", [210, 240, 280, 240])]
)
def test_the_points_of_the_deck(preset, points):
    assert [read_rules({"preset": preset}, players).deck_points for players in (2, 3, 4, 6)] == points


@pytest.mark.parametrize(
    ("table", "redeal", "no_pairs", "take"),
    [
        ("AS 2S 3S 4S", None, None, None),
        ("AS 9H 3S 4S", None, "pair_on_table", None),
        ("KS KH 3S 4S", None, "pair_on_table", None),
        ("2S 2H 2D 4S", None, None, None),
        ("KS KH KD 4S", "three_on_table", "three_on_table", None),
        ("2S 2H 2D 2C", "four_on_table", "four_on_table", None),
        ("5H 5D 3S 4S", "dead_red_five", "dead_red_five", "dead_red_five"),
        ("5H 5D 5S 4S", "three_on_table", "three_on_table", None),
        ("XR 2S 3S 4S KS QS", None, None, None),
        ("XR XB 3S 4S KS QS", "pair_on_table", "pair_on_table", "pair_on_table"),
        ("2S 2H 2D KS KH KD", "three_on_table", "three_on_table", None),
        ("2S 2H 8D 8S KS QS", None, "pair_on_table", None),
        ("2S 2H 2D 8S 8H QS", "pair_on_table", "pair_on_table", "pair_on_table"),
    ],
)
def test_what_forces_a_redeal(table, redeal, no_pairs, take):
    deals = [dealt(FOUR, table, bottom="JC", jokers=len(cards(table)) == 6, opening=way) for way in OPTIONS["opening"]]
    assert [deal.forced_redeal for deal in deals] == [redeal, no_pairs, take]


def test_the_jokers_take_only_each_other_for_thirty():
    round = played(dealt(["XB KS", ""], "XR 2S 3S 4S AS QS", preset="mainland"))
    assert [str(move) for move in round.legal if "X" in str(move)] == ["XBxXR"]
    assert round.after(read_move(" ｘｂ × xr")).position.card_points(0) == 30


@pytest.mark.parametrize("named", ["KS", "KH", "KD"])
def test_the_fourth_king_takes_all_three_whichever_it_names(named):
    round = played(dealt(["KC", ""], "KS KH KD 4S", preset="international"))
    assert len(round.position.choices_of(*cards("KC"))) == 1
    position = round.after(read_move(f"KCx{named}")).position
    assert (position.table, set(position.piles[0])) == (cards("4S"), set(cards("KC KS KH KD")))


def test_four_kings_go_to_the_leader_and_four_twos_stay():
    kings, twos = (
        played(dealt(FOUR, table, preset="international")).position for table in ("KS KH KD KC", "2S 2H 2D 2C")
    )
    assert (kings.table, kings.card_points(0)) == ((), 20)
    assert (twos.table, twos.card_points(0)) == (cards("2S 2H 2D 2C"), 0)


@pytest.mark.parametrize("table", ["5D 5S 5C 4S", "5D 5S 5C 5H"])
def test_three_or_four_fives_are_no_double_red_five(table):
    deal = dealt(["" if "5H" in table else "5H", "", "", ""], table, opening="take")
    round = played(deal, "" if "5H" in table else "5Hx5D")
    while round.legal:
        round = round.after(round.legal[0])
    assert settle(round).double_red_five is None


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_computer_counts_all_three(level):
    view = View.of(played(dealt(["KC 2H", "", "", ""], "KS KH KD 8D", preset="international")), 0)
    moves = [read_move("KCxKS"), read_move("2Hx8D")]
    # The kings are worth twice as much, and the expert alone sees that nobody else can take them.
    assert str(computer.choose(view, moves, level)) == {"normal": "KCxKS", "expert": "2Hx8D"}[level]


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_every_table_that_is_played_ends_empty(players):
    chance, names = Random(players), ("jokers", "opening", "unmatched_flip", "bottom_card")
    for values in product(*map(OPTIONS.get, names)):
        rules = read_rules(dict(zip(names, values, strict=True)), players)
        last = at_random(rules, chance, crowded_tries=20)[-1]
        assert (last.position.table, sum(settle(last).net)) == ((), 0)
        assert read_view(View.of(last, players - 1).to_json()) == View.of(last, players - 1)


def test_a_joker_needs_the_option():
    round = at_random(read_rules({"preset": "mainland"}, 2), Random(1))[0]
    with pytest.raises(Invalid, match=r"52 distinct cards; of its 54, X. needs the option jokers"):
        read_record({"players": ["a", "b"], "deck": list(map(str, round.deal.deck))})
    view = View.of(played(dealt(["", ""], "AS 2S 3S 4S")), 1).to_json()
    for wrong in ({"moves": ["XR"]}, {"table": ["XR", "2S", "3S", "4S"]}):
        with pytest.raises(Invalid, match="XR needs the option jokers"):
            read_view(view | wrong)
