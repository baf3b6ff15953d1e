"""The compiled ISMCTS opponent. `ismcts.c` is built with the system's compiler when first needed."""

import ctypes
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from random import Random

from engine.card import RANKS, SUITS, Card, Cards
from engine.move import Move
from engine.position import Position
from engine.rules import Rules
from engine.view import View

ITERATIONS = 10_000
EXPLORING = 25.0  # UCB's constant, in points

CARDS = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
NUMBER = {card: number for number, card in enumerate(CARDS)}
_NOTHING = 63


class CompiledRound(ctypes.Structure):
    _fields_ = (
        ("table", ctypes.c_uint64),
        ("hands", ctypes.c_uint64 * 24),
        ("piles", ctypes.c_int32 * 24),
        ("stock", ctypes.c_int32 * 24),
        *((name, ctypes.c_int32) for name in ("left", "players", "seat", "turning")),
    )


@cache
def library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        built = f"{folder}/ismcts.so"
        source = Path(__file__).with_suffix(".c")
        subprocess.run(["cc", "-O3", "-march=native", "-shared", "-fPIC", source, "-o", built, "-lm"], check=True)
        return ctypes.CDLL(built)


def compiled_round(position: Position, hands: tuple[Cards, ...], stock: Cards) -> CompiledRound:
    rules = position.rules
    if rules.unmatched_flip != "table" or rules.bottom_card == "take":
        raise ValueError("the compiled search knows only rounds in which every turn has a turned card that stays out")
    if rules.jokers or position.threes:
        raise ValueError("the compiled search knows no jokers and no take of three")
    return CompiledRound(
        _mask(position.table),
        tuple(map(_mask, hands)),
        tuple(map(position.card_points, range(rules.players))),
        tuple(NUMBER[card] for card in reversed(stock)),
        *(len(stock), rules.players, position.seat, position.turning),
    )


def compiled_points(rules: Rules) -> ctypes.Array[ctypes.c_int32]:
    return (ctypes.c_int32 * len(CARDS))(*map(rules.points, CARDS))


def move_of(number: int) -> Move:
    card, takes = divmod(number, 64)
    return Move(CARDS[card], None if takes == _NOTHING else CARDS[takes])


def choose(view: View, chance: Random, exploring: float = EXPLORING) -> Move:
    position = view.position
    bottom = (view.bottom,) if view.bottom in view.elsewhere and view.bottom else ()
    unseen = tuple(card for card in view.elsewhere if card not in bottom)
    # Any arrangement will do, as the search deals the unseen cards again.
    rest = iter(unseen)
    hands = tuple(
        view.hand if seat == view.seat else tuple(next(rest) for _ in range(held))
        for seat, held in enumerate(position.held)
    )
    round = compiled_round(position, hands, (*filter(None, [view.turned]), *rest, *bottom))
    found = library().search(
        ctypes.byref(round),
        compiled_points(position.rules),
        ctypes.c_uint64(_mask(unseen)),
        ITERATIONS,
        ctypes.c_float(exploring),
        ctypes.c_uint64(chance.getrandbits(64)),
    )
    if found < 0:
        raise MemoryError
    return move_of(found)


def _mask(cards: Cards) -> int:
    return sum(1 << NUMBER[card] for card in cards)
