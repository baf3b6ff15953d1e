from random import Random

import pytest

from engine import computer
from engine.round import Round
from engine.rules import read_rules
from engine.settlement import settle
from engine.view import View
from tests.rounds import at_random, dealt, played


@pytest.mark.parametrize(
    ("hand", "table", "move"),
    [
        pytest.param("9S 2H KS 3S 4S 6S", "AH AD 8D KC", "9SxAH", id="the most points"),
        pytest.param("9S 5H KS 3S 4S 6S", "AC 5D 8D KC", "5Hx5D", id="a double red five over a club ace"),
        pytest.param("AH 5H 9S KD 8S 7H", "QC JC TC 4C", "8S", id="the card that gives least away"),
    ],
)
def test_it_takes_the_most_or_lays_the_safest(hand, table, move):
    assert str(computer.choose(View.of(played(dealt([hand, "", "", ""], table)), 0))) == move


def test_it_claims_a_redeal_only_with_no_points():
    round = played(dealt(["2S 3S 4S 6S 7S 8S", "QH QD QS", "", ""], "QC 2C 3C 4C"))
    assert [computer.claims_redeal(View.of(round, seat)) for seat in (0, 1)] == [True, False]


def test_it_beats_chance():
    chance, nets = Random(1), []
    for game in range(60):
        round = Round.of(at_random(read_rules({}, 2), chance)[0].deal)
        while not round.position.finished:
            mine = round.position.seat == game % 2
            round = round.after(computer.choose(View.of(round, game % 2)) if mine else chance.choice(round.legal))
        nets.append(settle(round).net[game % 2])
    assert sum(nets) / len(nets) > 10
