"""A record: the rules, the deck and the moves, from which all else follows."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.card import Cards, read_cards, tidy
from engine.deal import Deal
from engine.errors import Invalid, quoted
from engine.move import read_moves
from engine.round import Round
from engine.rules import read_rules
from engine.seal import Seal, digest

FORMAT = 1


@dataclass(frozen=True, slots=True)
class Record:
    players: tuple[str, ...]
    round: Round
    seal: Seal | None = None

    def to_json(self) -> dict[str, object]:
        record: dict[str, object] = {
            "format": FORMAT,
            "rules": self.round.rules.to_json(),
            "players": list(self.players),
            "deck": list(map(str, self.round.deal.deck)),
            "moves": list(map(str, self.round.moves)),
        }
        if self.seal:
            record["seal"] = self.seal._asdict()
        return record


def read_record(given: object) -> Record:
    """Replays a parsed record, checking every move. Keys that it does not know are ignored."""
    if not isinstance(given, Mapping):
        raise Invalid(f"a record is a JSON object, not {quoted(given)}")
    format = given.get("format", FORMAT)
    if type(format) is not int or format != FORMAT:
        raise Invalid(f"format is {quoted(format)}, and this version of jhd reads only format {FORMAT}")
    players = given.get("players")
    if not isinstance(players, list) or not all(isinstance(name, str) for name in players):
        raise Invalid("players must be a list of names")
    rules = read_rules({} if given.get("rules") is None else given["rules"], len(players))
    deal = Deal(rules, read_cards(given.get("deck"), "deck"))
    seal = _read_seal(given["seal"], deal.deck) if given.get("seal") is not None else None
    return Record(tuple(players), Round.of(deal, read_moves(given.get("moves", []))), seal)


def _read_seal(given: object, deck: Cards) -> Seal:
    match given:
        case {"salt": str(salt), "sha256": str(shown)}:
            seal = Seal(tidy(salt).lower(), tidy(shown).lower())
            if digest(seal.salt, deck) != seal.sha256:
                raise Invalid("the seal does not match: this deck and salt do not give the hash shown at the deal")
            return seal
    raise Invalid("seal must be an object with the texts salt and sha256")
