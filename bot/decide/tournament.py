"""Running a tournament: signing up, drawing each round, and taking in what its tables have done."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import starmap

from bot.decide.draft import Draft
from bot.decide.grouping import grouped
from bot.decide.seats import BARRED_FOR, distinct, has_just_come
from bot.model.commands import Kick, Plain
from bot.model.events import Crowned, Grouped, Seating
from bot.model.identity import Person, is_guest, named
from bot.model.ledger import RoundEntry
from bot.model.refusal import Refusal
from bot.model.request import Request
from bot.model.table import Decision, Table
from bot.model.tournament import FEWEST_ENTRANTS, MOST_ENTRANTS, USUAL_ROUNDS, Entrant, Tournament

# What is asked of a channel's first table, and is about its tournament while it has one.
ABOUT_TOURNAMENT = (Plain.START, Plain.ANOTHER, Plain.JOIN, Plain.LEAVE, Plain.DEAL, Plain.STOP)

_TO_BEGIN = 600  # seconds after the last person signed up

Report = tuple[Table | None, RoundEntry | None]  # of another table: how it stands, and the round that it has finished


def organise(draft: Draft, request: Request, rounds: int | None) -> None:
    """Those who are in the lobby are signed up."""
    person, table = request.person, draft.open
    if request.direct:
        raise Refusal("tournament-in-group")
    if draft.tournament:
        if rounds and not draft.tournament.round:
            _check_organiser(draft.tournament, request)
            draft.tournament = replace(draft.tournament, length=rounds)
        return
    if (table and (table.game or table.match)) or draft.others:
        raise Refusal("tournament-tables-open", Plain.TABLE)
    if table:
        draft.check_may_act(request)
        if has_just_come(draft, request):
            raise Refusal("ask-the-others")
    people = {player.id: player.name for player in (table.present if table else ()) if not is_guest(player.id)}
    entrants = tuple(starmap(Entrant, (people or {person.id: person.name}).items()))
    draft.open, draft.company = None, ()
    draft.tournament = Tournament(draft.letters(), person.id, rounds or USUAL_ROUNDS, draft.now, entrants)
    draft.tell(Seating("entered", person.name))


def step(draft: Draft, tournament: Tournament, request: Request, action: object) -> None:
    person = request.person
    # Where nobody moderates, an organiser who has wandered off must not keep the channel from playing.
    stalled = not tournament.round and draft.now >= tournament.touched + _TO_BEGIN
    if stalled and request.in_charge is None and action in (Plain.DEAL, Plain.STOP):
        request = replace(request, in_charge=True)
    if action not in (Plain.START, Plain.ANOTHER):
        draft.tournament = tournament = replace(tournament, touched=draft.now)
    match action:
        case Plain.JOIN:
            _enter(draft, tournament, person)
        case Plain.LEAVE:
            if not tournament.has(person.id):
                raise Refusal("nothing-to-leave")
            withdraw(draft, tournament, person.id)
        case Kick(who):
            _check_organiser(tournament, request)
            if len(found := named(who, {each.id: each.name for each in tournament.staying})) != 1:
                raise Refusal("kick-whom")
            withdraw(draft, _barring(tournament, ((found[0], draft.now + BARRED_FOR),)), found[0])
        case Plain.DEAL:
            if tournament.round:
                raise Refusal("tournament-waits", Plain.TABLE)
            _check_organiser(tournament, request)
            if (missing := FEWEST_ENTRANTS - len(tournament.staying)) > 0:
                raise Refusal("tournament-short", Plain.JOIN, missing=missing)
            _go_on(draft, tournament)
        case Plain.STOP:
            _check_organiser(tournament, request)
            _end(draft, tournament)


def count_reports(draft: Draft, reports: Mapping[int, Report]) -> Decision:
    """The reports are by the serial of each table's sitting. If nothing follows from them, this is refused."""
    tournament, others = draft.tournament, []
    for sitting in draft.others:
        table, entry = reports.get(sitting.serial, (None, None))
        at_play = sitting.serial not in reports or (table is not None and not table.is_done)
        if tournament and sitting.round and not at_play:
            if entry and table and table.last and not sitting.counted:
                tournament = replace(
                    tournament.counting(entry.seats, 1), entries=(*tournament.entries, table.last.entry)
                )
            # Whoever left, or was given up on, no longer has a seat there.
            staying = tuple(person for person in sitting.people if table and table.player(person.id))
            tournament = tournament.without({person.id for person in sitting.people if person not in staying})
            tournament = _barring(tournament, table.barred if table else ())
            others.append(replace(sitting, people=staying, counted=True))
        elif at_play:
            others.append(sitting)
    if (tuple(others), tournament) == (draft.others, draft.tournament):
        raise Refusal("tournament-waits")
    draft.others, draft.tournament = tuple(others), tournament and replace(tournament, touched=draft.now)
    if draft.tournament and draft.tournament.round and all(sitting.counted for sitting in others):
        _go_on(draft, draft.tournament)
    return draft.decision(draft.now)


