"""From a line of chat to a command."""

import re
from collections.abc import Callable

from bot.model.commands import Command, Computer, Dm, Kick, Nick, Plain, Redeal, Stats
from bot.model.refusal import Refusal
from bot.model.request import Asked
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
        "link": "link|連結|连结|链接",
        "invite": "invite|邀請|邀请",
        "nudge": "nudge|催",
        "pause": "pause|暫停|暂停",
        "nick": "nick|暱稱|昵称",
        "kick": "kick|請離|请离",
        "dm": "dm|私訊|私信",
        "rules": "rules|規則|规则",
        "settings": "settings|設定|设置|设定",
        "help": "help|?|說明|说明|幫助|帮助|怎麼玩|怎么玩",
    }
)
_GAME = re.compile("/?[撿捡檢][紅红][點点][ !。.~]*")
_TAG = re.compile(" ?~([a-z]{4}[0-9]{1,9}(?:[.][0-9]{1,3})?)$")
_SPELLINGS: dict[Level, str] = {
    "easy": "easy|簡單|简单|新手",
    "normal": "|normal|普通",
    "expert": "expert|高手",
}
_LEVELS = vocabulary(_SPELLINGS)


def addressed(line: str, direct: bool) -> Asked | None:
    """What a line of chat asks of the bot, or None if it is other talk."""
    # One character more than the limit is enough to be refused, however long the line is.
    text = plain(line[: MAX_COMMAND * 10])[: MAX_COMMAND + len("/jhd ") + 1]
    if found := re.match("/ ?jhd ?", text):
        return read(text[found.end() :] or "help")
    if found := _GAME.match(text):
        text = text[found.end() :] or "start"
    if direct:
        return read(text.removeprefix("/"))
    asked = read(text, bare_cards=False) if found else None
    return asked if asked and not isinstance(asked.command, Refusal) else None


def read(text: str, bare_cards: bool = True) -> Asked:
    """What follows `/jhd`, typed or on a button."""
    if len(text) > MAX_COMMAND:
        return Asked(Refusal("too-long", Plain.HELP, limit=MAX_COMMAND))
    text, tag = plain(text), None
    if found := _TAG.search(text):
        text, tag = text[: found.start()], found[1]
    try:
        return Asked(_command(text.rstrip(" !。."), bare_cards), tag)
    except Refusal as refusal:
        return Asked(refusal)


def _command(text: str, bare_cards: bool) -> Command:
    if bare_cards and is_play(text):
        return read_play(text)
    if not (word := first_word(text, NAMES)):
        raise Refusal("unknown-command", Plain.START, Plain.HAND, Plain.HELP)
    name, rest = word
    if name in _READERS:
        return _READERS[name](rest)
    if rest:
        raise Refusal("no-argument", command=name)
    return Plain[name.upper()]


def _read_computer(text: str) -> Computer:
    if text in ("remove", "移除", "-", *OFF.split("|")):
        return Computer(remove=True)
    count = re.search("[1-9][0-9]?", text)
    if (level := text.replace(count[0] if count else "", "", 1).strip()) not in _LEVELS:
        raise Refusal("bad-computer", Computer())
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
    "nick": Nick,
    "kick": Kick,
    "dm": lambda text: Dm(text not in OFF.split("|")),
    "void": read_void,
}
