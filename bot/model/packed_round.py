"""A round that is replayed only if someone looks at its cards. Most readers of a ledger want just the nets."""

from dataclasses import dataclass
from functools import cached_property

from engine.card import read_card
from engine.deal import Deal
from engine.move import Move
from engine.round import Round
from engine.rules import Rules
from engine.settlement import Settlement, settle


@dataclass(frozen=True)
class PackedRound:
    rules: Rules
    deck: str
    moves: str

    @staticmethod
    def of(round: Round) -> "PackedRound":
        packed = PackedRound(round.rules, "".join(map("".join, round.deal.deck)), " ".join(map(str, round.moves)))
        vars(packed)["unpacked"] = round
        return packed

    @cached_property
    def unpacked(self) -> Round:
        deck = tuple(read_card(self.deck[at : at + 2]) for at in range(0, len(self.deck), 2))
        moves = (Move(*map(read_card, move.split("x"))) for move in self.moves.split())
        return Round.of(Deal(self.rules, deck), moves)

    @cached_property
    def settlement(self) -> Settlement:
        return settle(self.unpacked)
