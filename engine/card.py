"""Cards, which of them pair, and how they are spelled."""

import unicodedata
from typing import NamedTuple

from engine.errors import Invalid, quoted

RANKS = "A23456789TJQK"
SUITS = "SHDC"
JOKER = "X"  # its suits are R, the big one, and B, the small
TWINS = "5TJQK"  # the ranks that pair with themselves
PARTNER = dict(zip(RANKS + JOKER, "98765432ATJQKX", strict=True))


class Card(NamedTuple):
    rank: str
    suit: str

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def red(self) -> bool:
        return self.suit in "HDR"

    @property
    def number(self) -> int:
        """A = 1 … K = 13, and a joker 14."""
        return (RANKS + JOKER).index(self.rank) + 1

    def pairs_with(self, other: "Card") -> bool:
        return PARTNER[self.rank] == other.rank


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
JOKERS: Cards = (Card(JOKER, "R"), Card(JOKER, "B"))
RED_FIVES = frozenset({Card("5", "H"), Card("5", "D")})
BLACK_FIVES = frozenset({Card("5", "S"), Card("5", "C")})

_BY_NAME = {str(card): card for card in DECK + JOKERS} | {f"10{suit}": Card("T", suit) for suit in SUITS}


def tidy(text: str) -> str:
    """Text with case, full-width forms and spaces ironed out."""
    return "".join(unicodedata.normalize("NFKC", text).split()).upper()


def read_card(name: object) -> Card:
    if isinstance(name, str) and (card := _BY_NAME.get(name) or _BY_NAME.get(tidy(name))):
        return card
    raise Invalid(f"{quoted(name)} is not a card: write a rank (A23456789TJQK) and a suit (SHDC), as in 9H")


def read_cards(names: object, what: str) -> Cards:
    if not isinstance(names, list):
        raise Invalid(f"{what} must be a list of cards")
    try:
        return tuple(map(read_card, names))
    except Invalid as error:
        raise Invalid(f"{what}: {error}") from None
