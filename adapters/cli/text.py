"""Files as editors save them."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def encoding_of(start: bytes) -> str:
    """UTF-8, unless the first bytes say otherwise. PowerShell's `>` writes UTF-16."""
    return next((name for mark, name in _MARKS if start.startswith(mark)), "utf-8-sig")


def decoded(data: bytes, errors: str) -> str:
    return data.decode(encoding_of(data), errors)
