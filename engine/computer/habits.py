"""Three quick ways of playing, each a score for every card in every state. The expert imagines players with them.

- A *grabber* takes the most points now, else lays its cheapest card.
- A *planner* plays by the value tables.
- A *ducker* plays to take no points at all, for the zero.
"""

from functools import lru_cache

import numpy as np

from engine.computer.actions import Actions
from engine.computer.groups import NOTHING, PLACES, STATES, STRIDE, Floats, Ints
from engine.computer.tables import GROUP_OF_STATE, STOCKS, ducking_table, worth
from engine.rules import Rules

GRABBER, PLANNER, DUCKER = range(3)

# A pick is a card's score above its kind in one integer, so that the greatest of a hand's nine names the card to play.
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


class Habits:
    def __init__(self, rules: Rules) -> None:
        self.actions = actions = Actions(rules)
        self._worth = worth(rules)
        self._grabbing = grabbing(actions)
        self._picks = np.empty((STOCKS, 2 + ("zero" in rules.stakes), STATES), np.int32)
        self._picks[:, GRABBER] = picks_of(actions, self._grabbing)
        self._picks[:, PLANNER] = [picks_of(actions, planning(actions, row)) for row in self._worth]
        if "zero" in rules.stakes:
            self._picks[:, DUCKER] = [picks_of(actions, ducking(actions, row)) for row in ducking_table(rules)]

    def picks(self, stock: int, states: Ints, habits: Ints) -> Ints:
        """[group, world]: each group's best card, for a seat with its own habit in each world."""
        return np.asarray(self._picks[stock].ravel().take(states + habits * STATES))

    def scores(self, stock: int, states: Ints) -> Floats:
        """[grabber or planner, place, state], for a few states."""
        actions, worth = self.actions, self._worth[stock]
        planned = actions.gain[:, states] + worth.take(actions.state_after[:, states]) - worth.take(states)
        return np.stack([self._grabbing[:, states], planned])


@lru_cache(maxsize=4)  # some 3 MB each
def habits_for(rules: Rules) -> Habits:
    return Habits(rules)
