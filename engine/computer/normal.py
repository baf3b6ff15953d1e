"""The sensible adult: it takes the most points, else lays the card that gives least away, and minds the fives."""

from collections.abc import Sequence
from math import comb
from statistics import fmean

from engine.card import RED_FIVES
from engine.liability import fault_of
from engine.move import Move
from engine.position import Position
from engine.rules import Rules
from engine.view import View


def choose(view: View, moves: Sequence[Move]) -> Move:
    return max(moves, key=lambda move: gain_at(view.position, move) - risk(view, move) - fault(view, move))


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


def _chance_of_any(view: View, cards: int) -> float:
    """That the other hands hold at least one of so many unseen cards."""
    position = view.position
    held = sum(position.held) - position.held[view.seat]
    unseen = held + position.stock - bool(view.turned)
    return 1 - comb(unseen - cards, held) / comb(unseen, held)
