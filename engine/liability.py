"""The double red five (雙紅五), and who is liable for it (包牌)."""

from itertools import islice
from typing import Literal, NamedTuple

from engine.card import BLACK_FIVES, RED_FIVES, Card, Cards
from engine.move import Move
from engine.position import Position
from engine.round import Round

Cause = Literal["laid", "passed"]


class Liability(NamedTuple):
    seat: int
    cause: Cause
    step: int  # the index of the move that made the seat liable


def double_red_five(round: Round) -> int | None:
    """The index of the move that took one, where it pays."""
    if not round.rules.double_red_five:
        return None
    return next((index for index, move in enumerate(round.moves) if round.position.double_red_five(move)), None)


def liabilities(round: Round) -> tuple[Liability, ...]:
    """Each liable seat's first fault, by seat."""
    index = double_red_five(round)
    if index is None or "liability" not in round.rules.stakes:
        return ()
    holder, _, turned = round.position.steps[index]
    if turned:
        return ()
    found: dict[int, Liability] = {}
    for at, (before, move) in enumerate(islice(round.history(), index)):
        seat = before.position.seat
        cause = None if before.turned else fault_of(before.position, before.hands[seat], move)
        if cause and seat != holder:
            found.setdefault(seat, Liability(seat, cause, at))
    return tuple(sorted(found.values()))


def fault_of(position: Position, hand: Cards, move: Move) -> Cause | None:
    """Why this play would make its seat liable, should another then play one red five onto the other."""
    if move.card in RED_FIVES:
        a_five_is_gone = any(card.rank == "5" for pile in position.piles for card in pile)
        return "laid" if len(hand) > 1 and not a_five_is_gone else None
    if RED_FIVES.intersection(position.table) and BLACK_FIVES.intersection(hand):
        return None if any(map(excuses, move.pair)) else "passed"
    return None


def excuses(card: Card) -> bool:
    """A black ace or a red 9 is worth passing a red 5 for."""
    return card.rank == ("9" if card.red else "A")
