"""A round in play: the position, and the cards that it hides."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.card import Card, Cards
from engine.deal import Claim, Deal, claim
from engine.move import Move
from engine.position import Position, hand_after, with_seat
from engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Round:
    deal: Deal
    hands: tuple[Cards, ...]
    position: Position

    @staticmethod
    def of(deal: Deal, moves: Iterable[Move] = ()) -> "Round":
        hands = tuple(deal.hand(seat) for seat in range(deal.rules.players))
        round = Round(deal, hands, Position.opening(deal.rules, deal.table))
        if reason := deal.forced_redeal:
            for _ in moves:
                raise round.position.illegal(f"this deck is a forced redeal ({reason}), so no move can be made")
        for move in moves:
            round = round.after(move)
        return round

    @property
    def rules(self) -> Rules:
        return self.deal.rules

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(step.move for step in self.position.steps)

    @property
    def stock(self) -> Cards:
        """What is left of it, the card being turned first."""
        stock = self.deal.stock
        return stock[len(stock) - self.position.stock :]

    @property
    def turned(self) -> Card | None:
        """The stock card that is face up and has yet to take or stay."""
        return self.stock[0] if self.position.turning else None

    @property
    def legal(self) -> tuple[Move, ...]:
        cards = (self.turned,) if self.turned else self.hands[self.position.seat]
        return tuple(move for card in cards for move in self.position.moves_of(card))

    def history(self) -> Iterator[tuple["Round", Move]]:
        """Each move so far, and the round as it stood when that was made."""
        before = Round.of(self.deal)
        for move in self.moves:
            yield before, move
            before = before.after(move)

    def claim_of(self, seat: int) -> Claim | None:
        if self.position.steps:
            return None
        return claim(self.rules, self.hands[seat], self.deal.table, self.deal.bottom_seen_by(seat))

    def after(self, move: Move) -> "Round":
        seat, turned = self.position.seat, self.turned
        if turned and move.card != turned:
            raise self.position.illegal(f"the turned card is {turned}, not {move.card}")
        if not turned and not self.position.finished and move.card not in self.hands[seat]:
            raise self.position.illegal(f"seat {seat} is to play and does not hold {move.card}")
        position = self.position.after(move)
        return Round(self.deal, with_seat(self.hands, seat, hand_after(self.hands[seat], position)), position)
