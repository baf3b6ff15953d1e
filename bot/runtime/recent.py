"""What a process keeps in its own memory, within a bound."""

from collections import OrderedDict
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


def remember(recent: OrderedDict[K, V], key: K, value: V, most: int) -> None:
    """Past `most` keys, the one written longest ago is forgotten."""
    recent[key] = value
    recent.move_to_end(key)
    if len(recent) > most:
        recent.popitem(last=False)
