"""Whether a void or the close of a season can be, and whom it concerns."""

from bot.model.commands import History, Plain, Score, Void
from bot.model.ledger import Entry, RoundEntry, SeasonEntry, Seat
from bot.model.proposals import CloseSeason, Strike
from bot.model.refusal import Refusal
from bot.model.standings import Tally


def close_season(tally: Tally, last_company: tuple[Seat, ...]) -> CloseSeason:
    if not tally.season:
        raise Refusal("season-empty", Score(), season=tally.season_number)
    return CloseSeason(tally.season_number, tally.named(last_company))


def strike(tally: Tally, number: int, entry: Entry, undo: bool, last_company: tuple[Seat, ...]) -> Strike:
    """The entry is a round, or the close of a season."""
    if undo != (number in tally.struck):
        raise Refusal(
            "not-struck" if undo else "already-struck", History() if undo else Void(number, undo=True), entry=number
        )
    if isinstance(entry, SeasonEntry) and undo:
        raise Refusal("close-it-again", Plain.SEASON)
    if number < tally.season_began_after:
        raise Refusal("season-is-closed", History(), entry=number, closing=tally.season_began_after)
    if isinstance(entry, RoundEntry):
        return Strike(number, tally.named(entry.seats), undo)
    return Strike(number, tally.named(last_company), season=tally.season_number - 1)
