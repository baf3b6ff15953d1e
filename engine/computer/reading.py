"""Where the unseen cards may be, judged from what the others played and what they left lying.

Hands are dealt at random, and each is kept in proportion to the chance that its holder would have played as they did.
A seat's habit is read in the same way, and so is the bottom card, from the play of the seat that has seen it.
"""

from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from engine.card import Cards
from engine.computer.groups import (
    ALL_STATES,
    GROUP_OF,
    HELD,
    HOLDING_OF,
    KIND,
    LAYOUT_OF,
    STATES,
    STRIDE,
    Floats,
    Ints,
    holdings_in,
    holdings_of,
    kinds_of,
    layouts_of,
    peeks,
    states_of,
)
from engine.computer.habits import DUCKER, PLANNER, Habits
from engine.move import Step
from engine.position import Position
from engine.view import View


class Worlds(NamedTuple):
    """Whole arrangements of the cards that agree with a view, one in each column."""

    holdings: Ints  # [seat, group]
    habits: Ints  # [seat]
    stock: Ints  # the kinds still face down, the next first

    def part(self, start: int, stop: int) -> "Worlds":
        return Worlds(*(each[..., start:stop] for each in self))


def no_hurry() -> bool:
    return False


def history(view: View) -> Iterator[tuple[Position, Step]]:
    """Each step so far, and the position that it was made in."""
    position = Position.opening(view.position.rules, view.opening)
    for step in view.position.steps:
        yield position, step
        position = position.after(step.move)


def bottom_known(view: View) -> Cards:
    """The bottom card, if the seat has seen it and it is still face down in the stock."""
    bottom = view.bottom_in_stock
    return (bottom,) if bottom and bottom != view.turned else ()


class Unseen:
    """The cards that a seat cannot place, and where each goes when they are laid in a column.

    The hands come first, by seat. Then comes the bottom card, if another seat has seen it, and then the stock.
    """

    def __init__(self, view: View, habits: Habits) -> None:
        self._view, self._habits, self._past = view, habits, list(history(view))
        position, rules = view.position, view.position.rules
        self._shown = [view.hand if seat == view.seat else position.shown(seat) for seat in range(rules.players)]
        placed = set(bottom_known(view)).union(*self._shown)
        self.kinds = kinds_of(card for card in view.elsewhere if card not in placed)
        ends = list(accumulate(held - len(shown) for held, shown in zip(position.held, self._shown, strict=True)))
        self.hands = [slice(start, end) for start, end in zip((0, *ends), ends, strict=False)]
        seen_by_another = rules.bottom_card == "peek" and view.seat != rules.players - 1 and len(self.kinds) > ends[-1]
        self.bottom = slice(ends[-1], ends[-1] + seen_by_another)
        self.stock = slice(self.bottom.stop, len(self.kinds))
        self.readable = [seat for seat, held in enumerate(position.held) if held and seat != view.seat]

    def known_to(self, seat: int) -> slice:
        hand = self.hands[seat]
        return slice(hand.start, self.bottom.stop) if seat == len(self.hands) - 1 else hand

    def weights(self, seat: int, cards: Ints, hurry: Callable[[], bool] = no_hurry) -> Floats | None:
        """[habit, column]: how likely it is that the seat has the habit and played as it did. None if hurried."""
        knows_bottom = self.known_to(seat) != self.hands[seat]
        bottoms = cards[self.bottom.start] if knows_bottom else None
        weights = np.outer(self._habits.PRIORS[: self._habits.count], np.ones(cards.shape[1]))
        for likelihood in _likelihoods(self._past, seat, self._holdings(seat, cards), bottoms, self._habits):
            if hurry():
                return None
            weights *= likelihood
        return weights

    def worlds(self, cards: Ints, habits: Ints) -> Worlds:
        known = np.repeat(kinds_of(bottom_known(self._view))[:, None], cards.shape[1], axis=1)
        holdings = np.stack([self._holdings(seat, cards) for seat in range(len(self.hands))])
        return Worlds(holdings, habits, np.concatenate([cards[self.stock], cards[self.bottom], known]))

    def _holdings(self, seat: int, cards: Ints) -> Ints:
        return np.asarray(holdings_in(cards[self.hands[seat]]) + holdings_of(self._shown[seat])[:, None])


