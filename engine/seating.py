"""The cut for seats."""

from collections import Counter
from random import Random
from typing import NamedTuple

from engine.card import DECK, Card, Cards


class Cut(NamedTuple):
    player: int
    cards: Cards  # one for each pass; all but the last tied with someone


def cut_for_seats(players: int, chance: Random) -> tuple[Cut, ...]:
    """Everyone's cuts, the leader's first: fewest cuts, then highest card."""
    cuts: list[list[Card]] = [[] for _ in range(players)]
    cutting = list(range(players))
    while cutting:
        drawn = dict(zip(cutting, chance.sample(DECK, len(cutting)), strict=True))
        for player, card in drawn.items():
            cuts[player].append(card)
        ranks = Counter(card.rank for card in drawn.values())
        cutting = [player for player, card in drawn.items() if ranks[card.rank] > 1]
    order = sorted(range(players), key=lambda player: (len(cuts[player]), -cuts[player][-1].number))
    return tuple(Cut(player, tuple(cuts[player])) for player in order)
