"""Saying no."""

from datetime import timedelta

from bot.model.commands import Command
from engine.card import Card

Detail = str | int | Card | tuple[Card, ...] | tuple[str, ...] | timedelta  # what a sentence can be filled with


class Refusal(Exception):
    """Names a message that says why and what to do instead, and the commands to offer as buttons."""

    def __init__(self, reason: str, *offers: Command, **details: Detail) -> None:
        super().__init__(reason)
        self.reason, self.offers, self.details = reason, offers, details


class Outdated(Refusal):
    """The caller was looking at an old table, and is shown the present one."""
