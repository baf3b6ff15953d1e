"""Learns the expert's value tables by self-play, and writes their networks into the package.

The method is Q(λ) on the sum over the groups. Some of the seats are grabbers, as many people are.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

import click
import numpy as np

from engine.computer.actions import Actions
from engine.computer.groups import FIVES, GROUPS, STATES, Bools, Floats, Ints
from engine.computer.habits import KIND_MASK, PICK_POINT, ducking, grabbing, picks_of, planning
from engine.computer.network import Network, activations, outputs
from engine.computer.playouts import Playouts, shuffled_decks
from engine.computer.tables import EVERY_STATE, STOCKS, inputs_of, log_chance_of
from engine.rules import Rules
from training.house_rules import some_rules
from training.learning import Adam, save, untrained

HIDDEN = (80, 80)
BATCH = 3000  # rounds
PARTS = 12  # steps of descent on each batch
RATE = 0.003
TRACE = 0.3  # λ
GRABBERS = 0.4
SPILL = 0.5  # how far a group answers for the others' errors; at 1 nothing pins its own level, and the fit drifts
EXPLORING = 4  # points of noise on a learner's picks

# Players, where an unmatched turned card goes, batches, and the network that it starts from.
COURSE = (
    (2, "table", 1600, None),
    (3, "table", 700, "2-table"),
    (4, "table", 900, "3-table"),
    (6, "table", 200, "4-table"),
    (2, "hand", 300, "2-table"),
    (3, "hand", 250, "2-hand"),
    (4, "hand", 250, "3-hand"),
    (6, "hand", 120, "4-hand"),
)
DUCKING_BATCHES = 400


class Turn(NamedTuple):
    """One seat's turn, by [group, round], in the rounds where it learns."""

    stock: int
    before: Ints  # states
    points_before: Floats
    picks: Ints
    after: Ints  # states, once it has played
    points_after: Floats


class Played(NamedTuple):
    """One seat's rounds."""

    turns: list[Turn]
    points: Floats  # [group, round]
    payments: Floats


Errors = Iterator[tuple[Turn, Floats]]


