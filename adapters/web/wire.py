"""Screens and answers as the page reads them."""

from base64 import b64encode
from typing import Any

from pydantic import TypeAdapter

from bot.render.panel import Panel
from bot.render.pictures.painter import painted
from bot.render.pictures.subjects import ChartSubject, PairsSubject
from bot.service.live_table import Frame, Screen

Json = dict[str, Any]

_PANEL, _FRAMES = TypeAdapter(Panel), TypeAdapter(tuple[Frame, ...])


async def panel(shown: Panel) -> Json:
    """The page draws cards by itself, and is sent only the other pictures."""
    sent: Json = _PANEL.dump_python(shown, mode="json")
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
