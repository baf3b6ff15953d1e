"""The expert's endings, held to a plain brute force over real cards."""

from collections import defaultdict
from itertools import permutations
from random import Random

import numpy as np
import pytest

from engine import computer
from engine.computer import expert
from engine.computer.groups import KIND, kinds_of
from engine.computer.habits import KIND_MASK, habits_for
from engine.computer.reading import Unseen, bottom_known
from engine.deal import Deal
from engine.round import Round
from engine.rules import read_rules
from engine.settlement import settle
from engine.view import View
from tests.rounds import at_random


def every_round(round):
    """The round with its hidden cards in each order, how likely that is, and the others' habits in it."""
    view = View.of(round, round.position.seat)
    unseen = Unseen(view, habits_for(round.rules))
    known = {*view.hand, view.turned, *bottom_known(view), *(move.card for move in round.moves)}
    hidden = [
        card for cards in (*round.hands, round.stock[-1:], round.stock[:-1]) for card in cards if card not in known
    ]
    orders = list(permutations(hidden))
    by_seat = {seat: unseen.weights(seat, np.column_stack(list(map(kinds_of, orders)))) for seat in unseen.readable}
    for index, order in enumerate(orders):
        swap = dict(zip(hidden, order, strict=True))
        deck, *hands = (tuple(swap.get(card, card) for card in cards) for cards in (round.deal.deck, *round.hands))
        yield (
            Round(Deal(round.rules, deck), tuple(hands), round.position),
            np.prod([weights[:, index].sum() for weights in by_seat.values()]),
            {seat: weights[:, index].argmax() for seat, weights in by_seat.items()},
        )


def by_habit(round, habits):
    view, card = View.of(round, round.position.seat), round.turned
    if not card and len(view.hand) == 1:
        card = view.hand[0]
    elif not card:
        picks = habits_for(round.rules).picks(len(round.stock), expert.states_in(view), habits[view.seat])
        card = next(card for card in view.hand if KIND[card] == picks.max() & KIND_MASK)
    return min(round.position.moves_of(card), key=lambda move: (-round.position.worth(move), KIND.get(move.takes)))


def total_after(move, worlds, seat):
    """The sum of net times likelihood, if the seat goes on as well as it can on what it sees."""
    total, alike = 0, defaultdict(list)
    for round, weight, habits in worlds:
        round = round.after(move)
        while not round.position.finished and round.position.seat != seat:
            round = round.after(by_habit(round, habits))
        if round.position.finished:
            total += weight * settle(round).net[seat]
        else:
            alike[round.moves, round.turned].append((round, weight, habits))
    return total + sum(max(total_after(move, some, seat) for move in some[0][0].legal) for some in alike.values())


@pytest.mark.parametrize(
    ("players", "options", "left"),
    [
        (2, {}, 8),
        (2, {}, 7),
        (2, {}, 10),
        (2, {"preset": "mainland"}, 6),
        (2, {"preset": "casual"}, 6),
        (3, {"preset": "formal"}, 8),
        (4, {"preset": "spade", "bottom_card": "take"}, 6),
    ],
    ids=str,
)
def test_a_small_ending_is_valued_as_by_brute_force(players, options, left):
    rules = read_rules(options, players)
    for seed in range(1 if left >= 8 else 3):
        round = at_random(rules, Random(seed))[-1 - left]
        worlds, view = list(every_round(round)), View.of(round, round.position.seat)
        likelihood = sum(weight for _, weight, _ in worlds)
        wanted = {move: total_after(move, worlds, view.seat) / likelihood for move in view.legal}
        assert computer.values(view) == pytest.approx(wanted, abs=1e-3)
