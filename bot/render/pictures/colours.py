"""The colours, and the palette that holds them with their blends."""

from functools import cache

from PIL import Image

Colour = tuple[int, int, int]

FELT: Colour = (21, 96, 64)
SHADE: Colour = (12, 66, 44)
MIST: Colour = (190, 222, 205)
WHITE: Colour = (255, 255, 255)
INK: Colour = (24, 24, 28)
# On the orange side, so that it stays bright for eyes that see little red.
RED: Colour = (222, 36, 12)
GOLD: Colour = (255, 208, 64)
BACK: Colour = (36, 72, 148)
# Okabe and Ito's set for colour-blind readers, less its yellow. Each line is named at its end too.
LINES: tuple[Colour, ...] = ((213, 94, 0), (0, 114, 178), (0, 158, 115), (204, 121, 167), (230, 159, 0), INK)

_EDGES = (
    *((FELT, other) for other in (SHADE, WHITE, GOLD)),
    *((SHADE, other) for other in (WHITE, GOLD, MIST)),
    *((WHITE, other) for other in (RED, GOLD, BACK, *LINES)),
    (FELT, MIST),
    (GOLD, INK),
)
_STEPS = 6


@cache
def palette() -> Image.Image:
    """A few steps between each two colours that meet keep edges smooth, and the file a third of the size."""
    blends = {
        tuple(round(start + (end - start) * step / _STEPS) for start, end in zip(*edge, strict=True)): None
        for edge in _EDGES
        for step in range(_STEPS + 1)
    }
    image = Image.new("P", (1, 1))
    image.putpalette([part for colour in blends for part in colour])
    return image
