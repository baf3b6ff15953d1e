"""Text as masks."""

from functools import cache, lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from bot.people import COMPUTER_MARK


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    # By path, so that all sizes share one mapping of the file.
    return ImageFont.truetype(str(files("bot.pictures") / "font.otf"), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def mask(text: str, size: int, room: int | None = None) -> Image.Image:
    """One line, cut short if it is wider than `room`. What the font cannot draw is left out."""
    robot = size * 5 // 4 if text.startswith(COMPUTER_MARK) else 0
    text = " ".join("".join(filter(_has_glyph, text)).split()) or "?"
    while room and len(text) > 2 and robot + font(size).getlength(text) > room:
        text = text.removesuffix("…")[:-1] + "…"
    image = Image.new("L", (robot + int(font(size).getlength(text)) + 1, size * 3 // 2))
    ImageDraw.Draw(image).text((robot, image.height // 2), text, 255, font(size), anchor="lm")
    if robot:
        image.paste(_robot().resize((size, size), Image.Resampling.LANCZOS), (0, size // 4))
    return image


def can_draw(name: str) -> bool:
    return any(_has_glyph(char) and char.isalnum() for char in name)


@lru_cache(maxsize=4096)
def _has_glyph(char: str) -> bool:
    return char.isspace() or font(24).getmask(char).getbbox() is not None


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
