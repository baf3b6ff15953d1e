"""The child: it takes the best pair that it notices, and lays any card at all."""

from collections.abc import Sequence
from random import Random

from engine.computer.normal import gain_at
from engine.move import Move
from engine.view import View

NOTICES = 0.7  # the chance of seeing a pair


def choose(view: View, moves: Sequence[Move], chance: Random) -> Move:
    noticed = [move for move in moves if move.takes and chance.random() < NOTICES]
    if not noticed:
        return chance.choice(moves)
    return max(noticed, key=lambda move: gain_at(view.position, move))
