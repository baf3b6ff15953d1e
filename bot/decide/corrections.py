"""Whether a void, the close of a season or the joining of a guest can be, and whom it concerns."""

from dataclasses import replace

from bot.model.commands import History, Merge, Plain, Score, Void
from bot.model.identity import Person, is_computer, is_guest, named
from bot.model.ledger import AbandonedEntry, Entry, MergeEntry, RoundEntry, SeasonEntry, Seat, UnreadableEntry
from bot.model.proposals import Change, CloseSeason, JoinGuest, Strike
from bot.model.refusal import Refusal
from bot.model.roll import Roll
from bot.model.standings import Tally

_MOST_ASKED = 3


def close_season(tally: Tally, last_company: tuple[Seat, ...]) -> CloseSeason:
    if not tally.season:
        raise Refusal("season-empty", Score(), season=tally.season_number)
    return CloseSeason(tally.season_number, tally.named(last_company))


def strike(tally: Tally, number: int, entry: Entry, undo: bool, last_company: tuple[Seat, ...]) -> Strike:
    """The entry is anything but a void."""
    if isinstance(entry, UnreadableEntry):
        raise Refusal("entry-unreadable", History())
    if undo != (number in tally.struck):
        raise Refusal(
            "not-struck" if undo else "already-struck", History() if undo else Void(number, undo=True), entry=number
        )
    if isinstance(entry, MergeEntry):  # which is no season's
        if undo:
            raise Refusal("merge-it-again", Merge(entry.guest.name))
        return Strike(number, _company_of(tally, entry.account, entry.account.id), scored=False)
    if isinstance(entry, SeasonEntry) and undo:
        raise Refusal("close-it-again", Plain.SEASON)
    if number < tally.season_began_after:
        raise Refusal("season-is-closed", History(), entry=number, closing=tally.season_began_after)
    match entry:
        case RoundEntry(real=real):
            return Strike(number, tally.named(entry.seats), undo, recorder=real.by if real else None, recorded=entry.at)
        case AbandonedEntry():
            return Strike(number, tally.named(entry.seats), undo, scored=False)
    return Strike(number, tally.named(last_company), season=tally.season_number - 1, scored=False)


def join_guest(tally: Tally, roll: Roll, asked: Merge) -> JoinGuest:
    guests = {id: name for id, name in roll.names.items() if is_guest(id) and id in tally.ever}
    if len(found := named(asked.guest, guests)) != 1:
        offers = (Merge(guests[id]) for id in [*(found or guests)][:8])
        raise Refusal("merge-whom", *offers) if guests else Refusal("no-guests-to-merge")
    guest, accounts = Person(found[0], guests[found[0]]), {id: n for id, n in roll.names.items() if not is_guest(id)}
    (account,) = replace(roll, names=accounts).people([asked.who or "me"])
    if is_guest(account.id):
        raise Refusal("merge-needs-account", name=account.name)
    if account.id in tally.careers[guest.id].rivals:
        raise Refusal("merge-two-people", guest=guest.name, name=account.name)
    return JoinGuest(guest, account, _company_of(tally, account, guest.id))


def is_overtaken(tally: Tally, change: Change) -> bool:
    """Whether another table has corrected the ledger so that what was proposed here can no longer be."""
    match change:
        case Strike(target, undo=undo, scored=scored, season=season):
            in_closed_season = (scored or season is not None) and target < tally.season_began_after
            return undo != (target in tally.struck) or in_closed_season
        case CloseSeason(season):
            return season != tally.season_number
        case JoinGuest(guest):
            return guest.id in tally.merged
    return False


def _company_of(tally: Tally, account: Person, id: str) -> tuple[Seat, ...]:
    """The account, and the members whom `id` has played most."""
    rivals = tally.careers[id].rivals if id in tally.careers else {}
    members = (other for other in rivals if not (is_guest(other) or is_computer(other)))
    closest = sorted(members, key=lambda other: -rivals[other].rounds)[:_MOST_ASKED]
    return Seat(account.id, account.name, 0), *(Seat(other, tally.names[other], 0) for other in closest)
