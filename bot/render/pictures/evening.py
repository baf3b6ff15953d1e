"""An evening as a score sheet: a column for each player, or a row for each where they are many."""

from bot.render.pictures.canvas import GAP, INSIDE, MARGIN, WIDTH, Canvas
from bot.render.pictures.colours import FELT, GOLD, MIST, SHADE, WHITE, Colour
from bot.render.pictures.subjects import EveningSubject
from bot.render.words import Words, signed

_TOP, _ROW, _FOOT = 156, 48, 76

Cell = tuple[str, Colour]


def height(subject: EveningSubject) -> int:
    rows = len(subject.nights) + 1 if subject.is_crowded else len(subject.labels) + 2
    return _TOP + rows * _ROW + 2 * GAP + _FOOT


def paint(words: Words, subject: EveningSubject) -> Canvas:
    canvas, (title, winner, best) = Canvas(words, height(subject), FELT), subject.captions
    canvas.write(WIDTH // 2, 42, title, 28, MIST, "centre", INSIDE)
    canvas.write(WIDTH // 2, 102, winner, 50, GOLD, "centre", INSIDE)
    lines: list[list[Cell]] = [[(label, MIST) for label in ("", *subject.labels, words("picture-total"))]]
    for at, night in enumerate(subject.nights, 1):
        lines.append([(canvas.name(night.name, at), WHITE), *map(_cell, (*night.nets, night.total))])
    rows = lines if subject.is_crowded else [list(row) for row in zip(*lines, strict=True)]
    bottom, first = _TOP + len(rows) * _ROW + 2 * GAP, 150 if subject.is_crowded else 88
    canvas.tile((MARGIN, _TOP, WIDTH - MARGIN, bottom), SHADE)
    across = (INSIDE - first - GAP) // (len(rows[0]) - 1)
    for down, row in enumerate(rows):
        top = _TOP + GAP + down * _ROW
        if down == 1 or (down == len(rows) - 1 and not subject.is_crowded):
            canvas.draw.line((MARGIN + 2 * GAP, top, WIDTH - MARGIN - 2 * GAP, top), MIST, 2)
        for at, (text, colour) in enumerate(row):
            middle = MARGIN + (first + across * at - across // 2 if at else first // 2 + GAP)
            if text:
                size, room = 30 if across > 120 else 24, across if at else first
                canvas.write(middle, top + _ROW // 2, text, size, colour, "centre", room - GAP // 2)
    canvas.write(WIDTH // 2, bottom + _FOOT // 2, best, 28, WHITE, "centre", INSIDE)
    return canvas


def _cell(net: int | None) -> Cell:
    return ("", WHITE) if net is None else (signed(net), GOLD if net > 0 else WHITE)
