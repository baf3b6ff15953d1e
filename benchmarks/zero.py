"""How often a round of four under `standard` ends in a zero, with one player at a table of another.

A round is left as soon as everyone who is counted has points, so this takes a fraction of a match's time.
"""

from random import Random

import click

from benchmarks.arena import Z, moves_of
from benchmarks.deals import playable
from benchmarks.players import PLAYERS, Player
from engine.rules import read_rules


def ends_in_zero(one: Player, others: Player, seed: int, number: int) -> bool:
    """For the one player, or for anyone if all four are alike. The one player's seat goes round with the number."""
    table = [one if seat == number % 4 else others for seat in range(4)]
    counted = [seat for seat, player in enumerate(table) if player is one]
    start = playable(read_rules({"preset": "standard"}, 4), Random(f"deal {seed} {number}"))
    return not any(
        all(map(round.position.card_points, counted)) for round, _ in moves_of(start, table, f"{seed} {number}")
    )


@click.command(help=__doc__)
@click.argument("one", type=click.Choice(list(PLAYERS)))
@click.argument("others", type=click.Choice(list(PLAYERS)))
@click.option("--rounds", default=1000)
@click.option("--seed", default=0)
def main(one: str, others: str, rounds: int, seed: int) -> None:
    zeros = sum(ends_in_zero(PLAYERS[one], PLAYERS[others], seed, number) for number in range(rounds))
    margin = Z * (zeros * (rounds - zeros) / rounds**3) ** 0.5
    click.echo(f"{one} against {others}, seed {seed}: {zeros} of {rounds} rounds, {zeros / rounds:.1%} ± {margin:.1%}")


if __name__ == "__main__":
    main()