def play(actions: Actions, scores: Iterable[Floats], learns: Bools, chance: np.random.Generator) -> Iterator[Played]:
    """Learners, by [seat, round], play by the scores for each size of the stock. The others grab."""
    rounds = learns.shape[1]
    playouts = Playouts.dealt(actions, shuffled_decks(actions.rules, rounds * 11 // 10, chance)[:, :rounds])
    grabs, picks = picks_of(actions, grabbing(actions)), [picks_of(actions, each) for each in scores]
    points = np.zeros(playouts.holdings.shape, np.float32)
    turns: list[list[Turn]] = [[] for _ in points]
    noise = chance.integers(PICK_POINT, size=(GROUPS, 2 * rounds), dtype=np.int32) & ~KIND_MASK
    habits, noisiness = (learns * STATES).astype(np.int32), np.where(learns, EXPLORING, 1).astype(np.int32)

    def credit(seat: int, kinds: Ints) -> None:
        cells = (kinds.astype(np.intp) >> 3) * rounds + np.arange(rounds)
        points[seat].ravel()[cells] += playouts.points[seat] - points[seat].sum(axis=0)

    for number, seat in enumerate(playouts.turns()):
        stock, states, mine = len(playouts.stock), playouts.states(seat), np.flatnonzero(learns[seat])
        best = np.concatenate([grabs, picks[stock]]).take(states + habits[seat])
        before = states.take(mine, 1), points[seat].take(mine, 1), best.take(mine, 1)
        kinds = (best + noise[:, number : number + rounds] * noisiness[seat]).max(axis=0) & KIND_MASK
        playouts.play(seat, kinds)
        credit(seat, kinds)
        turns[seat].append(Turn(stock, *before, playouts.states(seat).take(mine, 1), points[seat].take(mine, 1)))
        if stock:
            kinds = playouts.stock[0]
            playouts.turn(seat)
            credit(seat, kinds)
    for seat, payments in enumerate(playouts.payments()):
        yield Played(turns[seat], points[seat].compress(learns[seat], 1), payments[learns[seat]])


def planning_errors(actions: Actions, worth: Floats, chance: np.random.Generator) -> Errors:
    """How much better each turn's outlook proved by the next turn, with the best card played then."""
    learns = chance.random((actions.rules.players, BATCH)) > GRABBERS
    for turns, target, payments in play(actions, (planning(actions, row) for row in worth), learns, chance):
        target[FIVES] += payments
        for turn in reversed(turns):
            error = target - turn.points_after - worth[turn.stock].take(turn.after)
            # The groups are not quite apart: a card that is safe to lay buys time for the others.
            others = error.sum(axis=0) - error
            yield turn, error + SPILL * (others - others.mean(axis=1, keepdims=True))
            top = turn.picks.max(axis=0)
            gain = (top / PICK_POINT * (top > -1000 * PICK_POINT)).astype(np.float32)  # an empty hand gains nothing
            target = turn.points_before + worth[turn.stock].take(turn.before) + (turn.picks == top) * gain
            target += TRACE * error


def ducking_errors(actions: Actions, log_odds: Floats, chance: np.random.Generator) -> Errors:
    """How much likelier it proved that a group gives the seat no more points."""
    log_chance = log_chance_of(log_odds)
    learns = np.arange(4)[:, None] == np.arange(BATCH) % 4
    for turns, later, _ in play(actions, (ducking(actions, row) for row in log_chance), learns, chance):
        target = np.ones_like(later)
        for turn in reversed(turns):
            guess = np.exp(log_chance[turn.stock].take(turn.after))
            error = target * (later == turn.points_after) - guess
            yield turn, error
            target, later = guess + 0.7 * error, turn.points_after


def learn(
    network: Network,
    course: list[Rules],
    errors_in: Callable[[Actions, Floats, np.random.Generator], Errors],
    chance: np.random.Generator,
) -> Network:
    """A batch under each of the rules."""
    network = [weights.copy() for weights in network]
    adam = Adam(network, RATE, len(course) * PARTS)
    for rules in course:
        inputs, scale = inputs_of(rules, EVERY_STATE)
        slope = scale  # how far an error shrinks when the output rises by one
        if errors_in is ducking_errors:
            scale, slope = np.ones_like(scale), np.full_like(scale, 0.2)
        old = outputs(network, inputs)
        errors, counts = np.zeros((2, STOCKS, STATES), np.float32)
        for turn, error in errors_in(Actions(rules), np.ascontiguousarray(old.T) * scale, chance):
            states = turn.after.ravel().astype(np.intp)
            errors[turn.stock] += np.bincount(states, error.ravel(), STATES)
            counts[turn.stock] += np.bincount(states, minlength=STATES)
        seen = counts.sum(axis=0)
        for part in np.array_split(chance.permutation(np.flatnonzero(seen)), PARTS):
            layers = activations(network, inputs[part])
            left = errors.T[part] - counts.T[part] * (layers[-1] - old[part]) * slope[part, None]
            # Rare states weigh more than their share, as a wrong value in one of them draws the play there.
            adam.learn(layers, left / np.sqrt(seen[part, None]))
    return network


@click.command(help=__doc__)
@click.option("--seed", default=1)
def main(seed: int) -> None:
    chance, house = np.random.default_rng(seed), Random(seed)
    sizes = (inputs_of(some_rules(2, "table", house), EVERY_STATE)[0].shape[1], *HIDDEN, STOCKS)
    networks: dict[str, Network] = {}
    for players, flip, batches, start in COURSE:
        click.echo(f"{players} players, unmatched cards to the {flip}")
        course = [some_rules(players, flip, house) for _ in range(batches)]
        network = networks[start] if start else untrained(sizes, chance)
        networks[f"{players}-{flip}"] = learn(network, course, planning_errors, chance)
    click.echo("ducking")
    course = [replace(some_rules(4, "table", house), zero=True) for _ in range(DUCKING_BATCHES)]
    networks["ducking"] = learn(untrained(sizes, chance), course, ducking_errors, chance)
    save("tables", networks)


if __name__ == "__main__":
    main()
