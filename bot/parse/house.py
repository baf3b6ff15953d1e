"""What may follow `rules` and `settings`."""

import re
from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from bot.model.commands import Choose, Menu
from bot.model.house_rules import LONGEST_MATCH, LONGEST_PACE, SHORTEST_PACE
from bot.model.refusal import Refusal
from bot.parse.text import first_word, vocabulary
from engine.rules import OPTIONS, Value

OFF = "off|false|no|none|關|关|關閉|关闭|否|不要|無|无|不限"

_PRESETS = vocabulary(
    {"standard": "standard|標準|标准", "formal": "formal|正式", "spade": "spade|黑桃a", "casual": "casual|家常"}
)
_OPTIONS = vocabulary(
    {
        "options": "options|細項|细项|選項|选项",
        "spade_ace": "spade_ace|spade ace|spade-ace|黑桃a|♠a",
        "club_ace": "club_ace|club ace|club-ace|梅花a|♣a",
        "double_red_five": "double_red_five|double red five|double-red-five|雙紅五|双红五|過紅五|过红五",
        "sweep": "sweep|總贏|总赢",
        "zero": "zero|拚零分|拼零分",
        "liability": "liability|包牌",
        "doubling": "doubling|加倍",
        "unmatched_flip": "unmatched_flip|unmatched flip|unmatched-flip|翻牌",
        "bottom_card": "bottom_card|bottom card|bottom-card|底牌",
        "redeal_claims": "redeal_claims|redeal claims|redeal-claims|要求重發|要求重发|重發|重发",
    }
)
_VALUES: dict[str, Value | None] = vocabulary(
    {
        None: "default|reset|預設|预设",
        True: "on|true|yes|開|开|開啟|开启|是|要",
        False: OFF,
        "table": "table|海底",
        "hand": "hand|手牌",
        "peek": "peek|看|可看",
        "take": "take|拿|拿走",
        "hidden": "hidden|不看|蓋著|盖着",
    }
)
_SETTINGS = vocabulary(
    {
        "language": "language|lang|語言|语言",
        "timezone": "timezone|time zone|time_zone|tz|時區|时区",
        "pace": "pace|節奏|节奏|時限|时限",
        "match": "match|比賽|比赛|局數|局数",
        "hints": "hints|hint|提示",
        "alerts": "alerts|alert|通知",
        "guests": "guests|guest|來賓|来宾",
    }
)
_LANGUAGES = vocabulary(
    {
        "zh-TW": "zh-tw|zh_tw|zh|chinese|中文|繁體中文|繁體|繁体|繁中",
        "zh-CN": "zh-cn|zh_cn|简体中文|简体|簡體中文|簡體|简中",
        "en": "en|english|英文|英語|英语",
    }
)
_UNITS = vocabulary(
    {
        1: "|s|sec|second|seconds|秒",
        60: "m|min|minute|minutes|分|分鐘|分钟",
        3600: "h|hour|hours|小時|小时",
        86400: "d|day|days|天",
    }
)
_CITIES = vocabulary(
    {
        "Asia/Taipei": "台北|臺北|台灣|臺灣|taiwan",
        "Asia/Hong_Kong": "香港",
        "Asia/Shanghai": "上海|北京",
        "Asia/Tokyo": "東京|日本",
    }
)


def read_rules(text: str) -> Menu | Choose:
    if not text:
        return Menu("rules")
    if preset := _PRESETS.get(text.removeprefix("preset").strip()):
        return Choose("preset", preset)
    if not (found := first_word(text, _OPTIONS)):
        raise Refusal("unknown-rule", Menu("rules"))
    option, spelled = found
    if not spelled or option == "options":
        return Menu(option)
    allowed = OPTIONS[option]
    value = _VALUES.get(spelled, spelled)
    if number := re.fullmatch("([0-9]{1,9}) ?分?", spelled):
        value = int(number[1])
    elif value is False and type(allowed[0]) is int:
        value = 0
    if value is not None and (type(value) is not type(allowed[0]) or value not in allowed):
        values = f"{allowed[0]}–{allowed[-1]}" if len(allowed) > 10 else ", ".join(map(spell_value, allowed))
        raise Refusal("bad-rule-value", Menu(option), option=option, values=values)
    return Choose(option, value)


def spell_value(value: Value | None) -> str:
    """A value as it is typed."""
    if value is None or isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


def read_settings(text: str) -> Menu | Choose:
    if not text:
        return Menu("settings")
    if not (found := first_word(text, _SETTINGS)):
        raise Refusal("unknown-setting", Menu("settings"))
    setting, spelled = found
    if not spelled:
        return Menu(setting)
    if setting in ("pace", "match") and spelled in (*OFF.split("|"), "0"):
        return Choose(setting, None)
    if (value := _READERS[setting](spelled)) is None:
        raise Refusal(f"bad-{setting}", Menu(setting))
    return Choose(setting, value)


def _pace(text: str) -> int | None:
    found = re.fullmatch("([0-9]{1,9}) ?(.*)", text)
    seconds = int(found[1]) * _UNITS.get(found[2], 0) if found else 0
    return seconds if SHORTEST_PACE <= seconds <= LONGEST_PACE else None


def _match(text: str) -> int | None:
    found = re.fullmatch("([0-9]{1,9}) ?(?:局|rounds?)?", text)
    return int(found[1]) if found and 1 <= int(found[1]) <= LONGEST_MATCH else None


def _switch(text: str) -> bool | None:
    return value if isinstance(value := _VALUES.get(text), bool) else None


def _timezone(text: str) -> str | None:
    return _zones().get(text.replace(" ", "_"))


@cache
def _zones() -> dict[str, str]:
    zones = sorted(available_timezones() - {"localtime", "Factory"})
    # Not the short forms of Etc/GMT+8 and its kin, whose sign is the opposite of what people mean.
    cities = {zone.rpartition("/")[2].lower(): zone for zone in zones if not zone.startswith("Etc/")}
    return cities | {zone.lower(): zone for zone in zones} | _CITIES


_READERS: dict[str, Callable[[str], Value | None]] = {
    "language": _LANGUAGES.get,
    "timezone": _timezone,
    "pace": _pace,
    "match": _match,
    "hints": _switch,
    "guests": _switch,
    "alerts": vocabulary({"turns": "turns|每一手", "quiet": "quiet|安靜|安静"}).get,
}
