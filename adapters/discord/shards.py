"""Which of Discord's servers a process attends to."""

from typing import NamedTuple


class Shards(NamedTuple):
    ids: tuple[int, ...]
    total: int
