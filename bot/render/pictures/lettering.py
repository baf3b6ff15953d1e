"""Text as masks."""

from functools import cache, lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from bot.model.identity import COMPUTER_MARK

_SIZE = 96  # all text is drawn at one size and then scaled: each size of this font would hold megabytes


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(
        str(files("bot.render.pictures") / "font.otf"), _SIZE, layout_engine=ImageFont.Layout.BASIC
    )


@lru_cache(maxsize=512)
def mask(text: str, size: int, room: int | None = None) -> Image.Image:
    """One line, cut short if it is wider than `room`. What the font cannot draw is left out."""
    robot = _SIZE * 5 // 4 if text.startswith(COMPUTER_MARK) else 0
    text = " ".join("".join(filter(_has_glyph, text)).split()) or "?"
    while room and len(text) > 2 and (robot + _font().getlength(text)) * size > room * _SIZE:
        text = text.removesuffix("…")[:-1] + "…"
    image = Image.new("L", (robot + int(_font().getlength(text)) + 2, _SIZE * 3 // 2))
    ImageDraw.Draw(image).text((robot, image.height // 2), text, 255, _font(), anchor="lm")
    if robot:
        image.paste(_robot(), (0, _SIZE // 4))
    return image.resize((image.width * size // _SIZE, size * 3 // 2), Image.Resampling.BICUBIC, reducing_gap=1.5)


def can_draw(name: str) -> bool:
    return any(_has_glyph(char) and char.isalnum() for char in name)


@lru_cache(maxsize=4096)
def _has_glyph(char: str) -> bool:
    return char.isspace() or _font().getmask(char).getbbox() is not None


@cache
def _robot() -> Image.Image:
    image = Image.new("L", (100, 100))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((2, 28, 98, 96), 16, 255)
    draw.rectangle((45, 10, 55, 30), 255)
    draw.ellipse((39, 0, 61, 20), 255)
    for left in (20, 58):
        draw.ellipse((left, 42, left + 22, 64), 0)
    draw.rectangle((30, 74, 70, 82), 0)
    return image
