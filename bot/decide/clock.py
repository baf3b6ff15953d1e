"""What time does: reminders, and turns played for someone who is away."""

from dataclasses import replace
from datetime import timedelta
from math import ceil

from bot.decide.draft import Draft
from bot.decide.turns import play_for
from bot.model.commands import Menu, Plain
from bot.model.deadlines import HOUR, TIME_TO_CLAIM, time_allowed, turn_due
from bot.model.events import Seating
from bot.model.identity import Person
from bot.model.refusal import Outdated, Refusal

MISSES = 2  # turns in a row, after which the computer stops waiting for someone


def tick(draft: Draft) -> None:
    table = draft.open
    if table and draft.now >= (turn_due(draft.before, table) or float("inf")):
        if table.reminded is None and not table.claimants:
            draft.table = replace(table, reminded=draft.now)
        else:
            _time_out(draft)


def cover(draft: Draft, person: Person) -> None:
    """Another player asks the computer to play for whoever is holding things up."""
    table, player = draft.table, draft.seated(person.id)
    if not table.game:
        raise Refusal("not-dealt", Plain.DEAL)
    if player.away:
        raise Refusal("away", Plain.JOIN)
    if table.claimants:
        # Whether the caller is one of them must not show.
        allowed = time_allowed(table, draft.house) or (draft.house.pace and TIME_TO_CLAIM)
    elif player in table.awaited:
        raise Outdated("your-turn")
    else:
        allowed = time_allowed(table, draft.house)
    if not allowed:
        raise Refusal("no-limit", Menu("pace"))
    if (left := ceil((draft.before.announced or draft.now) + allowed - draft.now)) > 0:
        unit = HOUR if left > 2 * HOUR else 60 if left > 120 else 1
        raise Refusal("too-soon", time=timedelta(seconds=ceil(left / unit) * unit))
    _time_out(draft)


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
