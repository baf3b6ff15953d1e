from itertools import islice
from random import Random

import numpy as np
import pytest

from benchmarks.arena import moves_of
from benchmarks.players import PLAYERS
from engine.computer.groups import HELD, KIND, PLACES, STRIDE, counts_of, holdings_in
from engine.computer.habits import DUCKER, GRABBER, habits_for
from engine.computer.reading import imagine
from engine.round import Round
from engine.rules import read_rules
from engine.view import View
from tests.rounds import at_random, cards, dealt, played


def worlds_of(view, count=4000):
    return imagine(view, habits_for(view.position.rules), count, np.random.default_rng(0))


def chance_of_holding(worlds, seat, names):
    places = {divmod(KIND[card], STRIDE) for card in cards(names)}
    return (sum(HELD[worlds.holdings[seat, group], place] for group, place in places) > 0).mean()


@pytest.mark.parametrize("bottom", ["peek", "take", "hidden"])
@pytest.mark.parametrize("flip", ["table", "hand"])
@pytest.mark.parametrize("players", [2, 4, 12])
def test_every_world_agrees_with_the_view(players, flip, bottom):
    rules = read_rules({"unmatched_flip": flip, "bottom_card": bottom}, players)
    for round in at_random(rules, Random(players))[:-1:3]:
        view = View.of(round, round.position.seat)
        worlds = worlds_of(view, 30)
        hands = HELD[worlds.holdings]  # [seat, group, world, place]
        assert (round.position.held == hands.sum(axis=(1, 3)).T).all()
        for seat, hand in enumerate(hands):
            known = view.hand if seat == view.seat else round.position.shown(seat)
            assert (hand >= counts_of(known)[:, None]).all()
        everywhere = hands.sum(axis=0) + HELD[holdings_in(worlds.stock)]
        assert (everywhere == counts_of((*view.hand, *view.elsewhere))[:, None, :PLACES]).all()
        if view.bottom and bottom == "peek" and len(worlds.stock):
            assert (worlds.stock[-1] == KIND[view.bottom]).all()


def test_whoever_leaves_a_red_ace_lying_seldom_holds_a_nine():
    round = played(dealt(["KS", "QS 2S 2H 3S 3H 4S 4H 6S 7S 8S TS 5S"], "AH 2C 3C 4C", "JS", bottom="QC"))
    before = chance_of_holding(worlds_of(View.of(round, 1)), 0, "9H 9S")
    round = played(round.deal, "KS JS")
    assert chance_of_holding(worlds_of(View.of(round, 1)), 0, "9H 9S") < 0.6 * before


def test_a_grabber_is_known_by_its_play():
    rules, chance, shares = read_rules({}, 2), Random(3), []
    for _ in range(8):
        round = Round.of(at_random(rules, chance)[0].deal)
        for _ in range(38):
            points = rules.points
            round = round.after(
                max(round.legal, key=lambda move: (bool(move.takes), sum(map(points, move.pair)) or -points(move.card)))
            )
        shares.append((worlds_of(View.of(round, 1)).habits[0] == GRABBER).mean())
    assert np.mean(shares) > 0.8


def test_a_seat_that_plays_for_the_zero_is_known_by_its_play():
    def share(player):
        shares, rules = [], read_rules({}, 4)
        for seed in range(12):
            start = at_random(rules, Random(seed))[0]
            *_, (round, _) = islice(moves_of(start, [PLAYERS[player], *[PLAYERS["greedy"]] * 3], str(seed)), 26)
            shares.append((worlds_of(View.of(round, 1), 1000).habits[0] == DUCKER).mean())
        return np.mean(shares)

    assert share("ducker") > 0.2 > 0.05 > share("normal")
