"""What a picture is of. The addresses of pictures that LINE was sent hold these as JSON, so no field may be renamed."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, PlainSerializer, PlainValidator

from engine.card import Card, read_card
from engine.rules import Rules


class Face(NamedTuple):
    card: Annotated[Card, PlainValidator(read_card), PlainSerializer(str)]
    points: int
    takes: bool = False  # it is in a hand, and pairs with a card on the table


def faces_of(rules: Rules, cards: Iterable[Card]) -> tuple[Face, ...]:
    return tuple(Face(card, rules.points(card)) for card in cards)


class Place(NamedTuple):
    name: str
    points: int
    on_turn: bool
    away: bool


class Turn(NamedTuple):
    """Each of its two cards, followed by what it took."""

    name: str
    played: tuple[Face, ...]
    turned: tuple[Face, ...]


@dataclass(frozen=True, slots=True)
class TableSubject:
    language: str
    places: tuple[Place, ...]
    par: int
    last: Turn | None
    table: tuple[Face, ...]
    stock: int
    hand: tuple[Face, ...] | None = None
    kind: Literal["table"] = "table"


class Pile(NamedTuple):
    name: str
    net: int
    points: int
    cards: tuple[Face, ...]


@dataclass(frozen=True, slots=True)
class ResultSubject:
    language: str
    piles: tuple[Pile, ...]
    kind: Literal["result"] = "result"


class Course(NamedTuple):
    name: str
    totals: tuple[int, ...]  # before the first round shown, and after each


@dataclass(frozen=True, slots=True)
class ChartSubject:
    language: str
    courses: tuple[Course, ...]
    kind: Literal["chart"] = "chart"


@dataclass(frozen=True, slots=True)
class PairsSubject:
    language: str
    cards: tuple[Face, ...]  # two by two
    kind: Literal["pairs"] = "pairs"


Subject = Annotated[TableSubject | ResultSubject | ChartSubject | PairsSubject, Field(discriminator="kind")]
