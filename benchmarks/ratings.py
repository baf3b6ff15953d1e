"""How many rounds the ratings need to rank the three computer levels, seated at one table."""

from random import Random

import click

from benchmarks.deals import playable
from benchmarks.players import level
from bot.model.ratings import Rating, rate
from engine.computer import LEVELS
from engine.rules import read_rules
from engine.settlement import settle

_MARKS = (10, 30, 100, 200, 400, 800)


def played(chance: Random) -> dict[str, int]:
    """One round's nets, with the seats drawn by lot."""
    seated, round = chance.sample(LEVELS, 3), playable(read_rules({"preset": "standard"}, 3), chance)
    while not round.position.finished:
        round = round.after(level(seated[round.position.seat]).choose(round, chance))
    return dict(zip(seated, settle(round).net, strict=True))


@click.command(help=__doc__)
@click.option("--rounds", default=1000, help="How many are played. Each ledger draws its own from these.")
@click.option("--ledgers", default=200)
@click.option("--seed", default=0)
def main(rounds: int, ledgers: int, seed: int) -> None:
    chance = Random(seed)
    pool, ledger_ratings = [played(chance) for _ in range(rounds)], [dict[str, Rating]() for _ in range(ledgers)]
    click.echo("a round: " + ", ".join(f"{name} {sum(nets[name] for nets in pool) / rounds:+.1f}" for name in LEVELS))
    for count in range(1, _MARKS[-1] + 1):
        for ratings in ledger_ratings:
            rate(ratings, chance.choice(pool))
        if count in _MARKS:
            means = [[ratings[name].mean for name in LEVELS] for ratings in ledger_ratings]
            in_order, easy_last = (
                sum(each == sorted(each) for each in means),
                sum(each[0] == min(each) for each in means),
            )
            click.echo(f"{count:4} rounds: all in order {in_order / ledgers:.0%}, easy last {easy_last / ledgers:.0%}")


if __name__ == "__main__":
    main()
