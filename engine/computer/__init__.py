"""The computer players. Each is given one seat's view and nothing else, so none can cheat.

`easy` and `normal` are a file each. The rest is the expert, from the bottom up: `groups` numbers the game's states,
`actions` says what a card does in them, `tables` what they are worth, and `habits` which card a quick player picks;
`playouts` and `nets` play and settle thousands of rounds at once; `reading` imagines the hidden cards, `outcomes`
plays a move out in those worlds, and `expert` decides.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal

import numpy as np

from engine.computer import easy, expert, normal
from engine.computer.reading import no_hurry
from engine.errors import Invalid
from engine.move import Move
from engine.view import View

Level = Literal["easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "expert")


def choose(
    view: View,
    among: Sequence[Move] = (),
    level: Level = "normal",
    chance: Random | None = None,
    hurry: Callable[[], bool] | None = None,
) -> Move:
    """The seat's move: one of `among` if that is given, else any legal one.

    Without `chance` the view is the seed. The expert asks `hurry` as it thinks, and on a yes answers with what it has.
    """
    moves = expert.distinct(among or view.legal)
    if not moves:
        raise Invalid(f"seat {view.seat} is not on turn")
    if len(moves) == 1:
        return moves[0]
    match level:
        case "easy":
            return easy.choose(view, moves, chance or chance_of(view))
        case "normal":
            return normal.choose(view, moves)
        case "expert":
            nets = expert.weigh(view, moves, _generator(view, chance), hurry or no_hurry)
            return max(nets, key=nets.__getitem__)


def values(view: View, chance: Random | None = None, hurry: Callable[[], bool] | None = None) -> dict[Move, float]:
    """The expert's expected net of every legal move. The first of the greatest is what it would choose."""
    moves = expert.distinct(view.legal)
    if not moves:
        return {}
    nets = expert.weigh(view, moves, _generator(view, chance), hurry or no_hurry)
    alike = {expert.likeness(move): net for move, net in nets.items()}
    return {move: alike[expert.likeness(move)] for move in view.legal}


def claims_redeal(view: View, level: Level = "normal") -> bool:
    if not view.claim:
        return False
    match level:
        case "easy":
            return True  # a child who may, does
        case "normal":
            return normal.claims_redeal(view)
        case "expert":
            return expert.prefers_redeal(view, _generator(view, None))


def chance_of(view: View) -> Random:
    """Chance that is the same whenever the view is."""
    return Random(" ".join(map(str, (*view.dealt, *view.opening, *(step.move for step in view.position.steps)))))


def _generator(view: View, chance: Random | None) -> np.random.Generator:
    return np.random.default_rng((chance or chance_of(view)).getrandbits(64))
