from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random

import numpy as np
import pytest

from benchmarks.arena import play
from benchmarks.players import PLAYERS
from engine import computer
from engine.computer.habits import PLANNER, habits_for
from engine.computer.playouts import Playouts, shuffled_decks
from engine.errors import Invalid
from engine.rules import PLAYER_COUNTS, PRESETS, read_rules
from engine.settlement import settle
from engine.view import View
from tests.rounds import at_random, cards, dealt, played


def on_turn(round):
    return View.of(round, round.position.seat)


@pytest.mark.parametrize(
    ("hand", "table", "move"),
    [
        pytest.param("9S 2H KS 3S 4S 6S", "AH AD 8D KC", "9SxAH", id="the most points"),
        pytest.param("9S 5H KS 3S 4S 6S", "AC 5D 8D KC", "5Hx5D", id="a double red five over a club ace"),
        pytest.param("AH 5H 9S KD 8S 7H", "QC JC TC 4C", "8S", id="the card that gives least away"),
        pytest.param("5S KS 2S 3S 4S 6S", "5D KH QC JC", "5Sx5D", id="a red five that it would be liable for"),
    ],
)
def test_normal_takes_the_most_or_lays_the_safest(hand, table, move):
    assert str(computer.choose(on_turn(played(dealt([hand, "", "", ""], table))))) == move


@pytest.mark.parametrize("hurried", [False, True])
def test_the_expert_leaves_a_pair_that_is_safe_and_takes_one_that_is_not(hurried):
    deal = dealt(["KH KS KC 3S 2S 2C", "", "", ""], "KD 7H QC JC", preset="spade")
    assert str(computer.choose(on_turn(played(deal)), level="expert", hurry=lambda: hurried)) == "3Sx7H"


def test_the_expert_plays_for_the_zero_only_where_it_pays():
    def last_choice(**rules):
        view = on_turn(at_random(read_rules(rules, 4), Random(651))[32])
        assert (view.position.card_points(0), set(map(str, view.legal))) == (0, {"THxTC", "2Sx8S"})
        return str(computer.choose(view, level="expert"))

    assert (last_choice(), last_choice(zero=False)) == ("2Sx8S", "THxTC")


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_seat_that_is_one_card_from_a_zero_is_offered_a_point(level):
    def choice(**rules):
        view = on_turn(at_random(read_rules(rules, 4), Random(41))[36])
        assert (view.position.card_points(0), view.position.held[0], set(map(str, view.legal))) == (0, 1, {"2H", "2S"})
        return str(computer.choose(view, level=level))

    assert (choice(), choice(zero=False)) == ("2H", "2S")


def test_the_tables_alone_win_more_when_the_last_seat_sees_the_bottom_card():
    def last_seat(bottom_card):
        habits = habits_for(read_rules({"bottom_card": bottom_card}, 2))
        playouts = Playouts.dealt(habits.actions, shuffled_decks(habits.actions.rules, 8000, np.random.default_rng(0)))
        for seat in playouts.turns():
            habits.take_turn(playouts, seat, np.full(len(playouts.holder), PLANNER))
        return playouts.nets()[1].mean()

    assert last_seat("peek") > last_seat("hidden") + 0.5


@pytest.mark.parametrize("players", PLAYER_COUNTS)
@pytest.mark.parametrize("preset", PRESETS)
def test_every_level_plays_under_any_rules(preset, players):
    chance = Random(f"{preset} {players}")
    options = {"bottom_card": chance.choice(["peek", "take", "hidden"]), "club_ace": chance.choice([0, 100])}
    states = at_random(read_rules({"preset": preset, **options}, players), chance)
    for view in map(on_turn, (states[0], *chance.sample(states[:-1], 3))):
        for level in computer.LEVELS:
            assert computer.choose(view, level=level, chance=chance) in view.legal


def test_a_choice_can_be_narrowed():
    view = on_turn(played(dealt(["9S 2H", ""], "AH 8S 8D KC")))
    among = view.position.moves_of(*cards("2H"))
    assert {computer.choose(view, among, level) for level in computer.LEVELS} <= set(among)


def test_a_seat_that_is_not_on_turn_has_no_move():
    view = View.of(played(dealt(["", ""], "AH 8S 8D KC")), 1)
    assert computer.values(view) == {}
    with pytest.raises(Invalid, match="not on turn"):
        computer.choose(view)


def test_the_expert_chooses_its_best_value_and_gives_the_same_in_any_thread():
    views = [on_turn(round) for round in at_random(read_rules({}, 3), Random(4))[:24:4]]
    alone = [computer.values(view, Random(1)) for view in views]
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(lambda view: computer.values(view, Random(1)), views)) == alone
    for view, values in zip(views, alone, strict=True):
        assert tuple(values) == view.legal
        assert computer.choose(view, level="expert", chance=Random(1)) == max(values, key=values.get)


@pytest.mark.parametrize("seed", range(5))
def test_the_value_of_the_last_move_is_the_net(seed):
    *_, before, last = at_random(read_rules({"preset": "formal"}, 2), Random(seed))
    assert computer.values(on_turn(before)) == {last.moves[-1]: settle(last).net[1]}


@pytest.mark.parametrize("patience", [0, 1, 5, 15])
def test_the_expert_stops_at_the_first_call_to_hurry(patience):
    view, asked = on_turn(at_random(read_rules({}, 2), Random(5))[12]), count()
    assert computer.choose(view, level="expert", hurry=lambda: next(asked) >= patience) in view.legal
    assert next(asked) == patience + 1


@pytest.mark.parametrize(
    ("hand", "table", "claims"),
    [
        pytest.param("2S 3S 4S 6S 7S 8S", "QC 2C 3C 4C", [True, True, True], id="no points"),
        pytest.param("AH AD AS AC 9H 9D", "QC 2C 3C 4C", [True, False, False], id="four aces"),
        pytest.param("2H 2S 2C 3S 4S 6S", "2D QC 3C 4C", [True, False, True], id="four twos in a poor hand"),
        pytest.param("2H 3S 4S 6S 7S 8S", "QC 2C 3C 4C", [False, False, False], id="no ground"),
    ],
)
def test_who_claims_a_redeal(hand, table, claims):
    view = on_turn(played(dealt([hand, "", "", ""], table, preset="formal")))
    assert [computer.claims_redeal(view, level) for level in computer.LEVELS] == claims


@pytest.mark.parametrize(
    ("one", "other"), [("easy", "random"), ("normal", "easy"), ("hurried", "greedy"), ("thumbs", "greedy")]
)
def test_each_player_beats_a_lesser_one(one, other):
    match = play(read_rules({}, 2), PLAYERS[one], PLAYERS[other], deals=60, seed=1, with_luck=False)
    mean, margin = match.interval(match.nets)
    assert mean > margin
