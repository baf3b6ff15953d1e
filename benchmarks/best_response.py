"""Trains a best response to one player of two, from records of its rounds, and plays it against the real one.

The player is copied, value tables are trained against the copy, and the response is the expert's search with those
tables, which reads and imagines its opponent as the copy. What it wins is a floor under what can be won.
"""

from collections.abc import Iterable
from functools import partial
from random import Random
from typing import TextIO

import click
import numpy as np

from benchmarks.arena import choices_in, play, report
from benchmarks.players import PLAYERS, Player, fair
from engine.computer import expert
from engine.computer.habits import GRABBER
from engine.computer.network import Network, read_networks
from engine.computer.tables import table_name, worth
from engine.move import Move
from engine.view import View
from training.imitation import Against, Copy
from training.lessons import forks
from training.train_tables import learn

BATCHES = 100  # of 8,000 rounds


def response_to(name: str, records: Iterable[str], batches: int = BATCHES) -> tuple[Player, str]:
    """The player, and a line on how good the copy is."""
    choices, chance = list(choices_in(records, name)), np.random.default_rng(0)
    rules = choices[0][0].position.rules
    copy = Copy(rules, choices, chance)
    table = copy.table()

    def habits_of(network: Network) -> Against:
        return Against(rules, table, partial(worth, network=network))

    start = read_networks("tables")[table_name(rules)]
    habits = habits_of(learn(start, batches, lambda network: forks(habits_of(network), [GRABBER], chance), chance))

    def choose(view: View, chance: Random) -> Move:
        generator = np.random.default_rng(chance.getrandbits(64))
        nets = expert.weigh(view, expert.distinct(view.legal), generator, habits=habits)
        return max(nets, key=nets.__getitem__)

    return Player(fair(choose)), f"from {len(choices)} choices, the copy agrees with {name} in {copy.agrees:.0%}"


@click.command(help=__doc__)
@click.argument("name", type=click.Choice(list(PLAYERS)))
@click.argument("records", type=click.File())
@click.option("--deals", type=click.IntRange(2), default=200)
@click.option("--seed", default=0)
def main(name: str, records: TextIO, deals: int, seed: int) -> None:
    lines = records.readlines()
    response, told = response_to(name, lines)
    rules = next(choices_in(lines, name))[0].position.rules
    click.echo(f"a best response against {name}, {deals} deals, seed {seed}; {told}")
    click.echo("\n".join(report(play(rules, response, PLAYERS[name], deals, seed))))


if __name__ == "__main__":
    main()
