"""Opening a table, and who sits at it."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from bot.decide.draft import Draft
from bot.model.commands import Command, Computer, Plain
from bot.model.events import Seating
from bot.model.identity import COMPUTER_MARK, Person, clean_name, computer_id, is_guest, likeness, numbered
from bot.model.proposals import Unseat
from bot.model.refusal import Refusal
from bot.model.request import Request
from bot.model.table import MOST_PLAYERS, Player, Table, short_of
from bot.model.tournament import BEST_AT_MOST, Entrant
from engine.computer import Level

BARRED_FOR = 3600  # seconds
_TO_BE_NOTICED = 60  # seconds


def start(draft: Draft, person: Person, direct: bool, new: bool) -> None:
    player = Player(person.id, distinct(person, ()), new=new)
    draft.table = Table(draft.letters(), (player,), draft.now, direct)
    draft.tell(Seating("opened", player.name))


def join(draft: Draft, person: Person, new: bool) -> None:
    table = draft.table
    if any(id == person.id and draft.now < until for id, until in table.barred):
        raise Refusal("barred")
    if seated := table.player(person.id):
        if not seated.away:
            raise Refusal("already-queued" if seated in table.queue else "already-seated", *_next_step(table))
        draft.update(replace(seated, away=False, missed=0))
        draft.tell(Seating("returned", seated.name))
        return
    if sum(not player.computer for player in table.everyone) >= MOST_PLAYERS:
        raise Refusal("table-full", most=MOST_PLAYERS)
    player = Player(person.id, distinct(person, table.everyone), new=new, came=draft.now)
    if table.game:
        draft.table = replace(table, queue=(*table.queue, player))
        draft.tell(Seating("queued", player.name))
    else:
        sit_down(draft, player, len(table.players) >= MOST_PLAYERS)


def sit_down(draft: Draft, player: Player, replaces_computer: bool) -> None:
    if replaces_computer:
        _remove_computer(draft)
    draft.table = replace(draft.table, players=(*draft.table.players, player))
    draft.tell(Seating("joined", player.name))


def seat_last_company(draft: Draft, direct: bool) -> None:
    draft.table = Table(draft.letters(), draft.company, draft.now, direct)


def leave(draft: Draft, person: Person) -> None:
    if not draft.open and any(each.id == person.id for each in draft.company):
        draft.company = tuple(each for each in draft.company if each.id != person.id)
        return
    table = draft.table
    if not (player := table.player(person.id)):
        raise Refusal("nothing-to-leave")
    if player.away:
        raise Refusal("away", Plain.JOIN)
    if table.game and player in table.players:
        draft.update(replace(player, away=True))
        draft.tell(Seating("away", player.name))
        return
    unseat(draft, player)
    draft.tell(Seating("left", player.name))
    if not table.game and not draft.table.present and not table.in_tournament:
        draft.close("emptied")


def remove(draft: Draft, change: Unseat) -> None:
    table, id = draft.table, change.person.id
    if change.barred:
        others = (each for each in table.barred if each[1] > draft.now)
        draft.table = replace(table, barred=(*others, (id, draft.now + BARRED_FOR)))
    if (player := table.player(id)) and table.game and player in table.players:
        draft.update(replace(player, away=True))
    elif player:
        unseat(draft, player)


def _is_newcomer(draft: Draft, request: Request) -> bool:
    """Someone who has never played in the channel, and came to a table that others had made."""
    player = draft.table.player(request.person.id)
    return (
        not request.in_charge and player is not None and player.new and player.came > 0 and len(draft.table.present) > 1
    )


def has_just_come(draft: Draft, request: Request) -> bool:
    """A newcomer whom the others have not had time to notice."""
    return _is_newcomer(draft, request) and draft.now < draft.seated(request.person.id).came + _TO_BE_NOTICED


def send_guests_home(draft: Draft) -> None:
    """Those who are dealt in finish their round first."""
    for player in draft.table.queue if draft.table.game else draft.table.players:
        if is_guest(player.id):
            unseat(draft, player)


def unseat(draft: Draft, player: Player) -> None:
    table = draft.table
    players, queue = (tuple(other for other in group if other != player) for group in (table.players, table.queue))
    draft.table = replace(table, players=players, queue=queue)


def computer(draft: Draft, request: Request, command: Computer) -> None:
    draft.check_may_act(request)
    if draft.table.game:
        raise Refusal("computer-in-round", Plain.TABLE)
    seated = len(draft.table.players)
    too_many = not command.remove and seated + command.count > max(BEST_AT_MOST, seated + short_of(seated))
    if _is_newcomer(draft, request) and (too_many or draft.table.match):
        raise Refusal("ask-the-others")
    if command.remove:
        _remove_computer(draft, command.name)
        return
    if len(draft.table.players) + command.count > MOST_PLAYERS:
        raise Refusal("table-full", most=MOST_PLAYERS)
    for _ in range(command.count):
        add_computer(draft, command.level)


def add_computer(draft: Draft, level: Level) -> None:
    number = next(number for number in count(1) if not draft.table.player(computer_id(level, number)))
    name = COMPUTER_MARK + draft.name_of_computer(level, number)
    sit_down(draft, Player(computer_id(level, number), name, level=level), replaces_computer=False)


def nick(draft: Draft, person: Person, wanted: str) -> None:
    """`person` has the name that their platform gives them."""
    name = clean_name(wanted).lstrip(COMPUTER_MARK).strip()
    others = {player.id: player.name for player in (draft.open.everyone if draft.open else ())} | draft.house.nicks
    if any(id != person.id and likeness(other) == likeness(name) for id, other in others.items()):
        raise Refusal("nick-taken", name=name)
    draft.house = draft.house.calling(person.id, name)
    rename(draft, Person(person.id, name or person.name))
    draft.tell(Seating("renamed", name or person.name))


def rename(draft: Draft, person: Person) -> None:
    """The table follows a person through a change of name."""
    if person.name and draft.open and (player := draft.open.player(person.id)):
        draft.update(replace(player, name=distinct(person, draft.open.everyone)))


def _remove_computer(draft: Draft, name: str = "") -> None:
    computers = [player for player in draft.table.players if player.computer and name in ("", player.name)]
    if not computers:
        raise Refusal("no-computer", Plain.TABLE)
    last = max(computers, key=lambda player: (len(player.id), player.id))
    unseat(draft, last)
    draft.tell(Seating("left", last.name))


def distinct(person: Person, others: Iterable[Player | Entrant]) -> str:
    """A name that nobody else at the table has, and that does not pass for a computer's."""
    name = person.name.lstrip(COMPUTER_MARK).strip() or "?"
    return numbered(name, {likeness(other.name) for other in others if other.id != person.id})


def _next_step(table: Table) -> tuple[Command, ...]:
    return (Plain.TABLE,) if table.game else (Computer(), Plain.DEAL)
