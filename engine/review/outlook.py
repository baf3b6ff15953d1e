"""What each seat can expect between two turns, judged with every hand and the bottom card in sight.

Like the expert's tables it is a sum over the pairing groups. `training/train_outlook.py` makes the networks.
"""

from typing import NamedTuple

import numpy as np

from engine.computer.groups import GROUP_OF, HELD, JOKER_GROUP, ON_TABLE, PLACES, STRIDE, TO_COME, UNIT, Floats, Ints
from engine.computer.network import outputs, read_networks
from engine.computer.playouts import Playouts
from engine.computer.tables import group_inputs, log_chance_of
from engine.rules import Rules
from engine.settlement import DOUBLING_NET, STAKE

_NETWORKS = read_networks("outlook")
_COUNTED = np.hstack([HELD > 0, HELD > 1]).astype(np.float32)  # [holding, input]
_TABLE, _TO_COME = ON_TABLE @ UNIT[:PLACES], TO_COME @ UNIT[:PLACES]  # written as holdings

# The ways in which four scores may yet move, in equal and opposite pairs that sum to zero over the seats.
_SWINGS = np.random.default_rng(0).standard_normal((4, 16, 1))
_SWINGS = np.hstack([_SWINGS, -_SWINGS]) - np.hstack([_SWINGS, -_SWINGS]).mean(axis=0)
_SPREAD = 5.5 / 280  # of the deck's points, for each square root of a card in the stock


class Cells(NamedTuple):
    """Groups to be judged, from any rounds and moments. The last axis of every array is the cell."""

    layouts: Ints
    holdings: Ints  # [seat]
    bottom: Ints  # the last card of the stock as a holding, where it is of this group
    stock: Ints
    mover: Ints

    @staticmethod
    def of(playouts: Playouts, mover: int) -> "Cells":
        """In the order [group, round]."""
        layouts, stock = playouts.layouts.flatten(), playouts.stock
        bottom = np.zeros_like(playouts.layouts)
        if len(stock):
            bottom[stock[-1] // STRIDE, np.arange(bottom.shape[1])] = UNIT[stock[-1] % STRIDE]
        holdings = playouts.holdings.reshape(-1, len(layouts)).copy()
        return Cells(layouts, holdings, bottom.ravel(), np.full_like(layouts, len(stock)), np.full_like(layouts, mover))


def network_name(rules: Rules) -> str:
    return str(min(rules.players, 6))


def inputs_of(rules: Rules, cells: Cells) -> tuple[Floats, Floats]:
    """[seat × cell, input], and the points that one unit of output stands for in each cell."""
    players, (layouts, holdings, bottom, stock, mover) = rules.players, cells
    wait = (np.arange(players)[:, None] - mover) % players  # turns before the seat's own
    in_turn = np.take_along_axis(holdings, (np.arange(players)[:, None] + mover) % players, axis=0)
    earlier = np.take_along_axis(in_turn.cumsum(axis=0), wait, axis=0) - holdings
    in_hands = holdings.sum(axis=0)
    counts = (
        holdings,
        earlier,
        in_hands - holdings - earlier,
        np.roll(holdings, -1, axis=0),
        _TABLE[layouts],
        _TO_COME[layouts] - in_hands - bottom,
    )
    turned = (stock - wait + players - 1) // players  # how many of the stock's cards the seat will turn
    moment = (
        stock / 12,
        2 / (stock + 1),
        turned / np.maximum(stock, 1),
        (stock - 1) % players == wait,
        wait == 0,
        wait / players,
        4 / players,
        rules.unmatched_flip == "hand",
        "liability" in rules.stakes,
    )
    by_group, scale = group_inputs(rules)
    groups = GROUP_OF[layouts]
    parts = [*(_COUNTED.take(each, axis=0) for each in counts), _COUNTED[bottom, :PLACES], by_group[groups]]
    parts += [np.asarray(each, np.float32)[..., None] for each in moment]
    inputs = np.concatenate([np.broadcast_to(part, (*wait.shape, part.shape[-1])) for part in parts], axis=2)
    return inputs.reshape(wait.size, -1), scale[groups]


def prospects(rules: Rules, cells: Cells) -> Floats:
    """[2, seat, cell]: the points still to come from the group, and the logarithm of the chance of none."""
    inputs, scale = inputs_of(rules, cells)
    points, log_odds = outputs(_NETWORKS[network_name(rules)], inputs).T.reshape(2, rules.players, -1)
    in_play = rules.jokers | (GROUP_OF[cells.layouts] != JOKER_GROUP)
    return np.asarray(np.stack([points * scale, log_chance_of(log_odds)]) * in_play)


def expected_nets(rules: Rules, points: Ints, payments: Floats, to_come: Floats, stock: int) -> Floats:
    """[seat, case], from the card points and payments so far and the prospects summed over the groups."""
    scores = points + payments + to_come[0].astype(float)
    nets = scores - scores.mean(axis=0)
    if "doubling" in rules.stakes:
        ends = nets[:, None] + _SWINGS * _SPREAD * rules.deck_points * np.sqrt(stock)
        nets = (ends * (1 + (ends.max(axis=0) >= DOUBLING_NET))).mean(axis=1)
    if "zero" in rules.stakes:
        zero = (points == 0) * np.exp(to_come[1], dtype=float)
        nets = nets * (1 - zero).prod(axis=0) + STAKE * (rules.players * zero - zero.sum(axis=0))
    return np.asarray(nets)
