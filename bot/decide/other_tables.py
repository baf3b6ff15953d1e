"""More tables than one: splitting a company, and opening what a channel's first table has drawn up."""

from dataclasses import replace

from bot.decide import seats, turns
from bot.decide.dealing import deal_to_table
from bot.decide.draft import Draft
from bot.decide.grouping import grouped
from bot.model.commands import Plain
from bot.model.events import Grouped
from bot.model.identity import Person, is_guest
from bot.model.refusal import Refusal
from bot.model.request import Request
from bot.model.table import Decision, Player, Table
from bot.model.tournament import BEST_AT_MOST, Sitting


def split(draft: Draft, request: Request) -> None:
    draft.check_may_act(request)
    table = draft.table
    if table.game or table.match:
        raise Refusal("split-between-rounds", Plain.TABLE)
    if draft.before.id.name or len(table.present) <= BEST_AT_MOST:
        raise Refusal("split-too-few", most=BEST_AT_MOST)
    if seats.has_just_come(draft, request):
        raise Refusal("ask-the-others")
    people = table.present
    first, *others = ([people[at] for at in group] for group in grouped(range(len(people)), (), draft.chance))
    # A guest's link is to this table alone.
    for group in others:
        for guest in [player for player in group if is_guest(player.id)]:
            if not (stays := next((player for player in first if not is_guest(player.id)), None)):
                raise Refusal("split-guests")
            group[group.index(guest)], first[first.index(stays)] = stays, guest
    draft.table = replace(table, players=tuple(first))
    numbers = [draft.add_sitting(draft.letters(), (Person(each.id, each.name) for each in group)) for group in others]
    draft.tell(Grouped(tuple(tuple(player.name for player in group) for group in (first, *others)), (1, *numbers)))


def open_another(draft: Draft, request: Request) -> None:
    if draft.open and draft.open.player(request.person.id):
        raise Refusal("at-a-table", Plain.LEAVE)
    if draft.open and not request.direct:
        draft.add_sitting(draft.letters(), (request.person,))
    else:
        seats.start(draft, request.person, request.direct, request.newcomer)


def open_sitting(draft: Draft, sitting: Sitting, spares_chat: bool) -> Decision:
    """`spares_chat` drops what was never told of the last table under this number."""
    draft.serial, draft.proposal = sitting.serial, None
    draft.spared = draft.before.state.counted if spares_chat else draft.spared
    players = tuple(Player(person.id, person.name) for person in sitting.people)
    draft.table = Table(sitting.name, players, draft.now)
    if sitting.round:
        if len(players) == 1:
            seats.add_computer(draft, "normal")
        # A tournament's tables share its name, so each round needs deals of its own for old buttons to be known.
        order, deals = tuple(player.id for player in draft.table.players), 100 * sitting.round
        draft.table = replace(draft.table, in_tournament=True, order=order, deals=deals, rounds=sitting.round - 1)
        deal_to_table(draft)
        turns.play_on(draft)
    return draft.decision(draft.now)


def call_off(draft: Draft) -> Decision:
    """A table whose tournament has been stopped."""
    if draft.open and draft.open.in_tournament and draft.open.game:
        draft.close("called-off")
        draft.proposal, draft.company = None, ()
    return draft.decision(draft.now)
