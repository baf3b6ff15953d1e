"""Saying no."""


class Refusal(Exception):
    """Names a message that says why and what to do instead, and the commands to offer as buttons."""

    def __init__(self, reason: str, *offers: str, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.offers = offers
        self.details = details


class Outdated(Refusal):
    """The caller was looking at an old table, and is shown the present one."""
