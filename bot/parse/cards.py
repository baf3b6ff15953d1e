"""Cards as people write them: 9h, H9, ♥9, 紅心9, 10d, TD."""

import re

from bot.model.commands import Plain, Play, Rank, Slot, Take
from bot.model.refusal import Refusal
from bot.parse.text import vocabulary
from engine.card import Card

_SUITS = vocabulary(
    {
        "S": "s|♠|♤|黑桃|葵扇",
        "H": "h|♥|♡|❤|紅心|红心|紅桃|红桃|愛心|爱心",
        "D": "d|♦|♢|方塊|方块|方片|紅磚|红砖|磚塊|菱形",
        "C": "c|♣|♧|梅花|草花|黑梅",
    }
)
_SUIT = "|".join(_SUITS)
_RANK = "10|[1-9atjqk]"
_CARD = f"(?:{_SUIT}) ?(?:{_RANK})|(?:{_RANK}) ?(?:{_SUIT})"
_PLAY = re.compile(
    f"(?:(?P<card>{_CARD})|# ?(?P<slot>[0-9]{{1,2}})|(?P<rank>{_RANK}))"
    f"(?: ?(?:x|×|,|吃|takes?)? ?(?P<takes>{_CARD})| (?P<promise>[-?]))?"
)


def read_play(text: str) -> Play:
    if not text:
        raise Refusal("play-what", Plain.HAND)
    if not (found := _PLAY.fullmatch(text)):
        raise Refusal("not-a-card", Plain.HAND)
    card: Card | Slot | Rank
    if found["card"]:
        card = _card(found["card"])
    else:
        card = Slot(int(found["slot"])) if found["slot"] else Rank(_rank(found["rank"]))
    if found["promise"]:
        return Play(card, "nothing" if found["promise"] == "-" else "something")
    return Play(card, _card(found["takes"]) if found["takes"] else None)


def read_take(text: str) -> Take:
    if not re.fullmatch(_CARD, text):
        raise Refusal("take-what", Plain.TABLE)
    return Take(_card(text))


def is_play(text: str) -> bool:
    return _PLAY.fullmatch(text) is not None


def _card(text: str) -> Card:
    suit = next(spelling for spelling in _SUITS if spelling in text)
    return Card(_rank(text.replace(suit, "").strip()), _SUITS[suit])


def _rank(text: str) -> str:
    return {"10": "T", "1": "A"}.get(text, text.upper())
