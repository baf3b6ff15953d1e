"""Writes the table of Chinese characters that sound alike. It needs pypinyin, which the bot itself never loads."""

import re
from collections import defaultdict
from pathlib import Path

from pypinyin import lazy_pinyin

TARGET = Path(__file__).parents[1] / "bot" / "parse" / "sounds.txt"


def is_common(char: str) -> bool:
    """In the first level of Big5 or of GB 2312."""
    return b"\xa4\x40" <= char.encode("big5", "ignore") <= b"\xc6\x7e" or (
        b"\xb0\xa1" <= char.encode("gb2312", "ignore") <= b"\xd7\xf9"
    )


def sound_of(char: str) -> str:
    """With no tone, and without the differences that speech in Taiwan often drops: zh and z, eng and en, and so on."""
    return re.sub("(?<=^[zcs])h|(?<=[ei]n)g$", "", lazy_pinyin(char)[0])


def main() -> None:
    alike = defaultdict[str, str](str)
    for char in filter(is_common, map(chr, range(0x4E00, 0xA000))):
        alike[sound_of(char)] += char
    TARGET.write_text("".join(f"{chars}\n" for _, chars in sorted(alike.items())), "utf-8")


if __name__ == "__main__":
    main()
