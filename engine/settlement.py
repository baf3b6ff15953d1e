"""From card points to nets, by the steps of the rulebook."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from engine.errors import Invalid
from engine.liability import double_red_five, liabilities
from engine.round import Round
from engine.rules import Rules

BySeat = tuple[int, ...]
Ending = Literal["normal", "sweep", "zero"]

SWEEP_POINTS = 250
STAKE = 140  # what each loser pays each winner of a sweep or a zero
DOUBLING_NET = 60
TWO_FIVES = 10


@dataclass(frozen=True, slots=True)
class Reckoning:
    """The steps of a normal ending, each as what it adds to a seat's card points."""

    payments: BySeat  # for the double red five, as owed
    shortfall: BySeat  # what a payer was let off, and who bore it
    scores: BySeat
    par: int
    spare: BySeat  # where par is not whole
    doubled: bool
    liable: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Settlement:
    ending: Ending
    card_points: BySeat
    double_red_five: int | None
    net: BySeat
    reckoning: Reckoning | None = None


def settle(round: Round) -> Settlement:
    position = round.position
    if not position.finished:
        raise Invalid("a round is settled only when it is finished")
    index = double_red_five(round)
    return settle_points(
        round.rules,
        tuple(position.card_points(seat) for seat in range(round.rules.players)),
        holder=None if index is None else position.steps[index].seat,
        liable=tuple(liability.seat for liability in liabilities(round)),
    )


def settle_points(rules: Rules, points: BySeat, holder: int | None, liable: tuple[int, ...]) -> Settlement:
    """The first ending that fits decides the nets."""
    if "sweep" in rules.stakes and max(points) >= SWEEP_POINTS:
        return Settlement("sweep", points, holder, _staked([each >= SWEEP_POINTS for each in points]))
    if "zero" in rules.stakes and min(points) == 0:
        return Settlement("zero", points, holder, _staked([each == 0 for each in points]))
    return _against_par(rules, points, holder, liable)


def _staked(won: Sequence[bool]) -> BySeat:
    winners = sum(won)
    return tuple(STAKE * (len(won) - winners if wins else -winners) for wins in won)


def _against_par(rules: Rules, points: BySeat, holder: int | None, liable: tuple[int, ...]) -> Settlement:
    payments = shortfall = (0,) * rules.players
    if holder is not None:
        payments = _payments(rules, holder, liable)
        shortfall = _shortfall(_plus(points, payments), holder, prize=TWO_FIVES + payments[holder])
    scores = _plus(points, payments, shortfall)
    par, left_over = divmod(rules.deck_points, rules.players)
    spare = _spare(scores, left_over)
    net = tuple(score - par for score in _plus(scores, spare))
    doubled = "doubling" in rules.stakes and max(net) >= DOUBLING_NET
    reckoning = Reckoning(payments, shortfall, scores, par, spare, doubled, liable)
    return Settlement("normal", points, holder, _plus(net, net) if doubled else net, reckoning)


def _payments(rules: Rules, holder: int, liable: tuple[int, ...]) -> BySeat:
    gain = rules.double_red_five * (rules.players - 1)
    payers = liable or tuple(seat for seat in range(rules.players) if seat != holder)
    share = gain // len(payers)  # always whole: the gain of four players is a multiple of 30
    return tuple(gain if seat == holder else -share * (seat in payers) for seat in range(rules.players))


def _shortfall(owed: BySeat, holder: int, prize: int) -> BySeat:
    scores = [max(score, 0) for score in owed]
    missing = sum(scores) - sum(owed)
    from_holder = min(missing, scores[holder] - prize)
    scores[holder] -= from_holder
    for _ in range(missing - from_holder):
        scores[scores.index(max(scores))] -= 1
    return tuple(score - before for score, before in zip(scores, owed, strict=True))


def _spare(scores: BySeat, left_over: int) -> BySeat:
    highest = sorted(range(len(scores)), key=lambda seat: -scores[seat])[:left_over]
    return tuple(-(seat in highest) for seat in range(len(scores)))


def _plus(*columns: BySeat) -> BySeat:
    return tuple(map(sum, zip(*columns, strict=True)))
