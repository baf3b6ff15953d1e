"""Putting a nameless stand-in in a person's place, so that the others' scores still add up."""

from dataclasses import replace

from bot.decide import seats, turns
from bot.decide.draft import Draft
from bot.model.events import Finished, Match
from bot.model.identity import Person
from bot.model.ledger import AbandonedEntry, Entry, MergeEntry, RoundEntry, Seat, UnreadableEntry
from bot.model.table import Decision


def entry_without(entry: Entry, id: str, nobody: Person) -> Entry:
    if isinstance(entry, UnreadableEntry):
        return entry
    if isinstance(entry, RoundEntry) and entry.real and entry.real.by.id == id:
        entry = replace(entry, real=replace(entry.real, by=nobody))
    if isinstance(entry, RoundEntry | AbandonedEntry):
        return replace(entry, seats=_seats_without(entry.seats, id, nobody))
    if isinstance(entry, MergeEntry):
        guest, account = (nobody if each.id == id else each for each in (entry.guest, entry.account))
        entry = replace(entry, guest=guest, account=account)
    return replace(entry, by=nobody.id, name=nobody.name) if entry.by == id else entry


def table_without(draft: Draft, id: str, nobody: Person) -> Decision:
    """The person leaves. News and proposals name people freely, so all but the results are dropped."""
    draft.proposal, draft.house = None, draft.house.calling(id, "")
    draft.company = tuple(each for each in draft.company if each.id != id)
    draft.others = tuple(
        replace(each, people=tuple(nobody if one.id == id else one for one in each.people)) for each in draft.others
    )
    if tournament := draft.tournament:
        entrants = tuple(
            replace(each, id=nobody.id, name=nobody.name, gone=True) if each.id == id else each
            for each in tournament.entrants
        )
        draft.tournament = replace(
            tournament, by=nobody.id if tournament.by == id else tournament.by, entrants=entrants, barred=()
        )
    if table := draft.open:
        players, queue = (
            tuple(replace(each, id=nobody.id, name=nobody.name) if each.id == id else each for each in group)
            for group in (table.players, table.queue)
        )
        order = tuple(nobody.id if each == id else each for each in table.order)
        game = table.game and replace(table.game, cut=None, redeals=())
        match = _match_without(table.match, id, nobody)
        last = table.last and replace(table.last, match=_match_without(table.last.match, id, nobody))
        draft.table = replace(
            table, players=players, queue=queue, order=order, game=game, match=match, last=last, barred=()
        )
        if draft.table.player(nobody.id) in draft.table.present:
            seats.leave(draft, nobody)
            turns.play_on(draft)
    decision = draft.decision(draft.now)
    news = tuple(
        (number, replace(each, match=_match_without(each.match, id, nobody)) if isinstance(each, Finished) else each)
        for number, each in decision.state.news
        if isinstance(each, Finished) or number > draft.before.state.counted
    )
    return replace(decision, state=replace(decision.state, news=news))


def _match_without(match: Match | None, id: str, nobody: Person) -> Match | None:
    return match and replace(match, totals=_seats_without(match.totals, id, nobody))


def _seats_without(seats: tuple[Seat, ...], id: str, nobody: Person) -> tuple[Seat, ...]:
    return tuple(seat._replace(id=nobody.id, name=nobody.name) if seat.id == id else seat for seat in seats)
