"""Luck: all that the seat, the deal and the turned cards added to each player's outlook.

Each term is the outlook after a chance event, less its mean over all that could have come instead. So it averages
zero whoever plays, and however wrong the outlook is; a better outlook only leaves less chance in the rest of the net.
"""

from functools import lru_cache

import numpy as np

from engine.computer.actions import Actions
from engine.computer.groups import GROUPS, HOLDINGS, Floats, Ints, holdings_of, kinds_of, layouts_of
from engine.computer.playouts import Playouts
from engine.deal import Deal
from engine.errors import Invalid
from engine.liability import liabilities
from engine.review.outlook import Cells, expected_nets, prospects
from engine.round import Round

_actions_for = lru_cache(maxsize=3)(Actions)


def luck(round: Round) -> tuple[float, ...]:
    """By seat, in points of net. What is left of the net is skill."""
    if not round.position.finished:
        raise Invalid("a round's luck is told only when it is finished")
    actions = _actions_for(round.rules)
    return tuple((_of_the_deal(round.deal, actions) + _of_the_stock(round, actions)).tolist())


def _of_the_deal(deal: Deal, actions: Actions) -> Floats:
    """The mean to be taken off is zero: the outlooks sum to that, and a player is as often in one seat as another."""
    rules, playouts = deal.rules, Playouts.dealt(actions, kinds_of(deal.deck)[:, None])
    to_come = prospects(rules, Cells.of(playouts, 0)).sum(axis=2, keepdims=True)
    return expected_nets(rules, playouts.points, playouts.payments(), to_come, len(playouts.stock))[:, 0]


def _of_the_stock(round: Round, actions: Actions) -> Floats:
    rules = round.rules
    liable = [liability.seat for liability in liabilities(round)]
    # The bottom card belongs to the deal, as the last seat may have seen it.
    turnings = (before for before, _ in round.history() if before.turned and len(before.stock) > 2)
    turns = [_after_each_card(before, actions, liable) for before in turnings]
    # The network is asked once for the whole round, which is much quicker than once for each turn.
    judged = prospects(rules, Cells(*map(np.hstack, zip(*(cells for _, cells, _ in turns), strict=True))))
    total, first = np.zeros(rules.players), 0
    for playouts, cells, alike in turns:
        count = len(alike) // GROUPS
        to_come = judged[..., first + alike].reshape(2, rules.players, GROUPS, count).sum(axis=2)
        nets = expected_nets(rules, playouts.points, playouts.payments(), to_come, count)
        total, first = total + nets[:, 0] - nets.mean(axis=1), first + len(cells.layouts)
    return total


def _after_each_card(round: Round, actions: Actions, liable: list[int]) -> tuple[Playouts, Cells, Ints]:
    """Each card of the stock but the bottom one, turned now: the rounds, their distinct cells, and which each is."""
    rules, position, stock = round.rules, round.position, kinds_of(round.stock)
    cards = stock[:-1]
    count, seats = len(cards), range(rules.players)

    def spread(values: object) -> Ints:
        return np.repeat(np.array(values)[..., None], count, axis=-1)

    holder = next((step.seat for step in position.steps if position.double_red_five(step.move)), -1)
    paying = spread([holder >= 0 and seat in liable for seat in seats]).astype(np.bool_)
    playouts = Playouts(
        actions,
        spread(layouts_of(position)),
        spread([holdings_of(hand) for hand in round.hands]),
        np.vstack([cards, spread(stock[1:])]),  # of the cards below, only their number and the last are looked at
        spread([position.card_points(seat) for seat in seats]),
        spread(holder),
        paying,
        paying,
    )
    playouts.turn(position.seat)
    cells = Cells.of(playouts, (position.seat + 1) % rules.players)
    # A card changes only its own group, so most cells are alike: the layout, or else the turner's holding, tells.
    keys = cells.layouts * HOLDINGS + cells.holdings[position.seat]
    _, firsts, alike = np.unique(keys, return_index=True, return_inverse=True)
    return playouts, Cells(*(each[..., firsts] for each in cells)), alike
