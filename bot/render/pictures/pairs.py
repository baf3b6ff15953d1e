"""What pairs with what."""

from bot.render.pictures import cards
from bot.render.pictures.canvas import GAP, INSIDE, MARGIN, WIDTH, Canvas
from bot.render.pictures.colours import FELT, SHADE, WHITE
from bot.render.pictures.subjects import PairsSubject
from bot.render.words import Words
from engine.card import JOKER

_HEADING, _CARD = 56, 60
_TENS = 5  # the pairs that add up to ten come first
_ROW = _HEADING + cards.height_of(_CARD) + 2 * GAP
HEIGHT = 2 * _ROW + MARGIN + GAP


def paint(words: Words, subject: PairsSubject) -> Canvas:
    canvas = Canvas(words, HEIGHT, FELT)
    across = (INSIDE + GAP) // _TENS
    every = list(zip(subject.cards[::2], subject.cards[1::2], strict=True))
    alike = "pairs-alike-jokers" if any(face.card.rank == JOKER for face in subject.cards) else "pairs-alike"
    groups = (("pairs-ten", every[:_TENS]), (alike, every[_TENS:]))
    for top, (heading, pairs) in zip((GAP, GAP + _ROW), groups, strict=True):
        canvas.write(WIDTH // 2, top + _HEADING // 2, words(heading), 30, WHITE, "centre")
        for at, pair in enumerate(pairs):
            left = (WIDTH + GAP - across * len(pairs)) // 2 + at * across
            canvas.tile((left, top + _HEADING, left + across - GAP, top + _ROW), SHADE)
            for step, face in enumerate(pair):
                canvas.card(left + 4 + step * (_CARD + 2), top + _HEADING + GAP, face, _CARD)
    return canvas
