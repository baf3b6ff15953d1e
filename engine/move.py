"""A move: one card comes out, played or turned, and takes a table card or nothing."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from engine.card import RED_FIVES, Card, read_card, tidy
from engine.errors import IllegalMove, Invalid, quoted


class Move(NamedTuple):
    card: Card
    takes: Card | None = None

    def __str__(self) -> str:
        return f"{self.card}x{self.takes}" if self.takes else str(self.card)

    @property
    def pair(self) -> tuple[Card, ...]:
        """The two cards that it names. `Position.haul` has all that goes to the pile."""
        return (self.card, self.takes) if self.takes else ()

    @property
    def double_red_five(self) -> bool:
        return self.card in RED_FIVES and self.takes in RED_FIVES


class Step(NamedTuple):
    """A move as it happened."""

    seat: int
    move: Move
    turned: bool


def read_move(text: object) -> Move:
    # A joker's name begins with the letter that also stands between the two cards.
    if isinstance(text, str) and (names := re.fullmatch("(10.|..)(?:[X×](.+))?", tidy(text))):
        with suppress(Invalid):
            return Move(*map(read_card, filter(None, names.groups())))
    raise Invalid(f"{quoted(text)} is not a move: write a card (4D), or a card and what it takes (9HxAS)")


def read_moves(texts: object) -> Iterator[Move]:
    """One at a time, so that an illegal move is found before a misspelled one that follows it."""
    if not isinstance(texts, list):
        raise Invalid("moves must be a list")
    for index, text in enumerate(texts):
        try:
            yield read_move(text)
        except Invalid as error:
            raise IllegalMove(str(error), index) from None
