"""Where the unseen cards may be, judged from what the others played and what they left lying.

Hands are dealt at random, and each is kept in proportion to the chance that its holder would have played as they did.
Whether a seat is a grabber or a planner is read in the same way.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from engine.computer.groups import (
    GROUPS,
    HELD,
    HOLDINGS,
    KIND,
    STRIDE,
    TO_COME,
    Floats,
    Ints,
    holdings_in,
    holdings_of,
    kinds_of,
    layouts_of,
    states_of,
)
from engine.computer.habits import PLANNER, Habits
from engine.move import Step
from engine.position import Position
from engine.view import View

# By habit: how strongly a point more draws the choice, and how often a card is played for no reason at all.
KEENNESS = np.array([3.0, 1.3], np.float32)[:, None, None]
SLIPS = np.array([0.03, 0.05], np.float32)[:, None]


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


def imagine(
    view: View, habits: Habits, count: int, chance: np.random.Generator, hurry: Callable[[], bool] = no_hurry
) -> Worlds | None:
    """That many worlds in no order, or None if the time ran out."""
    position, past = view.position, list(history(view))
    seats = range(position.rules.players)
    shown = [view.hand if seat == view.seat else position.shown(seat) for seat in seats]
    # The bottom card is in the stock unless it was taken, or has been turned.
    face_down = position.stock - bool(view.turned)
    bottom = (view.bottom,) if view.bottom and face_down and position.rules.bottom_card == "peek" else ()
    placed = set(bottom).union(*shown)
    unseen = np.repeat(kinds_of(card for card in view.elsewhere if card not in placed)[:, None], count, axis=1)
    habit = np.full((len(seats), count), PLANNER, np.int8)
    hands: dict[int, slice] = {}
    dealt = 0
    for seat in seats:
        hands[seat] = hand = slice(dealt, dealt + position.held[seat] - len(shown[seat]))
        dealt = hand.stop
        if seat == view.seat or not position.held[seat]:
            continue
        _draw(unseen, hand, chance)
        holdings = holdings_in(unseen[hand]) + holdings_of(shown[seat])[:, None]
        weights = np.ones((2, count))
        for likelihood in _likelihoods(past, seat, holdings, habits):
            if hurry():
                return None
            weights *= likelihood
        habit_kept, kept = np.divmod(_resample(weights.ravel(), count, chance), count)
        unseen, habit = unseen.take(kept, axis=1), habit.take(kept, axis=1)
        habit[seat] = habit_kept
    _draw(unseen, slice(dealt, len(unseen)), chance)
    return Worlds(
        np.stack([holdings_in(unseen[hands[seat]]) + holdings_of(shown[seat])[:, None] for seat in seats]),
        habit,
        np.concatenate([unseen[dealt:], np.repeat(kinds_of(bottom)[:, None], count, axis=1)]),
    )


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


def _likelihoods(past: list[tuple[Position, Step]], seat: int, holdings: Ints, habits: Habits) -> Iterator[Floats]:
    """[habit, world] for each card that the seat has played, going back in time from its present holdings."""
    cells = holdings + np.arange(GROUPS)[:, None] * HOLDINGS
    for position, step in reversed(past):
        if step.seat != seat:
            continue
        card = (step.move.card,)
        if position.goes_to_hand(step):
            cells -= holdings_of(card)[:, None]
        elif not step.turned:
            cells += holdings_of(card)[:, None]
            group, place = divmod(KIND[step.move.card], STRIDE)
            draws = _draws(position, habits)
            chosen = draws[:, place].take(cells[group], axis=1)
            total = np.stack([each.take(cells).sum(axis=0) for each in draws.sum(axis=1)])
            slip = HELD[:, place].take(cells[group] - group * HOLDINGS) / position.held[seat]
            # Holding two of a kind doubles the chance of playing that kind, but not of playing this very card.
            yield ((1 - SLIPS) * chosen / total + SLIPS * slip) / (slip * position.held[seat])


def _draws(position: Position, habits: Habits) -> Floats:
    """[habit, place, group × holding]: how strongly the cards of each kind draw the choice, all of them together."""
    layouts = layouts_of(position)
    groups, holdings = np.nonzero((TO_COME[layouts][:, None] >= HELD).all(axis=2))
    scores = habits.scores(position.stock, states_of(layouts[groups], holdings))
    draws = np.zeros((*scores.shape[:2], GROUPS * HOLDINGS))
    draws[:, :, groups * HOLDINGS + holdings] = HELD[holdings].T * np.exp(
        np.clip(KEENNESS * scores, -300, 600.0), dtype=float
    )
    return draws
