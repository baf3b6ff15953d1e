"""Cuts the pictures' font from Noto Sans CJK Bold, as Debian's fonts-noto-cjk installs it."""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

SOURCE = "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc"
TARGET = Path(__file__).parents[1] / "bot" / "render" / "pictures" / "font.otf"

# Common in Taiwanese names, and not in Big5.
NAMES = "堃瀞峯綉邨喆凃温彣珉栢琍瑠媄嫺菓苷煊焜双叁霶祎玥頴啓"


def wanted(char: str) -> bool:
    """Alphabets, signs and kana, and the characters of Big5 and GB 2312."""
    in_chinese = any(char.encode(encoding, "ignore") for encoding in ("big5", "gb2312"))
    return ord(char) < 0x3200 or in_chinese or char in NAMES


def main(source: str = SOURCE) -> None:
    font = next(each for each in TTCollection(source) if each["name"].getDebugName(1) == "Noto Sans CJK TC")
    font.recalcTimestamp = False
    # A missing character is left with no ink, which is how the painter knows it.
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, notdef_outline=False, name_IDs=["*"]))
    cutter.populate(unicodes=[code for code in font.getBestCmap() if wanted(chr(code))])
    cutter.subset(font)
    font.save(TARGET)


if __name__ == "__main__":
    main(*sys.argv[1:])
