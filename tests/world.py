"""Time and chance that a test can steer."""

from datetime import UTC, datetime
from random import Random


class Clock:
    def __init__(self):
        self.now = datetime(2026, 1, 1, tzinfo=UTC).timestamp()

    def __call__(self):
        return self.now


class Rigged(Random):
    """Seeded, but it deals the decks that it has been given, and then seats people in the order that they came."""

    def __init__(self, seed):
        super().__init__(seed)
        self.decks = []

    def sample(self, population, k):
        if not self.decks:
            return super().sample(population, k)
        if k == len(population):
            return list(self.decks.pop(0))
        return sorted((card for card in population if card.suit == "S"), key=lambda card: -card.number)[:k]
