"""A panel as a Flex bubble."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence

from adapters.line.api import Json
from adapters.line.text import clipped
from bot.files import Link
from bot.show.panel import Button, Panel, Section, Tone

_LONGEST_LABEL = 40
_LONGEST_ALT_TEXT = 1500
_GREEN, _RED, _INK, _GREY = "#1B6B45", "#B3261E", "#1F1F1F", "#666666"
_HEADERS: dict[Tone, str] = {
    "plain": "#44546A",
    "lobby": _GREEN,
    "table": _GREEN,
    "turn": _RED,
    "result": "#8A5A00",
    "refusal": _RED,
}

ActionOf = Callable[[Button], Json]


def message(panel: Panel, action_of: ActionOf, links: Sequence[Link] = ()) -> Json:
    body = [_section(section) for section in panel.sections]
    body += [_text(panel.footer, size="xxs", color=_GREY)] if panel.footer else []
    # LINE's own browser cannot save a file.
    rows = [_button(link.label, {"type": "uri", "uri": f"{link.url}?openExternalBrowser=1"}, True) for link in links]
    rows += [row for group in panel.buttons for row in _rows(group, action_of)]
    bubble: Json = {"type": "bubble", "body": _box("vertical", body, spacing="md", paddingAll="14px")}
    if panel.title:
        title = _text(panel.title, size="lg", weight="bold", color="#FFFFFF")
        bubble["header"] = _box("vertical", [title], backgroundColor=_HEADERS[panel.tone], paddingAll="14px")
    if rows:
        bubble["footer"] = _box("vertical", rows, spacing="sm")
    return {"type": "flex", "altText": clipped(panel.text(), _LONGEST_ALT_TEXT), "contents": bubble}


def _section(section: Section) -> Json:
    heading = [_text(section.heading, size="sm", weight="bold", color=_GREEN)] if section.heading else []
    return _box("vertical", [*heading, _text("\n".join(section.lines), size="xl" if section.large else "md")])


def _rows(group: Sequence[Button], action_of: ActionOf) -> Iterator[Json]:
    """As many to a row as the longest label allows, and all of one width."""
    widest = max(_width(button.label) for button in group)
    most = 4 if widest <= 4 else 3 if widest <= 8 else 2 if widest <= 18 else 1
    rows = -(-len(group) // most)
    across = -(-len(group) // rows)
    for start in range(0, len(group), across):
        buttons = [_button(each.label, action_of(each), each.main) for each in group[start : start + across]]
        gaps = [_box("vertical", [])] * (across - len(buttons))
        yield _box("horizontal", buttons + gaps, spacing="sm")


def _button(label: str, action: Json, main: bool) -> Json:
    look = {"style": "primary", "color": _GREEN} if main else {"style": "secondary"}
    labelled = {**action, "label": clipped(label, _LONGEST_LABEL)}
    return {"type": "button", "action": labelled, "height": "sm", "adjustMode": "shrink-to-fit", **look}


def _box(layout: str, contents: list[Json], **style: str) -> Json:
    return {"type": "box", "layout": layout, "contents": contents, **style}


def _text(text: str, color: str = _INK, **style: str) -> Json:
    # `scaling` follows the reader's own font size.
    return {"type": "text", "text": text, "wrap": True, "scaling": True, "color": color, **style}


def _width(label: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in label)
