"""What a door hands the bot."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.model.commands import Command
from bot.model.identity import Channel, Person, TableId
from bot.model.refusal import Refusal


class Asked(NamedTuple):
    command: Command | Refusal  # the second, for what could not be read
    tag: str | None = None  # a button's: the table and the deal that it was drawn for


@dataclass(frozen=True, slots=True)
class Request:
    table: TableId  # where it was asked
    person: Person  # for a move the name may be left empty, and the table keeps the one that it has
    asked: Asked
    event: str  # the platform's id for the event; one id takes effect once
    private: bool = False  # whether the answer can be kept to this person
    on_page: bool = False  # the person follows the table live, so the answer need not show it
    in_charge: bool | None = None  # whether the person moderates the channel; None where there are no roles
    sent_at: float | None = None  # by the platform's clock
    redelivered: bool = False
    language: str | None = None  # the person's own, for what only they read
    by_slots: bool = False  # a group's hands are numbered behind this door, and are seen only when asked for
    mentioned: tuple[Person, ...] = ()  # in its text
    visible: tuple[Channel, ...] = ()  # for `score server`: the server's channels that the person may see
    newcomer: bool = False  # to this channel's ledger; the bot looks it up

    @property
    def direct(self) -> bool:
        return self.table.channel.person is not None


@dataclass(frozen=True, slots=True)
class Download:
    """A file to take away. The links that are out hold these as JSON, so no field may be renamed."""

    channel: Channel
    kind: Literal["ledger", "records", "record"]
    entry: int = 0  # of a single record

    @property
    def name(self) -> str:
        return {"ledger": "ledger.csv", "records": "records.jsonl", "record": f"round-{self.entry}.json"}[self.kind]
