"""When things fall due: a reminder, a turn, a proposal, a table that nobody comes back to."""

from bot.model.house_rules import House
from bot.model.proposals import Proposal
from bot.model.table import Snapshot, Table
from bot.model.tournament import Tournament

HOUR, DAY = 3600, 86400
REMIND_AFTER = 20
TIME_TO_CLAIM = 30
LONG_TURN = 600  # after which a push is worth its cost
_LEAST_TO_ANSWER = 120


def patience(table: Table, house: House) -> int:
    """How long a table is kept when nobody touches it. A slow pace stretches it."""
    if house.pace is None:
        return 30 * DAY
    return max(7 * DAY if table.game or table.match else 2 * HOUR, 3 * house.pace)


def abandoned(table: Table, house: House, now: float) -> bool:
    return now >= table.touched + patience(table, house)


def still_on(tournament: Tournament | None, now: float) -> Tournament | None:
    return tournament if tournament and now < tournament.touched + (8 * DAY if tournament.round else DAY) else None


def time_allowed(table: Table, house: House) -> int | None:
    """For the present turn. There is no limit while no other person is kept waiting."""
    if table.paused or not _keeps_someone_waiting(table):
        return None
    if table.claimants and house.pace:
        return max(TIME_TO_CLAIM, house.pace // 4)
    return house.pace


def next_due(snapshot: Snapshot, speaks_first: bool) -> float | None:
    """When time next has something to do. Behind a door that only replies, a table is closed when next looked at."""
    if not (table := snapshot.state.table):
        return None
    turn, end = turn_due(snapshot, table), table.touched + patience(table, snapshot.house)
    return min(end, turn or end) if speaks_first else turn


def turn_due(snapshot: Snapshot, table: Table) -> float | None:
    if snapshot.announced is None or table.paused or not _keeps_someone_waiting(table):
        return None
    allowed = time_allowed(table, snapshot.house)
    if table.claimants:
        # No reminder, which would name who may claim.
        return allowed and snapshot.announced + allowed
    remind_after = min(REMIND_AFTER, allowed // 3) if allowed else REMIND_AFTER
    if table.reminded is None:
        return snapshot.announced + remind_after
    # From the reminder, so that nobody is played for unwarned after the bot has been down.
    return allowed and table.reminded + allowed - remind_after


def time_to_answer(house: House) -> int:
    """After this, someone who was asked and has said nothing is no longer counted as there."""
    return max(_LEAST_TO_ANSWER, house.pace or DAY)


def lapsed(proposal: Proposal, house: House, now: float) -> bool:
    return now >= proposal.at + time_to_answer(house) + DAY


def _keeps_someone_waiting(table: Table) -> bool:
    return bool(table.awaited) and (len(table.present) > 1 or table.in_tournament)
