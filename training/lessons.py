"""What the tables are taught from: rounds that fork at a close choice, and rounds played for the zero."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.computer.groups import ALL_STATES, GROUPS, PLACES, STRIDE, Bools, Floats, Ints, locate
from engine.computer.habits import DUCKER, GRABBER, PLANNER, Habits
from engine.computer.outcomes import whims_of
from engine.computer.playouts import Playouts, shuffled_decks
from engine.computer.tables import EVERY_STATE
from engine.rules import Rules

ROUNDS = 8000  # in a batch
CLOSE = 0.012  # of the deck's points: how far behind a card may be and still be tried
TRACE = 0.7  # the λ of TD(λ)


class Lessons(NamedTuple):
    """The last axis of every array is the lesson."""

    rules: Rules
    stock: Ints
    states: Ints  # [term]; the table's values for them are added and taken away by turns
    wanted: Floats


def _seated(one: int, rivals: Sequence[int], playouts: Playouts, chance: np.random.Generator) -> tuple[Ints, Ints]:
    """The habits by [seat, round], and the seat in each round that has the one habit for sure."""
    habit, rounds = chance.choice(rivals, playouts.points.shape), np.arange(playouts.points.shape[1])
    habit[rounds % len(habit), rounds] = one
    return habit, rounds % len(habit)


def forks(habits: Habits, rivals: Sequence[int], chance: np.random.Generator) -> Lessons:
    """A planner's best card and a close one are both played to the end, with the same deck and among these habits."""
    rules, every = habits.actions.rules, habits.actions.choices(EVERY_STATE)
    playouts = Playouts.dealt(habits.actions, shuffled_decks(rules, ROUNDS, chance))
    habit, _ = _seated(PLANNER, rivals, playouts, chance)
    whims, parts = whims_of(habit.shape[1], chance), []
    for seat in playouts.turns():
        stock, states = len(playouts.stock), playouts.states(seat)
        best, _ = habits.pick(playouts, seat, habit[seat], whims)
        other, is_close = _runner_up(habits, stock, states, best, chance)
        rounds = np.flatnonzero(is_close & (habit[seat] == PLANNER))
        fork, fork_habit, fork_whims = playouts.take(rounds), habit.take(rounds, axis=1), whims.take(rounds, axis=1)
        fork.play(seat, other[rounds])
        fork.turn(seat)
        for mover in fork.turns((seat + 1) % rules.players):
            habits.take_turn(fork, mover, fork_habit[mover], fork_whims)
        one, two = ((kinds[rounds] % STRIDE, states[kinds[rounds] // STRIDE, rounds]) for kinds in (best, other))
        terms = np.stack([every.after[one], one[1], two[1], every.after[two]])
        beside = every.gain[one] - every.gain[two] + fork.nets()[seat]
        parts.append((np.full(len(rounds), stock), terms, np.full(len(rounds), seat), rounds, beside))
        habits.take_turn(playouts, seat, habit[seat], whims)
    stocks, terms, seats, rounds, beside = (np.concatenate(each, axis=-1) for each in zip(*parts, strict=True))
    return Lessons(rules, stocks, terms, playouts.nets()[seats, rounds] - beside)


def _runner_up(habits: Habits, stock: int, states: Ints, best: Ints, chance: np.random.Generator) -> tuple[Ints, Bools]:
    """[round]: another kind of card, drawn by its score with noise, and whether it is close to the best."""
    met = habits.actions.choices(np.flatnonzero(np.bincount(states.ravel())))
    scores = np.empty((ALL_STATES, PLACES), np.float32)
    scores[met.states] = np.where(met.held, habits.scores(PLANNER, stock, met), -np.inf).T
    offered, rounds = scores.take(states.T, axis=0).reshape(len(best), -1), np.arange(len(best))
    best_at, close = best // STRIDE * PLACES + best % STRIDE, CLOSE * habits.actions.rules.deck_points
    top, offered[rounds, best_at] = offered[rounds, best_at], -np.inf
    other_at = (offered + 0.6 * close * chance.random(offered.shape, np.float32)).argmax(axis=1)
    return other_at // PLACES * STRIDE + other_at % PLACES, offered[rounds, other_at] > top - close


def ducks(habits: Habits, log_chance: Floats, chance: np.random.Generator) -> Lessons:
    """One seat plays for the zero to the end, whatever it takes. Wanted is the chance that a group gives it no more."""
    rules = habits.actions.rules
    playouts = Playouts.dealt(habits.actions, shuffled_decks(rules, ROUNDS // 2, chance))
    habit, duckers = _seated(DUCKER, (GRABBER, PLANNER), playouts, chance)
    rounds = len(duckers)
    whims, turns = whims_of(rounds, chance), []

    def clean(seat: int, kinds: Ints) -> Floats:
        """[group, round]: 0 where this card has just scored for the ducker, whose points are then wiped."""
        groups = np.ones((GROUPS, rounds), np.float32)
        groups.ravel()[locate(kinds)[0]] = playouts.points[seat] == 0
        playouts.points[seat] *= duckers != seat
        return groups[:, duckers == seat]

    for seat in playouts.turns():
        stock, (kinds, sparing) = len(playouts.stock), habits.pick(playouts, seat, habit[seat], whims)
        playouts.play(seat, kinds, sparing)
        played, states = clean(seat, kinds), playouts.states(seat)[:, duckers == seat]
        turned = playouts.stock[0] if stock else kinds
        playouts.turn(seat, sparing)
        turns.append((seat, stock, played, states, clean(seat, turned)))

    parts, later = [], dict[int, Floats]()
    for seat, stock, played, states, turned in reversed(turns):
        wanted = turned * later.get(seat, 1)
        later[seat] = played * (TRACE * wanted + (1 - TRACE) * np.exp(log_chance[stock].take(states)))
        parts.append((np.full(states.size, stock), states.reshape(1, -1), wanted.ravel()))
    return Lessons(rules, *(np.concatenate(each, axis=-1) for each in zip(*parts, strict=True)))
