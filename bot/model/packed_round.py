"""How the engine's values are written into Redis."""

from typing import Annotated, Any, NamedTuple

from pydantic import PlainSerializer, PlainValidator

from engine.card import Card, read_card
from engine.deal import Deal
from engine.move import Move
from engine.round import Round
from engine.rules import Value, read_rules

# Part of the stored format: a new option goes at the end.
_RULES = (
    "preset", "spade_ace", "club_ace", "double_red_five", "sweep", "zero", "liability", "doubling",
    "unmatched_flip", "bottom_card", "redeal_claims",
)  # fmt: skip


class PackedRound(NamedTuple):
    """A record without its punctuation, at half the size."""

    players: int
    rules: tuple[Value, ...]
    deck: str
    moves: str

    @staticmethod
    def of(round: Round) -> "PackedRound":
        rules = round.rules.to_json()
        deck, moves = "".join(map(str, round.deal.deck)), " ".join(map(str, round.moves))
        return PackedRound(round.rules.players, tuple(rules[name] for name in _RULES), deck, moves)

    def unpack(self) -> Round:
        rules = read_rules(dict(zip(_RULES, self.rules, strict=False)), self.players)
        deck = tuple(read_card(self.deck[at : at + 2]) for at in range(0, len(self.deck), 2))
        return Round.of(Deal(rules, deck), (Move(*map(read_card, move.split("x"))) for move in self.moves.split()))


# A table is nearly always loaded soon after it was stored, and replaying it is a tenth of a move's work.
_lately_stored: dict[tuple[str, str, tuple[Value, ...], int], Round] = {}
_MOST_KEPT = 1000


def _stored(round: Round) -> PackedRound:
    packed = PackedRound.of(round)
    if len(_lately_stored) >= _MOST_KEPT:
        _lately_stored.clear()
    _lately_stored[packed.deck, packed.moves, packed.rules, packed.players] = round
    return packed


def _loaded(fields: list[Any]) -> Round:
    players, rules, deck, moves = fields
    return _lately_stored.pop((deck, moves, tuple(rules), players), None) or PackedRound(*fields).unpack()


StoredCard = Annotated[Card, PlainValidator(read_card), PlainSerializer(str)]
StoredRound = Annotated[Round, PlainValidator(_loaded), PlainSerializer(_stored)]
