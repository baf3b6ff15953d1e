"""A table, as it stands between one command and the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.model.events import Finished, Match, Redealt, SeatsCut
from bot.model.house_rules import House
from bot.model.identity import TableId, is_computer
from bot.model.ledger import Entry
from bot.model.news import News, since
from bot.model.proposals import Proposal
from bot.model.tournament import Sitting, Tournament
from engine.card import Card
from engine.computer import Level
from engine.round import Round
from engine.rules import PLAYER_COUNTS
from engine.seal import Seal

MOST_PLAYERS = 24


def short_of(players: int) -> int:
    """How many more it takes to make a number that can play."""
    return next(count for count in PLAYER_COUNTS if count >= players) - players


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    away: bool = False
    missed: int = 0  # turns in a row
    played_for: bool = False  # at any time in this round
    new: bool = False  # the channel's ledger has no round of theirs
    hinted: bool = False  # in this round
    level: Level = "normal"  # of a computer, or of the one that plays for a person
    came: float = 0  # when they sat down, until they have played a round here

    @property
    def computer(self) -> bool:
        return is_computer(self.id)

    @property
    def present(self) -> bool:
        """A person who makes their own moves."""
        return not (self.computer or self.away)


@dataclass(frozen=True, slots=True)
class Game:
    """A round in play."""

    round: Round
    seal: Seal
    cut: SeatsCut | None = None
    redeals: tuple[Redealt, ...] = ()
    out: Card | None = None  # a card from the hand that waits for its choice
    content: tuple[int, ...] = ()  # the seats that will not claim a redeal
    covered: tuple[int, ...] = ()  # the moves that the computer made for a person

    @property
    def waiting(self) -> Card | None:
        """The card, played or turned, whose choice is next."""
        return self.out or self.round.turned


@dataclass(frozen=True, slots=True)
class Table:
    name: str  # four letters, drawn when it opens
    players: tuple[Player, ...]  # by seat, once dealt
    touched: float  # when a person last did something here
    direct: bool = False
    queue: tuple[Player, ...] = ()  # who came in mid-round
    order: tuple[str, ...] = ()  # the next deal's seats, if the company stays the same
    deals: int = 0
    rounds: int = 0
    last: Finished | None = None
    game: Game | None = None
    match: Match | None = None
    turn: int = 0  # the version in which the table began to wait for what it waits for now
    since: float = 0  # when that was
    reminded: float | None = None
    paused: bool = False  # the clock is stopped until the next move
    in_tournament: bool = False  # it plays one round, and others wait for it
    nudged: float = 0  # when that was last done
    barred: tuple[tuple[str, float], ...] = ()  # who has been removed, and until when they may not come back

    @property
    def tag(self) -> str:
        """What a button carries to say which deal it was drawn for."""
        return f"{self.name}{self.deals}"

    @property
    def moment(self) -> str:
        """A card's tag also says how far the round had come. It is void once its player has moved since."""
        return f"{self.tag}.{len(self.game.round.position.steps)}" if self.game else self.tag

    @property
    def everyone(self) -> tuple[Player, ...]:
        return self.players + self.queue

    @property
    def present(self) -> tuple[Player, ...]:
        return tuple(player for player in self.everyone if player.present)

    @property
    def is_done(self) -> bool:
        return self.in_tournament and not self.game

    def is_all_on_page(self, looking: frozenset[str]) -> bool:
        return bool(looking) and all(player.id in looking for player in self.present)

    def player(self, id: str) -> Player | None:
        return next((player for player in self.everyone if player.id == id), None)

    def seat_of(self, id: str) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.id == id), None)

    def with_player(self, changed: Player) -> "Table":
        players, queue = (
            tuple(changed if player.id == changed.id else player for player in group)
            for group in (self.players, self.queue)
        )
        return replace(self, players=players, queue=queue)

    @property
    def claimants(self) -> tuple[Player, ...]:
        """Who a leading computer waits for: the people who may claim a redeal and have not answered."""
        if not (game := self.game) or self.players[0].present:
            return ()
        return tuple(
            player
            for seat, player in enumerate(self.players)
            if player.present and seat not in game.content and game.round.claim_of(seat)
        )

    @property
    def awaited(self) -> tuple[Player, ...]:
        """The people without whom the round cannot go on."""
        if not self.game:
            return ()
        on_turn = self.players[self.game.round.position.seat]
        return (on_turn,) if on_turn.present else self.claimants


@dataclass(frozen=True, slots=True)
class State:
    """All that one commit replaces. News outlives the table, since its closing is news too."""

    table: Table | None = None
    proposal: Proposal | None = None
    news: News = ()
    counted: int = 0  # the number of the latest
    company: tuple[Player, ...] = ()  # of the table that closed last, if they had played, for `deal` to seat again
    others: tuple[Sitting, ...] = ()  # only a channel's first table has these two
    tournament: Tournament | None = None
    serial: int = 0  # of the sitting that was last drawn up, or under another table's id, last opened
    spared: int = 0  # up to where the chat need not hear it, as all who play saw it on the page


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A table and its channel, as they were loaded or as a commit left them."""

    id: TableId
    state: State
    house: House
    version: int
    entries: int  # in the ledger
    told: int  # the chat's cursor in the news
    announced: float | None  # when the present turn was first shown to its player, anywhere
    hint: str  # the timer that watches this version, if one does
    events: str  # the latest that were acted on
    stored_house: str  # by which a commit that changes the house knows that nobody else has
    pages: tuple[tuple[str, float], ...]  # who has the table open on a page, and until when that is believed
    relinked: str  # changes whenever a link to the table ends
    shown: str  # a deal's tag, and then the seats that have been shown their hands of that deal
    memos: Mapping[str, str | None]  # the door's, about this chat
    tellings: int  # how many this process had made when it was loaded, by which it knows of a later one
    damaged: str = field(default="", repr=False)  # what was stored, if it cannot be read and something else stands in
    entered: Mapping[int, Entry] = field(default_factory=dict)  # what that commit added to the ledger
    stored_tally: tuple[str | None, ...] | None = None  # that it brought back, to spare a trip

    @property
    def untold(self) -> News:
        return since(self.state.news, max(self.told, self.state.spared))

    def has_seen_hand(self, person: str) -> bool:
        table, (tag, *seats) = self.state.table, self.shown.split(" ")
        return table is not None and tag == table.tag and str(table.seat_of(person)) in seats

    def looking(self, now: float) -> frozenset[str]:
        return frozenset(person for person, until in self.pages if until > now)


@dataclass(frozen=True, slots=True)
class Decision:
    """What is to be committed."""

    state: State
    house: House
    entries: tuple[Entry, ...]

    def keeps_turn_of(self, before: Snapshot) -> bool:
        return bool(self.state.table and before.state.table and self.state.table.turn == before.state.table.turn)
