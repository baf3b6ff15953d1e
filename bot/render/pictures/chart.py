"""Running totals, a line for each player."""

from itertools import count

from PIL import Image, ImageDraw

from bot.render.pictures.canvas import MARGIN, WIDTH, Canvas
from bot.render.pictures.colours import INK, LINES, WHITE
from bot.render.pictures.subjects import ChartSubject
from bot.render.words import Words, signed

HEIGHT, _TOP, _BOTTOM = 480, 84, 440
_RIGHT = 470  # the names are beyond it
_LINE_APART = 38
_GRID, _FAINT = (216, 216, 217), (101, 101, 104)
_FINE = 2  # lines are drawn this much larger, and shrunk to smooth them


def paint(words: Words, subject: ChartSubject) -> Canvas:
    canvas = Canvas(words, HEIGHT, WHITE)
    rounds = len(subject.courses[0].totals) - 1
    marks = _marks([total for course in subject.courses for total in course.totals])
    left = MARGIN + 13 * max(len(signed(mark)) for mark in marks) + 12

    def height(total: int) -> int:
        return _BOTTOM - (_BOTTOM - _TOP) * (total - marks[0]) // (marks[-1] - marks[0])

    ends = _apart([height(course.totals[-1]) for course in subject.courses])
    fine = Image.new("RGB", (WIDTH * _FINE, HEIGHT * _FINE), WHITE)
    draw = ImageDraw.Draw(fine)
    for mark in marks:
        level = height(mark) * _FINE
        draw.line((left * _FINE, level, _RIGHT * _FINE, level), _GRID if mark else _FAINT, 2 * _FINE)
    for course, colour, end in zip(subject.courses, LINES, ends, strict=False):
        points = [(left + (_RIGHT - left) * at / rounds, height(total)) for at, total in enumerate(course.totals)]
        points = [(x * _FINE, y * _FINE) for x, y in points]
        draw.line(points, colour, 5 * _FINE, joint="curve")
        draw.line((points[-1], ((_RIGHT + 22) * _FINE, end * _FINE)), colour, 2 * _FINE)
        draw.circle(points[-1], 7 * _FINE, colour)
    canvas.image.paste(fine.reduce(_FINE))

    canvas.write(MARGIN, 36, words("chart-title", n=rounds), 28, INK)
    for mark in marks:
        canvas.write(left - 10, height(mark), signed(mark), 22, _FAINT, "right")
    for at, (course, colour, end) in enumerate(zip(subject.courses, LINES, ends, strict=False)):
        figure = canvas.write(WIDTH - MARGIN + 6, end, signed(course.totals[-1]), 24, INK, "right")
        room = WIDTH - MARGIN - figure - _RIGHT - 28
        canvas.write(_RIGHT + 26, end, canvas.name(course.name, at + 1), 26, colour, room=room)
    return canvas


def _marks(totals: list[int]) -> range:
    """A few round numbers that span the totals."""
    low, high = min(totals), max(totals)
    step = next(size for power in count(1) for digit in (1, 2, 5) if (size := digit * 10**power) * 5 >= high - low)
    first = low // step * step
    return range(first, max(high, first + 1) + step, step)


def _apart(heights: list[int]) -> list[int]:
    """Each label as near its line's end as the others let it be."""
    placed, floor = list(heights), _TOP - _LINE_APART
    order = sorted(range(len(heights)), key=heights.__getitem__)
    for rank, at in enumerate(order):
        lowest = _BOTTOM + 10 - _LINE_APART * (len(order) - 1 - rank)
        floor = placed[at] = min(max(heights[at], floor + _LINE_APART), lowest)
    return placed
