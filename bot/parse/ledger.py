"""What may follow `score`, `history`, `review` and `void`."""

import re

from bot.model.commands import History, Review, Score, Void
from bot.model.refusal import Refusal
from bot.parse.text import in_digits, vocabulary

PERIODS = vocabulary(
    {
        Score("season"): "season|this season|本季|這季|這1季|賽季",
        Score("today"): "today|tonight|今天|今日|今晚",
        Score("today", earlier=True): "last time|last night|yesterday|上次|昨晚|昨天",
        Score("all"): "all|all time|alltime|全部|總計|歷來",
    }
)
_NUMBER = "([0-9]{1,9})"
_ENTRY = f"(?:(?:#|第|entry) ?)?{_NUMBER} ?[筆局]?"
_UNDO = "undo|bring back|復原|恢復"


def read_score(text: str) -> Score:
    if score := _score(text, "(?:season|第)? ?"):
        return score
    raise Refusal("bad-score", Score())


def read_history(text: str) -> History:
    text, page = _paged(text)
    if not text:
        return History(page=page)
    if found := re.fullmatch(_ENTRY, text):
        return History(int(found[1]))
    raise Refusal("bad-history", History())


def read_review(text: str) -> Review:
    if found := re.fullmatch(f"(?:{_ENTRY})?", in_digits(text)):
        return Review(int(found[1]) if found[1] else None)
    raise Refusal("bad-review", History())


def read_void(text: str) -> Void:
    if found := re.fullmatch(f"({_UNDO}|取消)? ?(?:{_ENTRY}|這局)?", in_digits(text)):
        return Void(int(found[2]) if found[2] else None, undo=bool(found[1]))
    raise Refusal("bad-void", History())


def ledger_in(text: str) -> Score | History | Void | None:
    """What a button of the standings or the history says, which needs no command before it."""
    if re.match(_UNDO, text):
        return read_void(text)
    if found := re.fullmatch(f"第 ?{_NUMBER} ?筆|entry {_NUMBER}", in_digits(text)):
        return History(int(found[1] or found[2]))
    return _score(text, "(?:season |第 ?(?=.*季))") if _paged(text)[0] else None


def _score(text: str, before_season: str) -> Score | None:
    text, page = _paged(text)
    if period := PERIODS.get(text or "season"):
        return Score(period.period, page=page, earlier=period.earlier)
    found = re.fullmatch(f"{before_season}{_NUMBER} ?季?", text)
    return Score("season", int(found[1]), page) if found else None


def _paged(text: str) -> tuple[str, int]:
    if found := re.fullmatch(f"(.*?),? ?(?:(?:page|p) ?{_NUMBER}|第 ?{_NUMBER} ?頁)", text := in_digits(text)):
        return found[1], int(found[2] or found[3])
    return text, 1
