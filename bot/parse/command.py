"""From a line of chat to a command."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from bot.model.commands import Command, Computer, History, Plain, Play, Redeal, Review, Score, Stats, Take
from bot.model.refusal import Refusal
from bot.parse.cards import is_play, read_play, read_take
from bot.parse.house import OFF, read_rules, read_settings
from bot.parse.ledger import read_history, read_review, read_score, read_void
from bot.parse.text import first_word, plain, vocabulary
from engine.computer import Level

MAX_COMMAND = 200

NAMES = vocabulary(
    {
        "start": "start|開始|开始|開桌|开桌",
        "join": "join|加入|入座|回座",
        "leave": "leave|離開|离开|退出",
        "computer": "computer|電腦|电脑|加電腦|加电脑",
        "deal": "deal|發牌|发牌|再來一局|再来一局",
        "hand": "hand|手牌|看牌|看手牌|我的手牌",
        "play": "play|出|出牌|打",
        "take": "take|吃",
        "redeal": "redeal|重發|重发",
        "table": "table|牌桌|海底",
        "cover": "cover|代打",
        "stop": "stop|結束|结束|收桌",
        "agree": "agree|同意",
        "object": "object|反對|反对|不同意",
        "score": "score|scores|積分|积分|分數|分数",
        "history": "history|紀錄|記錄|记录|歷史|历史",
        "stats": "stats|戰績|战绩",
        "export": "export|匯出|导出",
        "season": "season|換季|换季",
        "void": "void|作廢|作废",
        "review": "review|覆盤|復盤|复盘|檢討|检讨",
        "hint": "hint|提示",
        "rules": "rules|規則|规则",
        "settings": "settings|設定|设置|设定",
        "help": "help|?|說明|说明|幫助|帮助|怎麼玩|怎么玩",
    }
)
_GAME = re.compile("/?[撿捡檢][紅红][點点][ !。.~]*")
_TAG = re.compile(" ?~([a-z]{4}[0-9]{1,9})$")
_SPELLINGS: dict[Level, str] = {
    "easy": "easy|簡單|简单|新手",
    "normal": "|normal|普通",
    "expert": "expert|高手",
}
_LEVELS = vocabulary(_SPELLINGS)


class Typed(NamedTuple):
    command: Command
    text: str  # without the tag
    tag: str | None  # a button's: the table and the deal that it was drawn for


def addressed(line: str, direct: bool) -> str | None:
    """What a line of chat asks of the bot, or None if it is other talk."""
    # One character more than the limit is enough to be refused, however long the line is.
    text = plain(line[: MAX_COMMAND * 10])[: MAX_COMMAND + len("/jhd ") + 1]
    if found := re.match("/ ?jhd ?", text):
        return text[found.end() :] or "help"
    if found := _GAME.match(text):
        text = text[found.end() :] or "start"
    elif not direct:
        return None
    if direct:
        return text.removeprefix("/")
    try:
        read(text, bare_cards=False)
    except Refusal:
        return None
    return text


def read(text: str, bare_cards: bool = True) -> Typed:
    if len(text) > MAX_COMMAND:
        raise Refusal("too-long", "help", limit=MAX_COMMAND)
    text, tag = plain(text), None
    if found := _TAG.search(text):
        text, tag = text[: found.start()], found[1]
    text = text.rstrip(" !。.")
    if bare_cards and is_play(text):
        return Typed(read_play(text), text, tag)
    if not (word := first_word(text, NAMES)):
        raise Refusal("unknown-command", "start", "hand", "help")
    name, rest = word
    if name in _READERS:
        return Typed(_READERS[name](rest), text, tag)
    if rest:
        raise Refusal("no-argument", command=name)
    return Typed(Plain[name.upper()], text, tag)


def is_move(text: str) -> bool:
    return isinstance(_command_in(text), Play | Take)


def only_reads(text: str) -> bool:
    """Whether it asks the ledger a question, which commits nothing and may take a while."""
    return isinstance(_command_in(text), Score | History | Review | Stats)


@lru_cache(maxsize=16)  # each line is asked about several times
def _command_in(text: str) -> Command | None:
    try:
        return read(text).command
    except Refusal:
        return None


def _read_computer(text: str) -> Computer:
    if text in ("remove", "移除", "-", *OFF.split("|")):
        return Computer(remove=True)
    count = re.search("[1-9][0-9]?", text)
    if (level := text.replace(count[0] if count else "", "", 1).strip()) not in _LEVELS:
        raise Refusal("bad-computer", "computer")
    return Computer(count=int(count[0]) if count else 1, level=_LEVELS[level])


def _read_redeal(text: str) -> Redeal:
    if text and text not in (*OFF.split("|"), "不用"):
        raise Refusal("no-argument", command="redeal")
    return Redeal(claim=not text)


_READERS: dict[str, Callable[[str], Command]] = {
    "computer": _read_computer,
    "play": read_play,
    "take": read_take,
    "redeal": _read_redeal,
    "rules": read_rules,
    "settings": read_settings,
    "score": read_score,
    "history": read_history,
    "review": read_review,
    "stats": Stats,
    "void": read_void,
}