def imagine(
    view: View, habits: Habits, count: int, chance: np.random.Generator, hurry: Callable[[], bool] = no_hurry
) -> Worlds | None:
    """That many worlds in no order, or None if the time ran out."""
    unseen = Unseen(view, habits)
    cards = np.repeat(unseen.kinds[:, None], count, axis=1)
    habit = np.full((len(unseen.hands), count), PLANNER, np.int8)
    drawn = 0
    for seat in unseen.readable:
        _draw(cards, unseen.known_to(seat), chance)
        if (weights := unseen.weights(seat, cards, hurry)) is None:
            return None
        habit_kept, kept = np.divmod(_resample(weights.ravel(), count, chance), count)
        cards, habit = cards.take(kept, axis=1), habit.take(kept, axis=1)
        habit[seat], drawn = habit_kept, unseen.known_to(seat).stop
    _draw(cards, slice(drawn, len(cards)), chance)
    return unseen.worlds(cards, habit)


def _draw(cards: Ints, rows: slice, chance: np.random.Generator) -> None:
    """Fills these rows at random from themselves and those below: a part of Fisher and Yates's shuffle."""
    size, count = cards.shape
    flat, columns = cards.ravel(), np.arange(count)
    for row in range(rows.start, rows.stop):
        others = chance.integers(row, size, count) * count + columns
        drawn = flat.take(others)
        flat[others] = cards[row]
        cards[row] = drawn


def _resample(weights: Floats, count: int, chance: np.random.Generator) -> Ints:
    """Evenly spaced draws, which lose fewer of the hands than independent ones."""
    edges = weights.cumsum()
    marks = (np.arange(count) + chance.random()) * (edges[-1] / count)
    return chance.permutation(np.minimum(edges.searchsorted(marks), len(edges) - 1))


def _likelihoods(
    past: list[tuple[Position, Step]], seat: int, holdings: Ints, bottoms: Ints | None, habits: Habits
) -> Iterator[Floats]:
    """[habit, world] for each card that the seat has played, going back in time from its present holdings."""
    for position, step in reversed(past):
        if step.seat != seat:
            continue
        card = holdings_of((step.move.card,))[:, None]
        if position.goes_to_hand(step):
            holdings -= card
        elif not step.turned:
            holdings += card
            states = states_of(layouts_of(position)[:, None], holdings, bottoms)
            yield _chances(position, KIND[step.move.card], states, habits)


def _chances(position: Position, kind: int, states: Ints, habits: Habits) -> Floats:
    """[habit, world]: that the seat on turn plays one given card of this kind from these states."""
    group, place = divmod(kind, STRIDE)
    width = ALL_STATES if peeks(position.rules, position.stock) else STATES
    now = np.zeros(len(GROUP_OF), np.bool_)
    now[layouts_of(position)] = True
    possible = np.flatnonzero(now.take(LAYOUT_OF[:width]))
    copies = HELD[HOLDING_OF[possible]].T
    chances: list[Floats] = []
    states, (of_card, of_group) = states.astype(np.intp), np.empty((2, width))
    for habit in range(habits.count):
        if habit == DUCKER and position.card_points(position.seat):
            chances.append(chances[PLANNER])
            continue
        scores = habits.scores(habit, position.stock, habits.actions.choices(possible, sparing=habit == DUCKER))
        draws = np.exp(np.clip(habits.KEENNESS[habit] * scores, -300, 600.0), dtype=float)
        of_card[possible], of_group[possible] = draws[place], (copies * draws).sum(axis=0)
        meant, slips = of_card.take(states[group]) / of_group.take(states).sum(axis=0), habits.SLIPS[habit]
        chances.append((1 - slips) * meant + slips / position.held[position.seat])
    return np.stack(chances)
