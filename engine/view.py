"""What one seat knows. It has no field for anything else, so whoever is given a view cannot cheat."""

from dataclasses import dataclass

from engine.card import DECK, Card, Cards
from engine.deal import Claim, claim
from engine.move import Move
from engine.position import Position
from engine.round import Round


@dataclass(frozen=True, slots=True)
class View:
    seat: int
    dealt: Cards
    opening: Cards
    bottom: Card | None
    turned: Card | None  # the stock card that waits for this seat's choice
    hand: Cards
    position: Position

    @staticmethod
    def of(round: Round, seat: int) -> "View":
        deal, position = round.deal, round.position
        turned = round.turned if position.seat == seat else None
        return View(seat, deal.hand(seat), deal.table, deal.bottom_seen_by(seat), turned, round.hands[seat], position)

    @property
    def slots(self) -> Cards:
        """Every card that the seat has held, in the order in which it came."""
        return (*self.dealt, *filter(None, self.position.slots(self.seat)))

    @property
    def legal(self) -> tuple[Move, ...]:
        """Nothing, unless the seat is on turn."""
        if self.position.seat != self.seat:
            return ()
        cards = (self.turned,) if self.turned else self.hand
        return tuple(move for card in cards for move in self.position.moves_of(card))

    @property
    def claim(self) -> Claim | None:
        if self.position.steps:
            return None
        return claim(self.position.rules, self.hand, self.opening, self.bottom)

    @property
    def elsewhere(self) -> Cards:
        """The cards in other hands or in the stock."""
        placed = {*self.hand, *self.position.table, self.turned}.union(*self.position.piles)
        return tuple(card for card in DECK if card not in placed)

    def to_json(self) -> dict[str, object]:
        rules = self.position.rules
        return {
            "rules": rules.to_json(),
            "players": rules.players,
            "seat": self.seat,
            "hand": list(map(str, self.dealt)),
            "table": list(map(str, self.opening)),
            "bottom": self.bottom and str(self.bottom),
            "moves": [str(step.move) for step in self.position.steps],
            "turned": self.turned and str(self.turned),
        }
