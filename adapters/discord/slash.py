"""The `/jhd` command as a table. A row is turned back into the line that would be typed, for the one parser."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple, get_args

from discord import AppCommandOptionType as Kind

from bot.model.commands import Period
from bot.model.request import Request
from bot.parse.command import MAX_COMMAND
from bot.render.words import Words, words_in
from bot.service.suggestions import Suggester, Suggestions

Json = dict[str, Any]
Given = Mapping[str, Any]  # by option; empty for one that was left out
Suggest = Callable[[Suggester, Request, Given], Awaitable[Suggestions]]

LANGUAGES = {"zh-TW": "zh-TW", "zh-CN": "zh-CN", "en-US": "en", "en-GB": "en"}  # by Discord's locale
_BOUNDS = {Kind.string: {"max_length": MAX_COMMAND}, Kind.integer: {"min_value": 1, "max_value": 999_999_999}}


class Option(NamedTuple):
    """The catalogues have `word-argument-NAME`, `argument-NAME`, and `word-choice-CHOICE` for each choice."""

    name: str
    kind: Kind = Kind.string
    required: bool = False
    choices: tuple[str, ...] = ()
    suggest: Suggest | None = None


class Row(NamedTuple):
    """The catalogues have `word-NAME` and `command-NAME`, and the same two for a group."""

    name: str
    options: tuple[Option, ...] = ()
    line: Callable[[Given], tuple[object, ...]] | None = None  # if it is not the name and then each value
    group: str = ""  # `/jhd` has 25 places, and a group of up to 25 takes one


def _of_the_house(kind: str) -> Row:
    name = Option("name", suggest=lambda suggest, request, given: suggest.names(request, given["name"], kind))
    value = Option(
        "value", suggest=lambda suggest, request, given: suggest.values(request, given["value"], given["name"])
    )
    return Row(kind, (name, value))


def _period(given: Given) -> str:
    return f"season {given['season']}" if given["season"] else str(given["period"])


def _paged(given: Given) -> str:
    return f"page {given['page']}" if given["page"] else ""


_HELD = Option("card", required=True, suggest=lambda suggest, request, given: suggest.cards(request, given["card"]))
_TAKES = Option("takes", suggest=lambda suggest, request, given: suggest.takes(request, given["card"]))
_ENTRY, _PAGE, _SEASON = (Option(name, Kind.integer) for name in ("entry", "page", "season"))
_PEOPLE = Option("people", Kind.boolean)
_PLAIN = "start join leave deal hand redeal table cover stop export season hint help"

ROWS = (
    *map(Row, _PLAIN.split()),
    _of_the_house("rules"),
    _of_the_house("settings"),
    Row("computer", (Option("level", choices=("easy", "normal", "expert")),)),
    Row("play", (_HELD, _TAKES)),
    Row("take", (_TAKES._replace(name="card", required=True),)),
    Row(
        "score",
        (Option("period", choices=(*get_args(Period), "ratings", "server")), _SEASON, _PAGE, _PEOPLE),
        lambda given: ("score", _period(given), given["people"] and "people", _paged(given)),
    ),
    Row("history", (_ENTRY, _PAGE), lambda given: ("history", given["entry"] or _paged(given))),
    Row("review", (_ENTRY,)),
    Row("stats", (Option("player", Kind.user),)),
    Row(
        "void", (_ENTRY, Option("undo", Kind.boolean)), lambda given: ("void", given["undo"] and "undo", given["entry"])
    ),
    Row("link", (Option("guest", Kind.boolean),), lambda given: ("invite" if given["guest"] else "link",), "more"),
    Row("nudge", group="more"),
    Row("pause", group="more"),
    Row("nick", (Option("nickname"),), group="more"),
    Row("kick", (Option("who", Kind.user),), group="more"),
    Row("dm", (Option("hands", required=True, choices=("on", "off")),), group="more"),
    Row("record", (Option("scores", required=True),), group="night"),
    Row("evening", group="night"),
    Row(
        "merge",
        (Option("written", required=True), Option("player", Kind.user)),
        lambda given: ("merge", given["written"], given["player"] and f"<@{given['player']}>"),
        "night",
    ),
    Row("split", group="night"),
    Row("another", group="night"),
    Row("tournament", (Option("rounds", Kind.integer),), group="night"),
)


class Invoked(NamedTuple):
    """What an interaction's data says."""

    row: Row
    given: Given
    focused: str | None  # the option that is still being typed

    @staticmethod
    def of(data: Mapping[str, Any]) -> "Invoked | None":
        """None for a command that another release registered."""
        (chosen,), group = data["options"], ""
        if chosen["type"] == Kind.subcommand_group.value:
            group, (chosen,) = chosen["name"], chosen["options"]
        row = next((row for row in ROWS if row.name == chosen["name"] and group in ("", row.group)), None)
        options = chosen.get("options", [])
        given = defaultdict(str, {each["name"]: each["value"] for each in options})
        return row and Invoked(row, given, next((each["name"] for each in options if each.get("focused")), None))

    @property
    def line(self) -> str:
        row, given = self.row, self.given
        parts = row.line(given) if row.line else (row.name, *(given[option.name] for option in row.options))
        return " ".join(str(part) for part in parts if part)

    async def suggestions(self, suggester: Suggester, request: Request) -> Suggestions:
        suggest = next((option.suggest for option in self.row.options if option.name == self.focused), None)
        return await suggest(suggester, request, self.given) if suggest else []


def payload(words: Words) -> Json:
    """As Discord takes it. `words` are for a reader whose language the bot does not have."""

    def named(name: str, kind: Kind, topic: str = "") -> Json:
        word, about = (f"word-{topic}-{name}", f"{topic}-{name}") if topic else (f"word-{name}", f"command-{name}")
        return {"type": kind.value, "name": name, "name_localizations": _localised(word), **described(about)}

    def described(key: str) -> Json:
        return {"description": words(key), "description_localizations": _localised(key)}

    def option(each: Option) -> Json:
        choices = [{"name": c, "name_localizations": _localised(f"word-choice-{c}"), "value": c} for c in each.choices]
        more = {"choices": choices} if choices else {**_BOUNDS.get(each.kind, {})}
        completed = {"autocomplete": True} if each.suggest else {}
        return {**named(each.name, each.kind, "argument"), "required": each.required, **more, **completed}

    groups = defaultdict[str, list[Json]](list)
    for row in ROWS:
        groups[row.group].append({**named(row.name, Kind.subcommand), "options": list(map(option, row.options))})
    places = groups.pop("") + [{**named(name, Kind.subcommand_group), "options": rows} for name, rows in groups.items()]
    # In servers and in the bot's own DM, but never in a group DM, where a hand would be public.
    where = {"contexts": [0, 1], "integration_types": [0]}
    return {"type": 1, "name": "jhd", **described("command-jhd"), "options": places, **where}


def _localised(key: str) -> dict[str, str]:
    return {locale: words_in(language)(key) for locale, language in LANGUAGES.items()}
