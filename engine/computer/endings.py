"""Endings, played out in every world that there is instead of a sample.

The others play by their habits. The seat itself plays each of its later cards as well as it can on what it will have
seen by then, so it gives the same card in all worlds that look alike to it.
"""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, factorial, prod

import numpy as np

from engine.computer.groups import CARDS_OF, HELD, NOTHING, STRIDE, Floats, Ints
from engine.computer.habits import KIND_BITS, PLANNER, Habits
from engine.computer.outcomes import Line, playouts_from, resume, starts_of
from engine.computer.playouts import Playouts
from engine.computer.reading import Unseen, Worlds, no_hurry
from engine.move import Move
from engine.view import View

_MIX = 1_000_003  # all that a seat has seen is kept as one hash


def size_of(view: View, unseen: Unseen) -> int:
    """Roughly the work: the worlds, times the orders in which the seat can play its cards, times the turns."""
    position, rules = view.position, view.position.rules
    alike = len(unseen.kinds) - len(set(unseen.kinds))
    worlds = factorial(len(unseen.kinds)) // prod(factorial(hand.stop - hand.start) for hand in unseen.hands)
    cards, turns = len(view.hand), rules.players**2
    if rules.unmatched_flip == "hand":
        cards, turns = cards + ceil(position.stock / rules.players), 2 * turns
    return max(1, worlds >> alike) * factorial(max(2, cards)) * turns // 2


def every_world(unseen: Unseen) -> tuple[Worlds, Floats]:
    """Each arrangement of the kinds once, with its chance. A seat has the habit that is likeliest with that hand."""
    cards, weights = np.sort(unseen.kinds)[:, None], np.ones(1)
    for rows in (*unseen.hands, unseen.bottom):
        for row in range(rows.start, rows.stop):
            cards, ways, parents = _each_kind_at(cards, row, in_order=row > rows.start)
            weights = weights[parents] * ways
    habits = np.full((len(unseen.hands), len(weights)), PLANNER, np.int8)
    for seat in unseen.readable:
        by_habit = unseen.weights(seat, cards)
        assert by_habit is not None
        habits[seat], weights = by_habit.argmax(axis=0), weights * by_habit.sum(axis=0)
    for row in range(unseen.stock.start, unseen.stock.stop - 1):
        cards, ways, parents = _each_kind_at(cards, row, in_order=False)
        weights, habits = weights[parents] * ways, habits[:, parents]
    return unseen.worlds(cards, habits), weights / weights.sum()


def _each_kind_at(cards: Ints, row: int, in_order: bool) -> tuple[Ints, Floats, Ints]:
    """A column for each kind that can come up from the sorted cards below, in how many ways, and from which column."""
    below = cards[row:]
    same_as_next = np.vstack([below[:-1] == below[1:], np.zeros_like(below[:1], np.bool_)])
    # The order within a hand does not matter, so only one order of it is listed.
    offsets, parents = np.nonzero(~np.roll(same_as_next, 1, axis=0) & ((below >= cards[row - 1]) | (not in_order)))
    kinds, cards = below[offsets, parents], cards.take(parents, axis=1)
    cards[row + 1 :] = np.where(np.arange(len(below) - 1)[:, None] < offsets, cards[row:-1], cards[row + 1 :])
    cards[row] = kinds
    return cards, (1 + same_as_next[offsets, parents]) / (1 + in_order * (kinds == cards[row - 1])), parents


def solve(
    view: View,
    moves: Sequence[Move],
    worlds: Worlds,
    weights: Floats,
    habits: Habits,
    hurry: Callable[[], bool] = no_hurry,
) -> dict[Move, float] | None:
    """Each move's expected net, or None if the time ran out."""
    # The next card of the stock is seen before the seat chooses again, so its kinds can be taken one at a time.
    first = worlds.stock[0] if len(worlds.stock) else np.zeros(len(weights))
    nets = dict.fromkeys(moves, 0.0)
    starts = starts_of(view, [Line(move) for move in moves])
    for kind in np.unique(first):
        some = Worlds(*(each.compress(first == kind, axis=-1) for each in worlds))
        for move, start in zip(moves, starts, strict=True):
            if hurry():
                return None
            playouts, chances = playouts_from(view.seat, [start], some, habits), weights[first == kind]
            ducks = np.full(len(chances), "zero" in view.position.rules.stakes)
            turns, seen = resume(playouts, start.position, ducks), np.zeros(len(chances), np.int64)
            nets[move] += float(chances @ _best_nets(view.seat, playouts, turns, habits, some.habits, seen, chances))
    return nets


def _best_nets(
    seat: int, playouts: Playouts, turns: Iterator[int], habits: Habits, habit: Ints, seen: Ints, weights: Floats
) -> Floats:
    """[world]"""
    for mover in turns:
        if mover == seat and len((options := _options(playouts.holdings[seat]))[0]) > len(seen):
            break
        seen = seen * _MIX + (playouts.stock[0] if len(playouts.stock) else 0)
        seen = seen * _MIX + habits.take_turn(playouts, mover, habit[mover])
    else:
        return np.asarray(playouts.nets()[seat])

    # Every card is tried in every world, and then the worlds that look alike agree on the best.
    kinds, worlds = options
    plans, plan = np.unique(np.unique(seen, return_inverse=True)[1][worlds] << KIND_BITS | kinds, return_inverse=True)
    tried, ducks = playouts.take(worlds), np.full(len(kinds), "zero" in playouts.actions.rules.stakes)
    seen = plan * _MIX + (tried.stock[0] if len(tried.stock) else 0)
    tried.play(seat, kinds, ducks)
    tried.turn(seat, ducks)
    turns = tried.turns((seat + 1) % len(habit))
    nets = _best_nets(seat, tried, turns, habits, habit[:, worlds], seen, weights[worlds])
    ranked = np.lexsort((np.bincount(plan, nets * weights[worlds]), plans >> KIND_BITS))
    best = np.zeros(len(plans), np.bool_)
    best[ranked[np.diff(plans[ranked] >> KIND_BITS, append=-1) != 0]] = True
    return np.asarray(np.bincount(worlds, nets * best[plan], len(weights)), float)


def _options(holdings: Ints) -> tuple[Ints, Ints]:
    """Each kind that a hand holds, or NOTHING for an empty one, with its world."""
    groups = np.flatnonzero(holdings.any(axis=1))
    kinds = [kind for kind in CARDS_OF if kind // STRIDE in groups]
    holds = [HELD[:, kind % STRIDE].take(holdings[kind // STRIDE]) > 0 for kind in kinds]
    options, worlds = np.nonzero([*holds, ~holdings.any(axis=0)])
    return np.array([*kinds, NOTHING])[options], worlds
