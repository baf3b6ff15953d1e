"""Which step each command takes."""

import contextlib
from dataclasses import replace

from bot.decide import authority, clock, dealing, other_tables, seats, tournament, turns
from bot.decide.draft import Draft
from bot.decide.real_cards import Writing, write_down
from bot.model.commands import Choose, Computer, Kick, Nick, Organise, Plain, Play, Redeal, Take, is_move
from bot.model.deadlines import abandoned, lapsed
from bot.model.events import Closed
from bot.model.identity import Person, is_guest
from bot.model.proposals import Correction, SetHouse, StopTable
from bot.model.refusal import Outdated, Refusal
from bot.model.request import Request
from bot.model.table import Decision, State

Action = Organise | Plain | Nick | Kick | Computer | Play | Take | Redeal | Choose | Correction | Writing

_NOT_IN_TOURNAMENT = (Plain.DEAL, Plain.STOP, Plain.PAUSE, Plain.SPLIT)


def decide(draft: Draft, request: Request, action: Action) -> Decision:
    """Raises `Refusal` if the action cannot be taken."""
    if draft.before.damaged:
        return _cleared(draft, request, action)
    _expire(draft)
    _check_moment(draft, request, action)
    person = request.person
    if is_guest(person.id):
        _check_guest(draft, action)
    if person.id in draft.house.nicks and not isinstance(action, Nick):
        request = replace(request, person=(person := Person(person.id, draft.house.nicks[person.id])))
    seats.rename(draft, person)
    if draft.open and draft.open.in_tournament and (isinstance(action, Computer) or action in _NOT_IN_TOURNAMENT):
        raise Refusal("tournament-waits", Plain.TABLE)
    match action:
        case _ if draft.tournament and (action in tournament.ABOUT_TOURNAMENT or isinstance(action, Kick)):
            tournament.step(draft, draft.tournament, request, action)
        case Organise(rounds):
            tournament.organise(draft, request, rounds)
        case Plain.SPLIT:
            other_tables.split(draft, request)
        case Plain.ANOTHER:
            other_tables.open_another(draft, request)
        case Plain.START if draft.open is None:
            seats.start(draft, person, request.direct, request.newcomer)
        case Plain.JOIN:
            seats.join(draft, person, request.newcomer)
        case Plain.LEAVE:
            seats.leave(draft, person)
        case Computer():
            seats.computer(draft, request, action)
        case Plain.DEAL:
            dealing.deal(draft, request)
        case Redeal(claim):
            dealing.redeal(draft, turns.seat_in_round(draft, person), claim)
        case Play():
            turns.play(draft, request, action)
        case Take(card):
            turns.take(draft, person, card)
        case Plain.HINT:
            turns.hint(draft, person)
        case Plain.COVER:
            clock.cover(draft, request)
        case Plain.NUDGE:
            clock.nudge(draft, request)
        case Plain.PAUSE:
            clock.pause(draft, request)
        case Nick(name):
            seats.nick(draft, person, name)
        case Kick(who):
            authority.kick(draft, request, who)
        case Writing():
            write_down(draft, request, action)
        case Plain.STOP:
            authority.ask_for(draft, request, StopTable())
        case Choose(name, value):
            authority.ask_for(draft, request, SetHouse(name, value))
        case Plain.AGREE | Plain.OBJECT:
            authority.answer(draft, request, action is Plain.AGREE, request.asked.tag)
        case _ if isinstance(action, Correction):
            authority.ask_for(draft, request, action)
    turns.play_on(draft)
    if draft.open:
        draft.table = replace(draft.open, touched=draft.now)
    return _concluded(draft, person, request.sent_at or draft.now)


def _cleared(draft: Draft, request: Request, action: Action) -> Decision:
    """Anyone may close what cannot be read, since who played there is not known."""
    if action is not Plain.STOP:
        raise Refusal("table-damaged", Plain.STOP)
    if draft.open:
        draft.close("stopped", request.person.name)
    else:
        draft.tell(Closed("stopped", unscored=False, name=request.person.name))
    return draft.decision(draft.now)


def decide_by_clock(draft: Draft) -> Decision:
    _expire(draft)
    clock.tick(draft)
    turns.play_on(draft)
    return _concluded(draft, None, draft.now)


def decide_departure(draft: Draft, person: str) -> Decision:
    """Someone is no longer in the chat, whether or not they have a seat."""
    _expire(draft)
    if draft.tournament and draft.tournament.has(person):
        tournament.withdraw(draft, draft.tournament, person)
    with contextlib.suppress(Refusal):
        seats.leave(draft, Person(person, ""))
    turns.play_on(draft)
    return _concluded(draft, None, draft.now)


def decide_shut_out(draft: Draft) -> Decision:
    if draft.open:
        draft.close("emptied")
    draft.proposal, draft.company = None, ()
    return draft.decision(draft.now)


def needs_thought(state: State) -> bool:
    """Whether an expert may have to think, or a tournament be drawn. Either is too long for the event loop."""
    return bool(state.tournament or (state.table and any(player.level == "expert" for player in state.table.players)))


def _expire(draft: Draft) -> None:
    if draft.open and abandoned(draft.open, draft.house, draft.now):
        if draft.open.is_done:
            draft.open = None
        else:
            draft.close("abandoned")
        draft.proposal = None
    if draft.proposal and lapsed(draft.proposal, draft.house, draft.now):
        draft.proposal = None


def _check_moment(draft: Draft, request: Request, action: Action) -> None:
    """Refuses what was meant for an earlier deal or turn."""
    if not (table := draft.open) or action in (Plain.AGREE, Plain.OBJECT):
        return
    of_the_moment = (Plain.DEAL, Plain.HINT, Plain.COVER, Plain.STOP, Plain.LEAVE)
    if not (isinstance(action, Play | Take | Redeal) or action in of_the_moment):
        return
    tag, _, steps = (request.asked.tag or table.tag).partition(".")
    if tag != table.tag and not (action is Plain.DEAL and table.game):
        raise Outdated("old-button")
    since = table.game.round.position.steps[int(steps) :] if steps and table.game and is_move(action) else ()
    if any(step.seat == table.seat_of(request.person.id) for step in since):
        raise Outdated("old-button")
    if request.redelivered and (request.sent_at or draft.now) < table.since:
        raise Outdated("late-event")


def _check_guest(draft: Draft, action: Action) -> None:
    for_members = Choose | Kick | Organise | Correction | Writing
    if isinstance(action, for_members) or action in (Plain.START, Plain.STOP, Plain.ANOTHER):
        raise Refusal("not-for-guests")
    if action is Plain.JOIN and not draft.house.guests:
        raise Refusal("no-guests")


def _concluded(draft: Draft, actor: Person | None, at: float) -> Decision:
    authority.follow_table(draft, actor)
    return draft.decision(at)
