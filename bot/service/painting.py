"""Painting a picture off the event loop."""

from bot.render.pictures.painter import paint
from bot.render.pictures.subjects import Subject
from bot.runtime.threads import Worker

_THREAD = Worker("painter")  # one for the process, since a FreeType font may not be used by two at once


async def painted(subject: Subject) -> bytes:
    return await _THREAD.call(paint, subject)
