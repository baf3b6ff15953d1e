"""What may follow `score`, `history`, `review` and `void`."""

import re

from bot.model.commands import History, Period, Review, Score, Void
from bot.model.refusal import Refusal
from bot.parse.text import vocabulary

_SPELLINGS: dict[Period, str] = {
    "season": "|season|本季|這季|这季|賽季|赛季",
    "today": "today|今天|今日",
    "all": "all|all time|alltime|全部|總計|总计|歷來|历来",
}
_PERIODS = vocabulary(_SPELLINGS)
_NUMBER = "([0-9]{1,9})"
_ENTRY = f"(?:(?:#|第) ?)?{_NUMBER} ?[筆笔局]?"


def read_score(text: str) -> Score:
    text, page = _paged(text)
    if text in _PERIODS:
        return Score(_PERIODS[text], page=page)
    if found := re.fullmatch(f"(?:season|第)? ?{_NUMBER} ?季?", text):
        return Score("season", int(found[1]), page)
    raise Refusal("bad-score", Score())


def read_history(text: str) -> History:
    text, page = _paged(text)
    if not text:
        return History(page=page)
    if found := re.fullmatch(_ENTRY, text):
        return History(int(found[1]))
    raise Refusal("bad-history", History())


def read_review(text: str) -> Review:
    if found := re.fullmatch(f"(?:{_ENTRY})?", text):
        return Review(int(found[1]) if found[1] else None)
    raise Refusal("bad-review", History())


def read_void(text: str) -> Void:
    if found := re.fullmatch(f"(undo|復原|复原|恢復|恢复|取消)? ?(?:{_ENTRY})?", text):
        return Void(int(found[2]) if found[2] else None, undo=bool(found[1]))
    raise Refusal("bad-void", History())


def _paged(text: str) -> tuple[str, int]:
    if found := re.fullmatch(f"(.*?) ?(?:(?:page|p) ?{_NUMBER}|第 ?{_NUMBER} ?[頁页])", text):
        return found[1], int(found[2] or found[3])
    return text, 1
