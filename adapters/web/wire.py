"""Screens and answers as the page reads them."""

from base64 import b64encode
from typing import Any

from pydantic import TypeAdapter

from bot.parse.spelling import spelled
from bot.render.panel import Button, Panel
from bot.render.pictures.subjects import ChartSubject, PairsSubject
from bot.service.live_table import Frame, Screen
from bot.service.painting import painted

Json = dict[str, Any]

_PANEL, _FRAMES = TypeAdapter(Panel), TypeAdapter(tuple[Frame, ...])


def _button(button: Button) -> Json:
    command, face = spelled(button.command, button.tag), button.face and (str(button.face.card), *button.face[1:])
    return {"label": button.label, "command": command, "main": button.main, "face": face, "caption": button.caption}


async def panel(shown: Panel) -> Json:
    """The page draws cards by itself, and is sent only the other pictures."""
    sent: Json = _PANEL.dump_python(shown, mode="json", exclude={"buttons"})
    sent["buttons"] = [list(map(_button, group)) for group in shown.buttons]
    if isinstance(shown.picture, ChartSubject | PairsSubject):
        sent["image"] = f"data:image/png;base64,{b64encode(await painted(shown.picture)).decode()}"
    return sent


async def screen(shown: Screen) -> Json:
    return {
        "type": "screen",
        "language": shown.language,
        "seated": shown.seated,
        "panels": [await panel(each) for each in shown.panels],
        "frames": _FRAMES.dump_python(shown.frames, mode="json"),
        "news": shown.news,
    }
