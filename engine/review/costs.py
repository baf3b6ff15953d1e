"""The moves that cost a seat most, judged only on what it could know when it made them."""

from dataclasses import dataclass

import numpy as np

from engine.computer import chance_of, expert
from engine.move import Move
from engine.review.reasons import Reason, reason
from engine.review.thumbs import Thumb, broken
from engine.round import Round
from engine.view import View

LEAST_COST = 1.0
SURE = 3.0  # standard errors
WORK = 2_400_000  # turns played out for a seat's whole round, at most: half to find better moves, half to check them


@dataclass(frozen=True, slots=True)
class Mistake:
    step: int  # the index among the round's moves
    made: Move
    better: Move
    cost: float  # in points of expected net
    reason: Reason
    thumb: Thumb | None = None  # the rule of thumb that it broke


def mistakes(round: Round, seat: int, most: int = 3) -> tuple[Mistake, ...]:
    """The costliest first."""
    seen = ((View.of(before, seat), move) for before, move in round.history())
    choices = [(view, move) for view, move in seen if len(expert.distinct(view.legal)) > 1]
    # The work does not depend on how many choices came later, or the future would colour the verdict.
    work = WORK // 2 // _most_choices(round)
    found = filter(None, (_mistake(view, move, work) for view, move in choices))
    return tuple(sorted(found, key=lambda mistake: -mistake.cost)[:most])


def _most_choices(round: Round) -> int:
    hand = max(len(round.deal.hand(0)), 6)
    return 2 * hand if round.rules.unmatched_flip == "hand" else hand


def _mistake(view: View, made: Move, work: int) -> Mistake | None:
    chance = np.random.default_rng(chance_of(view).getrandbits(64))
    moves = expert.distinct((made, *view.legal))
    nets = expert.weigh(view, moves, chance, work=work)
    better = max(nets, key=nets.__getitem__)
    if nets[better] - nets[made] < LEAST_COST / 2:
        return None
    # The winner of a race is flattered by its own good worlds, so the cost is measured in new ones.
    cost, error = expert.lead(view, better, made, chance, work)
    if cost < max(LEAST_COST, SURE * error):
        return None
    why = reason(view, better, made)
    thumb = None if why in ("zero", "liability", "fives") else broken(view, better, made)
    return Mistake(len(view.position.steps), made, better, round(cost, 1), why, thumb)
