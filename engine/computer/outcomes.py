"""How a round ends after a move, in each of many imagined worlds."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from engine.card import BLACK_FIVES, RED_FIVES
from engine.computer.groups import BLACK_FIVE, FIVES, GROUPS, HELD, STRIDE, Bools, Floats, Ints, holdings_of, layouts_of
from engine.computer.habits import DUCKER, KIND_MASK, PICK_POINT, PLANNER, Habits
from engine.computer.playouts import Playouts
from engine.computer.reading import Worlds, history, no_hurry
from engine.liability import excuses
from engine.move import Move
from engine.position import Position, hand_after
from engine.view import View

_NEVER = 9  # more black fives than anyone holds


class Line(NamedTuple):
    """A move, and whether the seat means to go on for the zero."""

    move: Move | None  # None: the position as it is
    ducks: bool = False


class Start:
    """Where a line leads at once: all that its playouts need but the hidden cards."""

    def __init__(self, view: View, past: list[Position], line: Line) -> None:
        position = view.position.after(line.move) if line.move else view.position
        self.position, self.ducks = position, line.ducks
        self.layouts = layouts_of(position)
        self.holdings = holdings_of(hand_after(view.hand, position) if line.move else view.hand)
        self.points = np.array([position.card_points(seat) for seat in range(position.rules.players)], np.int32)
        double = next((step for step in position.steps if position.double_red_five(step.move)), None)
        self.holder = double.seat if double else -1
        self.played_double = bool(double and not double.turned)
        self.fault_from = _fault_from(past, position)


def starts_of(view: View, lines: Sequence[Line]) -> list[Start]:
    minds_faults = "liability" in view.position.rules.stakes
    past = [*(position for position, _ in history(view)), view.position] if minds_faults else []
    return [Start(view, past, line) for line in lines]


def outcomes(
    seat: int,
    starts: Sequence[Start],
    worlds: Worlds,
    habits: Habits,
    whims: Ints,
    hurry: Callable[[], bool] = no_hurry,
) -> Floats | None:
    """[start, world]: the seat's net, or None if the time ran out. All starts meet the same worlds and whims."""
    count = worlds.habits.shape[1]
    playouts = playouts_from(seat, starts, worlds, habits)
    habit, whims = np.tile(worlds.habits, len(starts)), np.tile(whims[:, :count], len(starts))
    ducks = np.repeat([start.ducks for start in starts], count)
    habit[seat] = np.where(ducks, DUCKER, PLANNER)
    for mover in resume(playouts, starts[0].position, ducks):
        if hurry():
            return None
        habits.take_turn(playouts, mover, habit[mover], None if mover == seat else whims)
    return np.asarray(playouts.nets()[seat].reshape(len(starts), count))


def resume(playouts: Playouts, position: Position, ducks: Bools) -> Iterator[int]:
    """Finishes the turn that the position is in, and gives the seats of those that follow."""
    if position.turning:
        playouts.turn(position.seat, ducks)
    return playouts.turns((position.steps[-1].seat + 1) % position.rules.players if position.steps else 0)


def whims_of(count: int, chance: np.random.Generator) -> Ints:
    """[group, world]: a liking of under a point for each group, so that the others do not all break ties alike."""
    return chance.integers(PICK_POINT, size=(GROUPS, count), dtype=np.int32) & ~KIND_MASK


def playouts_from(seat: int, starts: Sequence[Start], worlds: Worlds, habits: Habits) -> Playouts:
    def spread(values: Sequence[Ints | int | bool]) -> Ints:
        return np.repeat(np.stack(values, axis=-1), worlds.habits.shape[1], axis=-1)

    holdings = np.tile(worlds.holdings, len(starts))
    holdings[seat] = spread([start.holdings for start in starts])
    holder = spread([start.holder for start in starts])
    black_fives = HELD[:, BLACK_FIVE % STRIDE].take(holdings[:, FIVES])
    at_fault: Bools = black_fives >= spread([start.fault_from for start in starts])
    liable = at_fault & (spread([start.played_double for start in starts]) > 0)
    liable &= np.arange(len(holdings))[:, None] != holder
    layouts, points = spread([start.layouts for start in starts]), spread([start.points for start in starts])
    return Playouts(
        habits.actions, layouts, holdings, np.tile(worlds.stock, len(starts)), points, holder, at_fault, liable
    )


def _fault_from(past: list[Position], position: Position) -> Ints:
    """[seat]: the fewest black fives that the seat must hold now to have been at fault over a red five."""
    fewest = np.full(position.rules.players, _NEVER)
    if "liability" not in position.rules.stakes:
        return fewest
    gone_since = np.zeros_like(fewest)
    for before, step in reversed(list(zip(past, position.steps, strict=False))):
        seat, move = step.seat, step.move
        if move.card in BLACK_FIVES:
            gone_since[seat] += (not step.turned) - position.goes_to_hand(step)
        if step.turned:
            continue
        if move.card in RED_FIVES:
            if before.held[seat] > 1 and not any(card.rank == "5" for pile in before.piles for card in pile):
                fewest[seat] = 0
        elif RED_FIVES.intersection(before.table) and not any(map(excuses, move.pair)):
            fewest[seat] = min(fewest[seat], 1 - gone_since[seat])
    return fewest
