"""The settlement of many rounds at once, by [seat, round]. It shares out odd points evenly, and is otherwise exact."""

import numpy as np

from engine.computer.groups import Bools, Floats, Ints
from engine.rules import Rules
from engine.settlement import DOUBLING_NET, STAKE, SWEEP_POINTS, TWO_FIVES


def payments_of(rules: Rules, holder: Ints, liable: Bools) -> Floats:
    if not rules.double_red_five:
        return np.zeros(liable.shape, np.float32)
    holds = np.arange(rules.players)[:, None] == holder
    pays = np.where(liable.any(axis=0), liable, ~holds)
    gain = rules.double_red_five * (rules.players - 1) * (holder >= 0)
    return np.asarray(gain * (holds - pays / pays.sum(axis=0)), np.float32)


def nets_of(rules: Rules, points: Ints, payments: Floats) -> Floats:
    scores = points.astype(np.float32) + payments
    short = np.flatnonzero(scores.min(axis=0) < 0)
    scores[:, short] = _after_shortfall(scores[:, short], payments[:, short])
    nets = scores - np.float32(rules.deck_points / rules.players)
    if "doubling" in rules.stakes:
        nets *= 1 + (nets.max(axis=0) >= DOUBLING_NET)
    # The sweep comes last, as it overrules the zero.
    for stake, won in (("zero", points == 0), ("sweep", points >= SWEEP_POINTS)):
        if stake in rules.stakes:
            ended = np.flatnonzero(won.any(axis=0))
            nets[:, ended] = STAKE * (rules.players * won[:, ended] - won[:, ended].sum(axis=0))
    return nets


def _after_shortfall(owed: Floats, payments: Floats) -> Floats:
    scores = np.maximum(owed, 0)
    missing = (scores - owed).sum(axis=0)
    from_holder = np.minimum(missing, (payments > 0) * (scores - payments - TWO_FIVES))
    scores -= from_holder
    missing -= from_holder.sum(axis=0)
    # Taking points from whoever has most cuts the highest scores down to one level.
    highest = np.sort(scores, axis=0)[::-1].cumsum(axis=0)
    level = ((highest - missing) / np.arange(1, len(scores) + 1)[:, None]).max(axis=0)
    return np.asarray(np.minimum(scores, level))
