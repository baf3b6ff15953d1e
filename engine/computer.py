"""The plain computer player: it takes the most points, else lays the safest card."""

from collections.abc import Sequence
from statistics import fmean

from engine.move import Move
from engine.rules import Rules
from engine.view import View


def choose(view: View, among: Sequence[Move] = ()) -> Move:
    """The seat's move: one of `among` if that is given, else any legal one."""
    rules = view.position.rules
    return max(among or view.legal, key=lambda move: (_gain(rules, move), -_risk(view, move)))


def claims_redeal(view: View) -> bool:
    """Four of a rank is a good hand as often as a bad one; a hand with no points is only bad."""
    return view.claim is not None and view.claim.reason == "no_points"


def _gain(rules: Rules, move: Move) -> int:
    prize = rules.double_red_five * (rules.players - 1) if move.double_red_five else 0
    return sum(map(rules.points, move.pair)) + prize


def _risk(view: View, move: Move) -> float:
    """What someone else would get, on average, for taking the card that this move leaves on the table."""
    if move.takes:
        return 0
    takers = [Move(card, move.card) for card in view.elsewhere if card.pairs_with(move.card)]
    return fmean(_gain(view.position.rules, taker) for taker in takers) if takers else 0
