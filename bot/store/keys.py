"""The name of every key. A channel's keys share a hash tag, so one script can write them on a cluster too."""

from typing import Literal
from urllib.parse import quote, unquote

from bot.model.identity import Channel, account_of, door_of

Part = Literal["table", "house", "ledger", "tally", "restoring"]

HEALTH = "jhd:health"


def of_channel(channel: Channel, part: Part) -> str:
    return f"jhd:{{{_safe(channel.door)}:{_safe(channel.id)}}}:{part}"


def every(part: Part) -> str:
    """The pattern that finds this part of every channel."""
    return f"jhd:{{*}}:{part}"


def channel_in(key: str) -> Channel:
    door, _, id = key[key.index("{") + 1 : key.index("}")].partition(":")
    return Channel(unquote(door), unquote(id))


def tables_of(person: str) -> str:
    return f"jhd:tables:{_safe(door_of(person))}:{_safe(account_of(person))}"


def timers(door: str) -> str:
    return f"jhd:timers:{_safe(door)}"


def memo(door: str, about: str, topic: str) -> str:
    return f"{memos_about(door, about)}{_safe(topic)}"


def memos_about(door: str, about: str) -> str:
    return f"jhd:memo:{_safe(door)}:{_safe(about)}:"


def _safe(text: str) -> str:
    return quote(text, safe="")
