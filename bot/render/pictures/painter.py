"""From a subject to a PNG."""

from functools import lru_cache

from bot.render.pictures import chart, pairs, result, table
from bot.render.pictures.canvas import WIDTH
from bot.render.pictures.subjects import ChartSubject, PairsSubject, ResultSubject, Subject, TableSubject
from bot.render.words import words_in


def size_of(subject: Subject) -> tuple[int, int]:
    """Known without painting it."""
    match subject:
        case TableSubject():
            return WIDTH, table.height(subject)
        case ResultSubject():
            return WIDTH, result.height(subject)
        case ChartSubject():
            return WIDTH, chart.HEIGHT
        case PairsSubject():
            return WIDTH, pairs.HEIGHT


@lru_cache(maxsize=32)  # a result goes to every player, and a group's phones all fetch one picture
def paint(subject: Subject) -> bytes:
    words = words_in(subject.language)
    match subject:
        case TableSubject():
            canvas = table.paint(words, subject)
        case ResultSubject():
            canvas = result.paint(words, subject)
        case ChartSubject():
            canvas = chart.paint(words, subject)
        case PairsSubject():
            canvas = pairs.paint(words, subject)
    return canvas.png()