def _enter(draft: Draft, tournament: Tournament, person: Person) -> None:
    """One who comes late, or comes back, is seated from the next round."""
    if tournament.has(person.id):
        raise Refusal("already-entered", Plain.TABLE)
    if draft.now < dict(tournament.barred).get(person.id, 0):
        raise Refusal("barred")
    if any(each.id == person.id for each in tournament.entrants):
        entrants = tuple(replace(each, gone=each.gone and each.id != person.id) for each in tournament.entrants)
    elif len(tournament.staying) >= MOST_ENTRANTS or len(tournament.entrants) >= 2 * MOST_ENTRANTS:
        raise Refusal("tournament-full", most=MOST_ENTRANTS)
    else:
        entrants = (*tournament.entrants, Entrant(person.id, distinct(person, tournament.entrants)))
    draft.tournament = replace(tournament, entrants=entrants)
    draft.tell(Seating("entered", next(each.name for each in entrants if each.id == person.id)))


def _barring(tournament: Tournament, barred: tuple[tuple[str, float], ...]) -> Tournament:
    return replace(tournament, barred=tuple(dict((*tournament.barred, *barred)).items()))


def withdraw(draft: Draft, tournament: Tournament, id: str) -> None:
    draft.tournament = tournament = tournament.without({id})
    draft.tell(Seating("left", next(each.name for each in tournament.entrants if each.id == id)))
    if not tournament.staying and not tournament.round:
        _end(draft, tournament)


def _check_organiser(tournament: Tournament, request: Request) -> None:
    """If the organiser has gone, any entrant may act."""
    id = request.person.id
    if not (request.in_charge or id == tournament.by or (tournament.has(id) and not tournament.has(tournament.by))):
        name = next((each.name for each in tournament.entrants if each.id == tournament.by), "")
        raise Refusal("tournament-organiser", name=name)


def _go_on(draft: Draft, tournament: Tournament) -> None:
    people = [at for at, entrant in enumerate(tournament.entrants) if not entrant.gone]
    draft.others = ()
    if tournament.round >= tournament.length or not people:
        _end(draft, tournament)
        return
    groups = grouped(people, tournament.drawn, draft.chance)
    draft.tournament = replace(tournament, drawn=(*tournament.drawn, groups))
    tables = [[Person(tournament.entrants[at].id, tournament.entrants[at].name) for at in group] for group in groups]
    numbers = tuple(draft.add_sitting(tournament.name, table, tournament.round + 1) for table in tables)
    draft.tell(Grouped(tuple(tuple(each.name for each in table) for table in tables), numbers, tournament.round + 1))


def _end(draft: Draft, tournament: Tournament) -> None:
    draft.tournament = None
    draft.tell(Crowned(tuple(each for each in tournament.entrants if each.rounds), tournament.round))
