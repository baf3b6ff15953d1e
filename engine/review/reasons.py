"""Why one move is better than another: the first of some plain facts that is true of the position."""

from typing import Literal, get_args

from engine.card import RED_FIVES, Card
from engine.computer.expert import chance_of_zero
from engine.computer.groups import KIND
from engine.computer.normal import fault, risk
from engine.move import Move
from engine.view import View

Reason = Literal[
    "zero",  # the seat has no points; `made` takes some, and `better` none, which keeps a real chance of the zero
    "liability",  # `made` makes the seat liable if a double red five follows, and `better` does not
    "fives",  # `better` takes the double red five, or `made` leaves one open to the others and `better` does not
    "takes_more",  # `better` takes more card points now
    "could_wait",  # no card but the seat's own can take what `made` took, and `better` leaves that pair for later
    "take_now",  # `better` scores with a table card that `made` leaves and that an unseen card can take
    "gave_away",  # `made` lays a card with which the others can score, and `better` offers them less or nothing
    "keep_taker",  # `made` spends a card that pairs with a scoring card yet to come out, and `better` keeps it
    "long_run",  # none of these
]
REASONS: tuple[Reason, ...] = get_args(Reason)

_REAL_CHANCE = 0.02


def reason(view: View, better: Move, made: Move) -> Reason:
    rules = view.position.rules
    gets, got = map(view.position.worth, (better, made))
    keeps_card = KIND[better.card] != KIND[made.card]
    if got and not gets and chance_of_zero(view, better) >= _REAL_CHANCE:
        return "zero"
    if fault(view, made) and not fault(view, better):
        return "liability"
    if rules.double_red_five and not view.position.double_red_five(made):
        closes = _opens_fives(view, made) and not _opens_fives(view, better)
        if view.position.double_red_five(better) or closes:
            return "fives"
    if gets > got:
        return "takes_more"
    if made.takes and keeps_card and better.takes != made.takes and not _takers(view, made.takes):
        return "could_wait"
    if better.takes and gets and better.takes != made.takes and _takers(view, better.takes):
        return "take_now"
    if risk(view, made) > risk(view, better):
        return "gave_away"
    if keeps_card and any(map(rules.points, _takers(view, made.card))):
        return "keep_taker"
    return "long_run"


def _takers(view: View, card: Card) -> list[Card]:
    return [other for other in view.elsewhere if other.pairs_with(card)]


def _opens_fives(view: View, move: Move) -> bool:
    """Whether it leaves one red five on the table while the other is in the stock or another hand."""
    lies = RED_FIVES.intersection(view.position.after(move).table)
    return bool(lies and RED_FIVES.intersection(view.elsewhere))
