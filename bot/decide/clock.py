"""What time does: reminders, turns played for someone who is away, and tables that nobody comes back to."""

from dataclasses import replace
from math import ceil

from bot.decide.draft import Draft
from bot.decide.turns import play_for
from bot.model.events import Seating
from bot.model.house_rules import House
from bot.model.identity import Person
from bot.model.refusal import Outdated, Refusal
from bot.model.table import Snapshot, Table

HOUR, DAY = 3600, 86400
REMIND_AFTER = 20
TIME_TO_CLAIM = 30
MISSES = 2  # turns in a row, after which the computer stops waiting for someone


def patience(table: Table, house: House) -> int:
    """How long a table is kept when nobody touches it. A slow pace stretches it."""
    if house.pace is None:
        return 30 * DAY
    return max(DAY if table.game or table.match else 2 * HOUR, 3 * house.pace)


def abandoned(table: Table, house: House, now: float) -> bool:
    return now >= table.touched + patience(table, house)


def time_allowed(table: Table, house: House) -> int | None:
    """For the present turn. There is no limit while no other person is kept waiting."""
    if not _keeps_someone_waiting(table):
        return None
    if table.claimants and house.pace:
        return max(TIME_TO_CLAIM, house.pace // 4)
    return house.pace


def next_due(snapshot: Snapshot) -> float | None:
    """When `tick` next has something to do, behind a door that can speak first."""
    if not (table := snapshot.state.table):
        return None
    end = table.touched + patience(table, snapshot.house)
    return min(end, _turn_due(snapshot, table) or end)


def tick(draft: Draft) -> None:
    table = draft.open
    if table and draft.now >= (_turn_due(draft.before, table) or float("inf")):
        if table.reminded is None and not table.claimants:
            draft.table = replace(table, reminded=draft.now)
        else:
            _time_out(draft)


def cover(draft: Draft, person: Person) -> None:
    """Another player asks the computer to play for whoever is holding things up."""
    table, player = draft.table, draft.seated(person.id)
    if not table.game:
        raise Refusal("not-dealt", "deal")
    if player.away:
        raise Refusal("away", "join")
    if table.claimants:
        # Whether the caller is one of them must not show.
        allowed = time_allowed(table, draft.house) or (draft.house.pace and TIME_TO_CLAIM)
    elif player in table.awaited:
        raise Outdated("your-turn")
    else:
        allowed = time_allowed(table, draft.house)
    if not allowed:
        raise Refusal("no-limit", "settings pace")
    if (left := ceil((draft.before.announced or draft.now) + allowed - draft.now)) > 0:
        unit = HOUR if left > 2 * HOUR else 60 if left > 120 else 1
        raise Refusal("too-soon", time=draft.words.duration(ceil(left / unit) * unit))
    _time_out(draft)


def _keeps_someone_waiting(table: Table) -> bool:
    return bool(table.awaited) and len(table.present) > 1


def _turn_due(snapshot: Snapshot, table: Table) -> float | None:
    if snapshot.announced is None or not _keeps_someone_waiting(table):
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


def _time_out(draft: Draft) -> None:
    table = draft.table
    if table.claimants:
        draft.game = replace(draft.game, content=tuple(range(len(table.players))))
        return
    (player,) = table.awaited
    draft.update(replace(player, missed=player.missed + 1, away=player.missed + 1 >= MISSES))
    play_for(draft)
    if player.missed + 1 >= MISSES:
        draft.tell(Seating("timed-out", player.name))
