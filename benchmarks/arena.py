"""One player against a table of another, on duplicate deals: it plays each deal once from every seat."""

import json
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, quantiles, stdev
from typing import TextIO

import click

from benchmarks.deals import playable
from benchmarks.players import PLAYERS, Player
from engine.computer.expert import distinct
from engine.move import Move
from engine.record import Record, read_record
from engine.review import luck
from engine.round import Round
from engine.rules import PLAYER_COUNTS, PRESETS, Rules, read_rules
from engine.settlement import settle
from engine.view import View
from training.house_rules import RED_ALONE

Z = 1.96  # for 95% intervals


@dataclass
class Match:
    """The first player's results, round by round, with a deal's rounds side by side."""

    players: int
    rounds: list[Round] = field(default_factory=list)
    nets: list[float] = field(default_factory=list)
    lucks: list[float] = field(default_factory=list)
    seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))  # a choice, for each side

    @property
    def skills(self) -> list[float]:
        return [net - luck for net, luck in zip(self.nets, self.lucks, strict=True)]

    def interval(self, values: list[float]) -> tuple[float, float]:
        """The mean and its margin. The rounds of one deal are not independent, so each deal counts once."""
        deals = [fmean(values[start : start + self.players]) for start in range(0, len(values), self.players)]
        return fmean(deals), Z * stdev(deals) / len(deals) ** 0.5


def moves_of(round: Round, table: Sequence[Player], seed: str) -> Iterator[tuple[Round, float]]:
    """The round after each move, and the CPU time of the choice, or 0 if there was none."""
    while not round.position.finished:
        moves, seconds = distinct(round.legal), 0.0
        if len(moves) > 1:
            start = time.process_time()
            moves = [table[round.position.seat].choose(round, Random(f"play {seed} {len(round.position.steps)}"))]
            seconds = time.process_time() - start
        yield (round := round.after(moves[0])), seconds


def play(rules: Rules, one: Player, others: Player, deals: int, seed: int, with_luck: bool = True) -> Match:
    match = Match(rules.players)
    for deal in range(deals):
        play_deal(match, rules, one, others, f"{seed} {deal}", with_luck)
    return match


def play_deal(match: Match, rules: Rules, one: Player, others: Player, seed: str, with_luck: bool) -> None:
    for seat in range(rules.players):
        table = [one if each == seat else others for each in range(rules.players)]
        for round, seconds in moves_of(_unclaimed(rules, table, Random(f"deal {seed}")), table, seed):
            if seconds:
                match.seconds[round.position.steps[-1].seat != seat].append(seconds)
        match.rounds.append(round)
        match.nets.append(settle(round).net[seat])
        if with_luck:
            match.lucks.append(luck(round)[seat])


def records(match: Match, one: str, others: str) -> Iterator[str]:
    for number, round in enumerate(match.rounds):
        names = tuple(one if seat == number % match.players else others for seat in range(match.players))
        yield json.dumps(Record(names, round).to_json()) + "\n"


def choices_in(records: Iterable[str], name: str) -> Iterator[tuple[View, Move]]:
    """Each card that the player chose from a hand of several, and what it saw then."""
    for line in records:
        record = read_record(json.loads(line))
        for before, move in record.round.history():
            seat = before.position.seat
            if record.players[seat] == name and not before.turned and len(before.hands[seat]) > 1:
                yield View.of(before, seat), move


def _unclaimed(rules: Rules, table: list[Player], chance: Random) -> Round:
    while True:
        round = playable(rules, chance)
        if not any(round.claim_of(seat) and player.claims(View.of(round, seat)) for seat, player in enumerate(table)):
            return round


def report(match: Match) -> Iterator[str]:
    rows = {"net": match.nets} | ({"luck": match.lucks, "skill": match.skills} if match.lucks else {})
    for name, values in rows.items():
        mean, margin = match.interval(values)
        yield f"  {name:5} {mean:+7.2f} ± {margin:.2f}   deviation of a round {stdev(values):.1f}"
    for side, seconds in zip(("own", "others'"), match.seconds, strict=True):
        times = (fmean(seconds), quantiles(seconds, n=100, method="inclusive")[-1], max(seconds))
        yield "  {} CPU ms a choice: mean {:.1f}, 99% {:.1f}, most {:.1f}".format(
            side, *(1000 * each for each in times)
        )


@click.command(help=__doc__)
@click.argument("one", type=click.Choice(list(PLAYERS)))
@click.argument("others", type=click.Choice(list(PLAYERS)))
@click.option("--players", type=click.Choice(PLAYER_COUNTS), default=2)
@click.option(
    "--rules", "preset", type=click.Choice(["red", *PRESETS]), default="red", help="red: no black card scores."
)
@click.option("--claims", is_flag=True, help="Let the three levels claim redeals. The other players never do.")
@click.option("--luck/--no-luck", "with_luck", default=True, help="Split the net into luck and skill.")
@click.option("--records", "file", type=click.File("a"), help="Add the rounds to this file.")
@click.option("--deals", type=click.IntRange(2), default=200)
@click.option("--seed", default=0)
def main(
    one: str,
    others: str,
    players: int,
    preset: str,
    claims: bool,
    with_luck: bool,
    file: TextIO | None,
    deals: int,
    seed: int,
) -> None:
    rules = read_rules({**(RED_ALONE if preset == "red" else {"preset": preset}), "redeal_claims": claims}, players)
    match = play(rules, PLAYERS[one], PLAYERS[others], deals, seed, with_luck)
    click.echo(
        f"{one} against {others}, {players} players, {preset}{' with claims' * claims}, {deals} deals, seed {seed}"
    )
    click.echo("\n".join(report(match)))
    if file:
        file.writelines(records(match, one, others))


if __name__ == "__main__":
    main()
