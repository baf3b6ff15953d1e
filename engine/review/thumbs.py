"""Five rules of thumb, each as the points that it adds to a move. `docs/tips.md` has them in words.

Their weights were fitted to the expert's values, over positions from its own rounds between two players.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, get_args

from engine.computer.reading import bottom_known
from engine.move import Move
from engine.view import View

Thumb = Literal["keep_catchers", "table_first", "lay_safely", "safe_can_wait", "lay_own_pair"]
THUMBS: tuple[Thumb, ...] = get_args(Thumb)


def advice(view: View, moves: Iterable[Move]) -> dict[Move, dict[Thumb, float]]:
    points, out = view.position.rules.points, set(view.elsewhere).difference(bottom_known(view))
    told: dict[Move, dict[Thumb, float]] = {}
    for move in moves:
        card, takes = move
        partners = [points(other) for other in out if other.pairs_with(card)]
        own = [points(other) for other in view.hand if other != card and other.pairs_with(card)]
        is_safe = takes and not any(other.pairs_with(takes) for other in out)
        told[move] = {
            "keep_catchers": -sum(partners) / 5,
            "table_first": -0.75 * points(card) if takes else 0,
            "lay_safely": 0 if takes else -sum(points(card) + each for each in partners) / 4,
            "safe_can_wait": points(card) - view.position.worth(move) if is_safe else 0,
            "lay_own_pair": (points(card) + max(own)) / 10 if own and not takes else 0,
        }
    return told


def scores(view: View, moves: Sequence[Move], thumbs: Sequence[Thumb] = THUMBS) -> dict[Move, float]:
    """For a player who takes the most points, else lays their cheapest card, but who knows these rules."""
    position = view.position
    return {
        move: (position.worth(move) + 0.01 if move.takes else -position.rules.points(move.card) / 10)
        + sum(told[thumb] for thumb in thumbs)
        for move, told in advice(view, moves).items()
    }


def broken(view: View, better: Move, made: Move) -> Thumb | None:
    """The rule that speaks most for the better move, if that takes no more and the five together would find it."""
    position, told, totals = view.position, advice(view, (better, made)), scores(view, (better, made))
    if view.turned or position.worth(better) > position.worth(made) or totals[better] <= totals[made]:
        return None
    leads = {thumb: told[better][thumb] - told[made][thumb] for thumb in THUMBS}
    thumb = max(leads, key=leads.__getitem__)
    return thumb if leads[thumb] > 0 else None
