"""The sensible adult: it takes the most points, else lays the card that gives least away.

It minds the fives, and feeds a point to whoever is a few turns from a zero.
"""

from collections.abc import Sequence
from math import comb
from statistics import fmean

from engine.card import RED_FIVES
from engine.liability import fault_of
from engine.move import Move
from engine.position import Position
from engine.rules import Rules
from engine.settlement import STAKE
from engine.view import View

ZERO_IN_SIGHT = 3  # cards left in the hand of a seat with no points


def choose(view: View, moves: Sequence[Move]) -> Move:
    def score(move: Move) -> float:
        return gain_at(view.position, move) - risk(view, move) - fault(view, move) + feeding(view, move)

    return max(moves, key=score)


def claims_redeal(view: View) -> bool:
    """Four of a rank is a good hand as often as a bad one; a hand with no points is nearly always bad."""
    return view.claim is not None and view.claim.reason == "no_points"


def gain(rules: Rules, move: Move) -> int:
    """The points of a pair, with the prize for a double red five."""
    prize = rules.double_red_five * (rules.players - 1) if move.double_red_five else 0
    return sum(map(rules.points, move.pair)) + prize


def gain_at(position: Position, move: Move) -> int:
    """The same, where the move may take three cards."""
    return position.worth(move) if move.takes in position.threes else gain(position.rules, move)


def risk(view: View, move: Move) -> float:
    """What the others can expect from the card that this move leaves on the table, before the seat's next turn."""
    if move.takes:
        return 0
    unseen = view.elsewhere
    takers = [Move(card, move.card) for card in unseen if card.pairs_with(move.card)]
    if not takers:
        return 0
    return _chance_of_any(view, len(takers)) * fmean(gain(view.position.rules, taker) for taker in takers)


def fault(view: View, move: Move) -> float:
    """What the seat can expect to pay, beyond its usual share, for being liable through this move."""
    rules = view.position.rules
    if "liability" not in rules.stakes or view.turned or not RED_FIVES.intersection(view.elsewhere):
        return 0
    if (move.takes and move.takes.rank == "5") or not fault_of(view.position, view.hand, move):
        return 0
    return _chance_of_any(view, 1) * rules.double_red_five * (rules.players - 2)


def feeding(view: View, move: Move) -> float:
    """What it is worth that the table which this move leaves may force a point on someone who is close to a zero."""
    position = view.position
    if "zero" not in position.rules.stakes:
        return 0
    pointless = (
        held for seat, held in enumerate(position.held) if seat != view.seat and not position.card_points(seat)
    )
    if not 0 < (held := min(pointless, default=0)) <= ZERO_IN_SIGHT:
        return 0
    then, unseen = position.after(move), view.elsewhere
    feeds = sum(all(map(then.worth, then.moves_of(card))) for card in unseen) / len(unseen)
    # They cannot choose the card that they turn, nor their last one. Each card more about halves their chance.
    return STAKE * feeds * (2 if held == 1 else 0.5 ** (held - 1))


def _chance_of_any(view: View, cards: int) -> float:
    """That the other hands hold at least one of so many unseen cards."""
    position = view.position
    held = sum(position.held) - position.held[view.seat]
    unseen = held + position.stock - bool(view.turned)
    return 1 - comb(unseen - cards, held) / comb(unseen, held)
