"""Who may stop a table, change the house or correct the ledger, and the making of those changes."""

from dataclasses import replace

from bot.decide.draft import Draft
from bot.decide.scoring import counted, joined
from bot.decide.seats import remove, send_guests_home
from bot.model.commands import Kick, Plain
from bot.model.deadlines import time_to_answer
from bot.model.events import Decided, Match, Proposed
from bot.model.identity import Person, is_computer, is_guest, named
from bot.model.ledger import MergeEntry, SeasonEntry, Seat, VoidEntry
from bot.model.proposals import (
    Change,
    CloseSeason,
    Correction,
    JoinGuest,
    Proposal,
    SetHouse,
    StopTable,
    Strike,
    Unseat,
)
from bot.model.refusal import Refusal
from bot.model.request import Request

_TO_READ, _TO_TAKE_BACK = 10, 600  # seconds


def ask_for(draft: Draft, request: Request, change: Change) -> None:
    person, pending = request.person, draft.proposal
    if draft.before.id.channel.person or request.in_charge or _is_harmless(draft, person, change):
        _make(draft, change, person)
        return
    # Where there are roles they decide, but the players may always agree about their own game.
    of_the_game = isinstance(change, StopTable | Unseat)
    if request.in_charge is False and not (of_the_game and draft.table.player(person.id)):
        raise Refusal("not-in-charge-stop" if of_the_game else "not-in-charge")
    if pending and pending.change == change:
        answer(draft, request, agrees=True, tag=None)
        return
    # The house and the ledger are the channel's, so a guest is asked only about the game.
    asked = tuple(
        each for each in _concerned(draft, change) if each.id != person.id and (of_the_game or not is_guest(each.id))
    )
    if isinstance(change, Unseat):  # nobody can refuse to be removed, unless it is one word against another
        asked = tuple(each for each in asked if each.id != change.person.id) or asked
    if not asked:
        _make(draft, change, person)
    elif pending and draft.now < pending.at + time_to_answer(draft.house) and not _removes_author(change, pending):
        raise Refusal("proposal-open", Plain.AGREE, Plain.OBJECT, name=pending.by.name)
    else:
        draft.proposal = Proposal(change, person, asked, f"{draft.letters()}0", draft.now, replaces=pending is not None)
        draft.tell(Proposed(draft.proposal))


def kick(draft: Draft, request: Request, who: str) -> None:
    draft.check_may_act(request)
    others = {player.id: player.name for player in draft.table.everyone if not player.computer}
    others.pop(request.person.id, None)
    if len(found := named(who, others)) != 1:
        raise Refusal("kick-whom", *(Kick(others[id]) for id in [*(found or others)][:8]))
    ask_for(draft, request, Unseat(Person(found[0], others[found[0]]), barred=True))


def _removes_author(change: Change, pending: Proposal) -> bool:
    """Or one who kept proposing things could never be removed."""
    return isinstance(change, Unseat) and change.person.id == pending.by.id and not isinstance(pending.change, Unseat)


def answer(draft: Draft, request: Request, agrees: bool, tag: str | None) -> None:
    proposal, person = draft.proposal, request.person
    if proposal is None or tag not in (None, proposal.tag):
        raise Refusal("no-proposal")
    if person.id not in (proposal.by.id, *(other.id for other in proposal.asked)):
        raise Refusal("not-asked", names=tuple(other.name for other in proposal.asked))
    # A bare word of agreement that comes on the heels of a change of question was meant for the one before.
    if agrees and tag is None and proposal.replaces and (request.sent_at or draft.now) < proposal.at + _TO_READ:
        raise Refusal("read-it-first", Plain.AGREE, Plain.OBJECT)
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
    in_time = draft.now < proposal.at + time_to_answer(draft.house)
    return tuple(other for other in silent if in_time or other.id in proposal.awake)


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
    known |= {player.id for player in table.present if is_guest(player.id) and isinstance(proposal.change, SetHouse)}
    if isinstance(proposal.change, Unseat):  # or the one in question could bring friends
        known |= {player.id for player in table.present}
    newcomers = (Person(player.id, player.name) for player in table.present if player.id not in known)
    staying = (each for each in proposal.asked if table.player(each.id) in table.present)
    draft.proposal = replace(proposal, asked=(*staying, *newcomers))


def _is_harmless(draft: Draft, person: Person, change: Change) -> bool:
    """Taking back what one has just written down, or a stop that costs nobody a round or a match."""
    if isinstance(change, Strike) and change.recorder and not change.undo:
        return change.recorder.id == person.id and draft.now < change.recorded + _TO_TAKE_BACK
    if not isinstance(change, StopTable):
        return False
    table = draft.table
    founders = [player.id for player in table.present if not player.came or len(table.present) == 1]
    return not table.present or (not table.game and not table.match and person.id in founders)


def _concerned(draft: Draft, change: Change) -> tuple[Person, ...]:
    if isinstance(change, Correction):
        people = {seat.id: Person(seat.id, seat.name) for seat in change.seats if not is_computer(seat.id)}
        recorder = change.recorder if isinstance(change, Strike) else None
        return tuple((({recorder.id: recorder} if recorder else {}) | people).values())
    return tuple(Person(player.id, player.name) for player in draft.open.present) if draft.open else ()


def _count_again(draft: Draft, target: int, seats: tuple[Seat, ...], undo: bool) -> Match | None:
    """A match that has just ended is open again when it loses a round. Gives a match that this completes."""
    table = draft.table
    last = None if table.game else table.last
    if not (match := table.match or (last and last.match)) or target < match.first_entry:
        return None
    if {seat.id for seat in seats if not is_computer(seat.id)}.isdisjoint(total.id for total in match.totals):
        return None  # it was another table's
    match = counted(match, seats, 1 if undo else -1)
    draft.table = replace(
        table, match=None if match.over else match, last=replace(last, match=match) if last else table.last
    )
    return match if match.over else None


def _make(draft: Draft, change: Change, by: Person) -> None:
    entry, ended = None, None
    if draft.proposal and (draft.proposal.change == change or isinstance(change, Correction)):
        draft.proposal = None
    match change:
        case StopTable():
            draft.close("stopped", by.name)
            return
        case SetHouse(name, value):
            draft.house = draft.house.changed(name, value)
            if draft.open and not draft.house.guests:
                send_guests_home(draft)
        case Unseat():
            remove(draft, change)
        case CloseSeason(season):
            entry = draft.enter(SeasonEntry(int(draft.now), by.id, by.name, season))
        case JoinGuest(guest, account):
            entry = draft.enter(MergeEntry(int(draft.now), by.id, by.name, guest, account))
            if draft.open and (match := draft.open.match) and not draft.open.player(guest.id):
                draft.table = replace(draft.open, match=joined(match, guest, account))
        case Strike(target, seats, undo, _, scored, recorder):
            entry = draft.enter(VoidEntry(int(draft.now), by.id, by.name, target, undo))
            if draft.tournament and target in draft.tournament.entries:
                draft.tournament = draft.tournament.counting(seats, 1 if undo else -1)
            ended = _count_again(draft, target, seats, undo) if scored and not recorder and draft.open else None
    draft.tell(Decided(change, by.name, made=True, entry=entry, match=ended))
