"""A deck laid out for a round, and the two ways in which a deal is thrown in."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Literal, NamedTuple

from engine.card import BLACK_FIVES, DECK, RANKS, RED_FIVES, Card, Cards
from engine.errors import Invalid
from engine.rules import Rules

ForcedReason = Literal["four_on_table", "three_on_table", "dead_red_five"]
ClaimReason = Literal["no_points", "four_of_a_rank"]

DEALT = 24
OPENING = 4


class Claim(NamedTuple):
    reason: ClaimReason
    proof: Cards


@dataclass(frozen=True, slots=True)
class Deal:
    rules: Rules
    deck: Cards

    def __post_init__(self) -> None:
        counts = Counter(self.deck)
        faults = [f"{card} comes {count} times" for card, count in counts.items() if count > 1][:4]
        faults += [f"{card} is missing" for card in DECK if card not in counts][:4]
        if faults:
            raise Invalid(f"the deck must hold 52 distinct cards; of its {len(self.deck)}, {', '.join(faults)}")

    def hand(self, seat: int) -> Cards:
        """In the order dealt."""
        cards = self.deck[seat : DEALT : self.rules.players]
        takes_bottom = self.rules.bottom_card == "take" and seat == self.rules.players - 1
        return (*cards, self.deck[-1]) if takes_bottom else cards

    @property
    def table(self) -> Cards:
        return self.deck[DEALT : DEALT + OPENING]

    @property
    def stock(self) -> Cards:
        return self.deck[DEALT + OPENING : -1 if self.rules.bottom_card == "take" else None]

    def bottom_seen_by(self, seat: int) -> Card | None:
        sees = seat == self.rules.players - 1 and self.rules.bottom_card != "hidden"
        return self.deck[-1] if sees else None

    @property
    def forced_redeal(self) -> ForcedReason | None:
        return forced_redeal(self.rules, self.table, None if self.rules.bottom_card == "take" else self.deck[-1])

    @property
    def proof_of_redeal(self) -> Cards:
        """The cards that show why a redeal is forced: the table, and the bottom card if it is needed."""
        table, bottom = set(self.table), self.deck[-1]
        needs_bottom = self.forced_redeal == "dead_red_five" and not (table >= RED_FIVES or table >= BLACK_FIVES)
        return (*self.table, bottom) if needs_bottom else self.table


def shuffled(rules: Rules, chance: Random) -> Deal:
    return Deal(rules, tuple(chance.sample(DECK, len(DECK))))


def forced_redeal(rules: Rules, table: Cards, bottom: Card | None) -> ForcedReason | None:
    """The first reason that fits an opening table and, if it is in the stock, the bottom card."""
    rank, count = Counter(card.rank for card in table).most_common(1)[0]
    if count == 4:
        return "four_on_table"
    if count == 3 and rank in "5TJQK":
        return "three_on_table"
    if rules.double_red_five and ({*table, bottom} >= RED_FIVES or set(table) >= BLACK_FIVES):
        return "dead_red_five"
    return None


def claim(rules: Rules, hand: Cards, table: Cards, bottom: Card | None) -> Claim | None:
    """The ground on which a seat that sees these cards may claim a redeal."""
    if not rules.allows_claims:
        return None
    if not any(map(rules.points, hand)):
        return Claim("no_points", hand)
    seen = {*hand, *table, bottom}
    for rank in RANKS:
        four = tuple(card for card in DECK if card.rank == rank)
        if seen.issuperset(four):
            return Claim("four_of_a_rank", four)
    return None
