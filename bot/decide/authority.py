"""Who may stop a table, change the house or correct the ledger, and the making of those changes."""

from dataclasses import replace

from bot.decide.draft import Draft
from bot.decide.scoring import counted
from bot.decide.seats import send_guests_home
from bot.model.deadlines import time_to_answer
from bot.model.events import Decided, Proposed
from bot.model.identity import Person, is_computer, is_guest
from bot.model.ledger import SeasonEntry, VoidEntry
from bot.model.proposals import Change, CloseSeason, Correction, Proposal, SetHouse, StopTable, Strike
from bot.model.refusal import Refusal
from bot.model.request import Request


def ask_for(draft: Draft, request: Request, change: Change) -> None:
    person = request.person
    if request.direct or request.in_charge or _is_harmless(draft, person, change):
        _make(draft, change, person)
        return
    # Where there are roles they decide, but players may always agree to stop their own game.
    if request.in_charge is False and not (isinstance(change, StopTable) and draft.table.player(person.id)):
        raise Refusal("not-in-charge-stop" if isinstance(change, StopTable) else "not-in-charge")
    if draft.proposal and draft.proposal.change == change:
        answer(draft, person, agrees=True, tag=None)
        return
    asked = tuple(other for other in _concerned(draft, change) if other.id != person.id)
    if change != StopTable():  # the house and the ledger are the channel's, and a guest is asked only about their game
        asked = tuple(other for other in asked if not is_guest(other.id))
    if not asked:
        _make(draft, change, person)
        return
    draft.proposal = Proposal(change, person, asked, f"{draft.letters()}0", draft.now)
    draft.tell(Proposed(draft.proposal))


def answer(draft: Draft, person: Person, agrees: bool, tag: str | None) -> None:
    proposal = draft.proposal
    if proposal is None or tag not in (None, proposal.tag):
        raise Refusal("no-proposal")
    if person.id not in (proposal.by.id, *(other.id for other in proposal.asked)):
        raise Refusal("not-asked", names=tuple(other.name for other in proposal.asked))
    if not agrees:
        draft.proposal = None
        draft.tell(Decided(proposal.change, person.name, made=False))
        return
    if person.id not in (proposal.by.id, *proposal.agreed):
        proposal = draft.proposal = replace(proposal, agreed=(*proposal.agreed, person.id))
    if not waiting_for(draft, proposal):
        _make(draft, proposal.change, proposal.by)


def waiting_for(draft: Draft, proposal: Proposal) -> tuple[Person, ...]:
    """Who is still there and has yet to agree."""
    silent = tuple(other for other in proposal.asked if other.id not in proposal.agreed)
    if isinstance(proposal.change, Correction) and not proposal.agreed:
        return silent  # silence alone never rewrites the score
    there = {player.id for player in draft.open.present} if draft.open else set()
    if draft.now >= proposal.at + time_to_answer(draft.house):
        there &= set(proposal.awake)
    return tuple(other for other in silent if other.id in there)


def follow_table(draft: Draft, actor: Person | None) -> None:
    """A proposal about a table is put to whoever sits down at it, and ends with it. One to stop ends with its round."""
    proposal, table, before = draft.proposal, draft.open, draft.before.state.table
    if proposal is None:
        return
    if actor and actor.id not in proposal.awake:
        proposal = draft.proposal = replace(proposal, awake=(*proposal.awake, actor.id))
    if isinstance(proposal.change, Correction):
        return
    if not table or (proposal.change == StopTable() and before and table.rounds != before.rounds):
        draft.proposal = None
        return
    known = {person.id for person in (proposal.by, *proposal.asked)}
    known |= {player.id for player in table.present if is_guest(player.id) and proposal.change != StopTable()}
    newcomers = (Person(player.id, player.name) for player in table.present if player.id not in known)
    draft.proposal = replace(proposal, asked=(*proposal.asked, *newcomers))


def _is_harmless(draft: Draft, person: Person, change: Change) -> bool:
    """A stop that costs nobody who is there a round or a match."""
    if not isinstance(change, StopTable):
        return False
    table = draft.table
    return not table.present or (not table.game and not table.match and table.player(person.id) is not None)


def _concerned(draft: Draft, change: Change) -> tuple[Person, ...]:
    if isinstance(change, Correction):
        return tuple(Person(seat.id, seat.name) for seat in change.seats if not is_computer(seat.id))
    return tuple(Person(player.id, player.name) for player in draft.open.present) if draft.open else ()


def _make(draft: Draft, change: Change, by: Person) -> None:
    draft.proposal, entry, ended = None, None, None
    match change:
        case StopTable():
            draft.close("stopped", by.name)
            return
        case SetHouse(name, value):
            draft.house = draft.house.changed(name, value)
            if draft.open and not draft.house.guests:
                send_guests_home(draft)
        case CloseSeason(season):
            entry = draft.enter(SeasonEntry(int(draft.now), by.id, by.name, season))
        case Strike(target, seats, undo, season):
            entry = draft.enter(VoidEntry(int(draft.now), by.id, by.name, target, undo))
            if season is None and draft.open and (match := draft.open.match) and target >= match.first_entry:
                match = counted(match, seats, 1 if undo else -1)
                ended = match if match.over else None
                draft.table = replace(draft.table, match=None if ended else match)
    draft.tell(Decided(change, by.name, made=True, entry=entry, match=ended))
