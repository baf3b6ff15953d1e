"""What a card of each kind does in each layout, under one set of rules.

An *action* is STRIDE × a layout + the place of a card. With a choice, the card takes the richest that it can.
"""

import numpy as np

from engine.computer.groups import (
    ACES,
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
    Ints,
    points_of,
    states_of,
)
from engine.rules import Rules

_RED = 0  # the place of a group's red cards, or of its lower rank's
_EXCUSES = (1, 2, 4)  # the places, among the aces, of the black aces and the red 9s


class Actions:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        group, place = GROUP_OF[:, None], np.arange(STRIDE)
        points = points_of(rules)[GROUP_OF]
        taken = np.where(LAYOUT_AFTER >= 0, points[:, None, : NOTHING + 1], -1).argmax(axis=2)
        after = np.take_along_axis(LAYOUT_AFTER, taken[:, :, None], axis=2)[:, :, 0].astype(np.int32)
        takes = (after >= 0) & (taken != NOTHING)
        three, lying = THREE_LIE[:, None], (ON_TABLE * points[:, :PLACES]).sum(axis=1, keepdims=True, dtype=np.int32)
        card_points = takes * (points + np.where(three, lying, np.take_along_axis(points, taken, axis=1)))
        double = takes & ~three & (group == FIVES) & (place == _RED) & (taken == _RED)

        # By action.
        self.layout_after = after.ravel()
        self.takes = takes.ravel()
        self.card_points = card_points.ravel()
        self.double_red_five = double.ravel()
        self.excuses = (takes & (group == ACES) & (np.isin(place, _EXCUSES) | np.isin(taken, _EXCUSES))).ravel()

        # By [place, state].
        self.held = np.ascontiguousarray(HELD.astype(np.int8)[HOLDING_OF].T)
        actions = LAYOUT_OF * STRIDE + place[:PLACES, None]
        self.state_after: Ints = states_of(
            np.where(self.held, self.layout_after[actions], 0), np.where(self.held, HOLDING_OF - UNIT[:PLACES, None], 0)
        )
        prize = rules.double_red_five * (rules.players - 1)
        self.gain = (self.card_points + prize * self.double_red_five)[actions].astype(np.float32)
        self.laid = (~takes * (points + 1)).ravel()[actions].astype(np.float32)  # 0 if it takes, else 1 + its points
