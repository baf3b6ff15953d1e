"""What an adapter hands the bot, and what it is handed back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.model.identity import Channel, Person
from bot.render.exports import Download
from bot.render.panel import Panel
from bot.render.words import Words

if TYPE_CHECKING:
    from bot.render.display import Scene


@dataclass(frozen=True, slots=True)
class Request:
    channel: Channel
    person: Person  # for a move the name may be left empty, and the table keeps the one that it has
    text: str  # what follows `/jhd`, typed or from a button
    event: str  # the platform's id for the event; one id takes effect once
    private: bool = False  # whether the answer can be kept to this person
    in_charge: bool | None = None  # whether the person moderates the channel; None where there are no roles
    sent_at: float | None = None  # by the platform's clock
    redelivered: bool = False
    newcomer: bool = False  # to this channel's ledger; the bot looks it up

    @property
    def direct(self) -> bool:
        return self.channel.person is not None


@dataclass(frozen=True, slots=True)
class Answer:
    """For the caller. What the whole channel is to hear goes in a bulletin."""

    channel: Channel  # of the table that was meant, which for a direct request may be elsewhere
    words: Words
    note: Panel | None = None
    refused: bool = False
    unstored: bool = False  # Redis was away, and the event would be welcome again
    shared: bool = False  # the note is of interest to the channel
    downloads: tuple[Download, ...] = ()
    hand: Panel | None = None  # only ever for a private request
    board: Panel | None = None
    show_board: bool = False  # the board belongs at the bottom of the chat
    committed: "Scene | None" = None  # for the crier, where all that is untold came of this very request


@dataclass(frozen=True, slots=True)
class Story:
    """Moves and comings and goings. Where the board is kept up to date, only those that it does not show."""

    key: str
    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Notice:
    """News that deserves a message of its own."""

    key: str  # the same whenever this news is told again
    panel: Panel
    ends_board: bool = False
    last_board: Panel | None = None  # what is left in the ended board's place


@dataclass(frozen=True, slots=True)
class Call:
    """Whose turn it is."""

    person: Person
    turn: int
    overdue: bool  # the person has been idle long enough to be reminded
    panel: Panel  # its title holds `MENTION` where the person is named


MENTION = "\x00"  # no name or catalogue can hold it


@dataclass(frozen=True, slots=True)
class Bulletin:
    """The latest state of a channel and its untold news. No deck is in it, and a hand only under its owner's id."""

    channel: Channel
    words: Words
    news: tuple[Story | Notice, ...] = ()
    board: Panel | None = None
    tag: str = ""  # of the deal that the hands belong to
    hands: Mapping[str, Panel] = field(default_factory=dict)
    call: Call | None = None
    turn_is_new: bool = False  # no delivered message has announced it yet

    @property
    def stirred(self) -> bool:
        """Whether the news has changed the board."""
        return any(isinstance(item, Story) or item.ends_board for item in self.news)
