"""What a card of each kind does in each layout, under one set of rules.

An *action* is STRIDE × a layout + the place of a card. With a choice, the card takes the richest that it can.
With SPARING added, it makes a pair that is worth nothing if it can, as a seat does that plays for the zero.
"""

from typing import NamedTuple

import numpy as np

from engine.computer.groups import (
    ACES,
    BOTTOM_OF,
    FIVES,
    GROUP_OF,
    HELD,
    HOLDING_OF,
    LAYOUT_AFTER,
    LAYOUT_OF,
    NOTHING,
    ON_TABLE,
    PLACES,
    STRIDE,
    THREE_LIE,
    UNIT,
    WITH_BOTTOM,
    Bools,
    Floats,
    Ints,
    points_of,
    states_of,
)
from engine.rules import Rules

SPARING = len(GROUP_OF) * STRIDE

_RED = 0  # the place of a group's red cards, or of its lower rank's
_EXCUSES = (1, 2, 4)  # the places, among the aces, of the black aces and the red 9s


class Choices(NamedTuple):
    """What a seat can play in some states. All but the states are by [place, state]."""

    states: Ints
    held: Bools
    after: Ints
    gain: Floats  # card points, and the prize for a double red five
    laid: Floats  # 0 if the card takes, else 1 + its points


class Actions:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        group, place = GROUP_OF[:, None], np.arange(STRIDE)
        points = points_of(rules)[GROUP_OF]
        pairs = np.where(LAYOUT_AFTER >= 0, points[:, :, None] + points[:, None, : NOTHING + 1], -1)
        taken = np.stack([pairs.argmax(axis=2), np.where(pairs == 0, 1000, pairs).argmax(axis=2)])
        after = np.take_along_axis(LAYOUT_AFTER[None], taken[..., None], axis=3)[..., 0].astype(np.int32)
        takes = (after >= 0) & (taken != NOTHING)
        three, lying = THREE_LIE[:, None], (ON_TABLE * points[:, :PLACES]).sum(axis=1, keepdims=True, dtype=np.int32)
        card_points = takes * (points + np.where(three, lying, np.take_along_axis(points[None], taken, axis=2)))
        double = takes & ~three & (group == FIVES) & (place == _RED) & (taken == _RED)

        # By action.
        self.layout_after = after.ravel()
        self.takes = takes.ravel()
        self.card_points = card_points.ravel()
        self.double_red_five = double.ravel()
        self.excuses = (takes & (group == ACES) & (np.isin(place, _EXCUSES) | np.isin(taken, _EXCUSES))).ravel()
        self._gain = (card_points + rules.double_red_five * (rules.players - 1) * double).astype(np.float32).ravel()
        self._laid = (~takes * (points + 1)).astype(np.float32).ravel()

    def choices(self, states: Ints, sparing: bool = False) -> Choices:
        holdings = HOLDING_OF[states]
        held = np.ascontiguousarray(HELD[holdings].T > 0)
        actions = LAYOUT_OF[states] * STRIDE + np.arange(PLACES, dtype=np.int32)[:, None] + SPARING * sparing
        plain = states_of(held * self.layout_after.take(actions), held * (holdings - UNIT[:PLACES, None]))
        after = WITH_BOTTOM[BOTTOM_OF[states], plain]
        return Choices(states, held, after, self._gain.take(actions), self._laid.take(actions))
