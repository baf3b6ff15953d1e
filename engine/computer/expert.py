"""The expert: it reads the others' hands, and races its moves through playouts to the net, or solves the ending."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from engine.computer import endings
from engine.computer.groups import KIND, STRIDE, Floats, Ints, holdings_of, kinds_of, layouts_of, states_of
from engine.computer.habits import PLANNER, Habits, habits_for
from engine.computer.normal import fault, gain_at
from engine.computer.outcomes import Line, outcomes, starts_of, whims_of
from engine.computer.playouts import Playouts, shuffled_decks
from engine.computer.reading import Unseen, Worlds, bottom_known, imagine, no_hurry
from engine.computer.tables import ducking_table, worth
from engine.move import Move
from engine.position import hand_after
from engine.rules import Rules
from engine.view import View

WORLDS = 6000
WORK = 500_000  # turns played out for one move, at most
ENDING = 130_000  # the greatest size of an ending that is solved
HEAT = 4000  # playouts between two looks at the race
TRUST = 300  # the tables' opinion counts as this many worlds
MARGIN = 2.0  # standard errors behind the leader at which a line is dropped
CLOSE = 0.15  # the standard error, in points, at which two lines are as good as each other
CLAIM_WORLDS = 400


def likeness(move: Move) -> tuple[int, int | None]:
    """The same for moves that differ only in suits that do not matter."""
    return KIND[move.card], KIND[move.takes] if move.takes else None


def distinct(moves: Sequence[Move]) -> list[Move]:
    firsts: dict[object, Move] = {}
    for move in moves:
        firsts.setdefault(likeness(move), move)
    return list(firsts.values())


def states_in(view: View, move: Move | None = None) -> Ints:
    """[group]: the seat's states, now or after a move."""
    position = view.position.after(move) if move else view.position
    hand, bottom = hand_after(view.hand, position) if move else view.hand, bottom_known(view)
    states = states_of(layouts_of(position)[:, None], holdings_of(hand)[:, None], kinds_of(bottom) if bottom else None)
    return states[:, 0]


