"""The proof of a fair deal: a hash of the salted deck, shown before play and opened after it."""

from hashlib import sha256
from random import Random
from typing import NamedTuple

from engine.card import Cards


class Seal(NamedTuple):
    salt: str  # secret until the round ends: without it, the hash says nothing about the deck
    sha256: str

    @staticmethod
    def of(deck: Cards, chance: Random) -> "Seal":
        salt = chance.randbytes(16).hex()
        return Seal(salt, digest(salt, deck))


def digest(salt: str, deck: Cards) -> str:
    """SHA-256 of the salt and the cards, with one space between each."""
    return sha256(" ".join((salt, *map(str, deck))).encode(errors="replace")).hexdigest()
