"""Rounds to measure with."""

from random import Random

from engine.deal import shuffled
from engine.round import Round
from engine.rules import Rules


def playable(rules: Rules, chance: Random) -> Round:
    """The first deal that forces no redeal."""
    while (deal := shuffled(rules, chance)).forced_redeal:
        pass
    return Round.of(deal)