def glance(view: View, moves: Sequence[Move]) -> dict[Move, float]:
    """What the tables alone say of each move, in points above a level that they share."""
    position, rules = view.position, view.position.rules
    groups = [KIND[move.card] // STRIDE for move in moves]
    after = [states_in(view, move)[group] for group, move in zip(groups, moves, strict=True)]
    before = states_in(view)[groups]
    then, now = worth(rules, np.array([*after, *before]))[position.stock].reshape(2, -1)
    # The tables do not know who laid a card, and so not who is liable.
    return {
        move: float(change) + gain_at(position, move) - fault(view, move)
        for move, change in zip(moves, then - now, strict=True)
    }


def lines_of(view: View, moves: Sequence[Move | None]) -> list[Line]:
    lines = [Line(move) for move in moves]
    rules = view.position.rules
    if "zero" in rules.stakes and not view.position.card_points(view.seat):
        lines += [Line(move, ducks=True) for move in moves if not (move and view.position.worth(move))]
    return lines


def weigh(
    view: View,
    moves: Sequence[Move],
    chance: np.random.Generator,
    hurry: Callable[[], bool] = no_hurry,
    work: int = WORK,
    habits: Habits | None = None,
) -> dict[Move, float]:
    """Each move's expected net."""
    if hurry():
        return _untried(view, moves)
    rules = view.position.rules
    habits = habits or habits_for(rules)
    if endings.size_of(view, unseen := Unseen(view, habits)) * WORK <= ENDING * work:
        return endings.solve(view, moves, *endings.every_world(unseen), habits, hurry) or _untried(view, moves)
    worlds = imagine(view, habits, _worlds_for(rules), chance, hurry)
    return race(view, moves, worlds, chance, hurry, work, habits) if worlds else _untried(view, moves)


def race(
    view: View,
    moves: Sequence[Move],
    worlds: Worlds,
    chance: np.random.Generator,
    hurry: Callable[[], bool],
    work: int,
    habits: Habits | None = None,
) -> dict[Move, float]:
    """The closer a move is to the best, the more of the worlds it is tried in."""
    habits, opinion = habits or habits_for(view.position.rules), glance(view, moves)
    lines = lines_of(view, moves)
    starts, prior = starts_of(view, lines), np.array([opinion[line.move] for line in lines if line.move])
    whims, most = whims_of(HEAT, chance), worlds.habits.shape[1]
    nets = np.zeros((len(lines), most), np.float32)
    running, leads = np.arange(len(lines)), np.zeros(len(lines))
    tried, best, playouts = 0, 0, _playouts_in(work, view)
    while count := min(HEAT, playouts, (most - tried) * len(running)) // len(running):
        heat = outcomes(
            view.seat, [starts[i] for i in running], worlds.part(tried, tried + count), habits, whims, hurry
        )
        if heat is None:
            break
        nets[running, tried : tried + count] = heat
        tried, playouts = tried + count, playouts - heat.size
        best, running = _judge(nets[:, :tried], prior, running, leads)
        if len(running) == 1:
            break
    if not tried:
        return _untried(view, moves)
    expected = nets[best, :tried].mean() + leads
    return {move: float(max(expected[i] for i, line in enumerate(lines) if line.move == move)) for move in moves}


def lead(view: View, move: Move, other: Move, chance: np.random.Generator, work: int) -> tuple[float, float]:
    """How much more net one move promises than another, by playouts alone, and the standard error of that."""
    habits, lines = habits_for(view.position.rules), lines_of(view, (move, other))
    count = min(_playouts_in(work, view) // len(lines), WORLDS)
    worlds = imagine(view, habits, _worlds_for(view.position.rules), chance)
    assert worlds
    worlds = worlds.part(0, count)
    nets = outcomes(view.seat, starts_of(view, lines), worlds, habits, whims_of(count, chance))
    assert nets is not None
    first, second = (max(nets[[line.move == each for line in lines]], key=np.mean) for each in (move, other))
    return float((first - second).mean()), float((first - second).std() / np.sqrt(len(first)))


def chance_of_zero(view: View, move: Move) -> float:
    """By the ducking table, if the seat plays for it from this move on. It is 0 where the zero does not pay."""
    then = view.position.after(move)
    if "zero" not in then.rules.stakes or then.card_points(view.seat):
        return 0
    return float(np.exp(ducking_table(then.rules, states_in(view, move))[view.position.stock].sum()))


def _judge(nets: Floats, prior: Floats, running: Ints, leads: Floats) -> tuple[int, Ints]:
    """The leader and who stays in the race. It writes each running line's lead over the leader, zero or less."""
    tried = nets.shape[1]
    standing = (nets[running].sum(axis=1) + TRUST * prior[running]) / (tried + TRUST)
    best = int(running[standing.argmax()])
    leads[running] = standing - standing.max()
    noise = (nets[running] - nets[best]).std(axis=1) / np.sqrt(tried + TRUST)
    return best, running[(leads[running] + MARGIN * noise > 0) & (noise > CLOSE) | (running == best)]


def _untried(view: View, moves: Sequence[Move]) -> dict[Move, float]:
    """With no playout to set the level, the best move is put at the seat's lead in points so far."""
    position, opinion = view.position, glance(view, moves)
    points = [position.card_points(seat) for seat in range(position.rules.players)]
    level = points[view.seat] - sum(points) / len(points) - max(opinion.values())
    return {move: value + level for move, value in opinion.items()}


def _worlds_for(rules: Rules) -> int:
    """Fewer at a large table, where each costs more and a hand has few cards to choose among."""
    return WORLDS * 4 // max(rules.players, 4)


def _playouts_in(work: int, view: View) -> int:
    position, rules = view.position, view.position.rules
    # A turned card that goes to a hand, as about half do, makes a turn of its own.
    turns = max(1, sum(position.held) + (position.stock if rules.unmatched_flip == "hand" else 0))
    return work * 3 // 4 // turns if rules.stakes else work // turns  # with the stakes, each turn takes longer


def prefers_redeal(view: View, chance: np.random.Generator) -> bool:
    """Whether this deal promises the seat less than a new one would."""
    habits = habits_for(view.position.rules)
    worlds = imagine(view, habits, CLAIM_WORLDS, chance)
    assert worlds
    nets = outcomes(view.seat, starts_of(view, lines_of(view, [None])), worlds, habits, whims_of(CLAIM_WORLDS, chance))
    assert nets is not None
    return bool(nets.mean(axis=1).max() < _fresh_nets(view.position.rules)[view.seat])


@lru_cache(maxsize=256)
def _fresh_nets(rules: Rules) -> Floats:
    """What each seat can expect of an unseen deal. The seats are not equal."""
    habits = habits_for(rules)
    playouts = Playouts.dealt(habits.actions, shuffled_decks(rules, HEAT, np.random.default_rng(0)))
    for seat in playouts.turns():
        habits.take_turn(playouts, seat, np.full(len(playouts.holder), PLANNER))
    return np.asarray(playouts.nets().mean(axis=1))
