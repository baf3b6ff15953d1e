"""Three quick ways of playing, each a score for every card in every state. The expert imagines players with them.

- A *grabber* takes the most points now, else lays its cheapest card.
- A *planner* plays by the value tables.
- A *ducker* plays to take no points at all, for the zero.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import chain

import numpy as np

from engine.computer.actions import Actions
from engine.computer.groups import NOTHING, PLACES, STATES, STRIDE, Floats, Ints
from engine.computer.tables import EVERY_STATE, GROUP_OF_STATE, STOCKS, ducking_table, worth
from engine.rules import Rules

GRABBER, PLANNER, DUCKER = range(3)

# A pick is a card's score above its kind in one integer, so that the greatest of a hand's ten names the card to play.
KIND_BITS = 7
KIND_MASK = (1 << KIND_BITS) - 1
_STEPS = 64
PICK_POINT = _STEPS << KIND_BITS
_KINDS = (GROUP_OF_STATE * STRIDE + np.arange(PLACES)[:, None]).astype(np.int32)
_NO_CARD = -(1 << 30) + NOTHING


def picks_of(actions: Actions, scores: Floats) -> Ints:
    """[state], from scores by [place, state]."""
    picks = (scores * _STEPS).astype(np.int32) << KIND_BITS | _KINDS
    return np.asarray(np.where(actions.held, picks, np.int32(_NO_CARD)).max(axis=0))


def grabbing(actions: Actions) -> Floats:
    return np.asarray(actions.gain - actions.laid)


def planning(actions: Actions, worth: Floats) -> Floats:
    return np.asarray(actions.gain + worth.take(actions.state_after) - worth)


def ducking(actions: Actions, log_chance: Floats) -> Floats:
    return np.asarray(10 * (log_chance.take(actions.state_after) - log_chance) - 100 * np.sign(actions.gain))


def _in_pieces(table: Callable[[Rules, Ints], Floats], rules: Rules) -> Floats:
    """A whole table, drawn a piece at a time, as the process would keep the memory that one go needs."""
    whole = np.empty((STOCKS, STATES), np.float32)
    for start in range(0, STATES, 1024):
        whole[:, start : start + 1024] = table(rules, EVERY_STATE[start : start + 1024])
    return whole


class Habits:
    def __init__(self, rules: Rules) -> None:
        self.actions = actions = Actions(rules)
        self._worth = _in_pieces(worth, rules)
        self._grabbing = grabbing(actions)
        # One row for the grabber, then one for each size of the stock for the planner, and so for the ducker.
        ducks = _in_pieces(ducking_table, rules) if "zero" in rules.stakes else ()
        self._picks = np.empty((1 + STOCKS + len(ducks), STATES), np.int32)
        rows = chain(
            [self._grabbing], (planning(actions, row) for row in self._worth), (ducking(actions, row) for row in ducks)
        )
        for picks, scores in zip(self._picks, rows, strict=True):
            picks[:] = picks_of(actions, scores)

    def picks(self, stock: int, states: Ints, habits: Ints) -> Ints:
        """[group, world]: each group's best card, for a seat with its own habit in each world."""
        starts = np.array([0, 1 + stock, 1 + STOCKS + stock], np.int32) * STATES
        return np.asarray(self._picks.ravel().take(states + starts.take(habits)))

    def scores(self, stock: int, states: Ints) -> Floats:
        """[grabber or planner, place, state], for a few states."""
        actions, worth = self.actions, self._worth[stock]
        planned = actions.gain[:, states] + worth.take(actions.state_after[:, states]) - worth.take(states)
        return np.stack([self._grabbing[:, states], planned])


@lru_cache(maxsize=3)  # some 4 MB each
def habits_for(rules: Rules) -> Habits:
    return Habits(rules)
