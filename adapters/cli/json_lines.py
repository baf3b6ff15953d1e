"""Reading JSON a line at a time, from whatever a person or a program sends."""

import io
import json
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from adapters.cli.text import encoding_of
from engine.errors import Invalid

LONGEST = 256 * 1024  # characters
DEEPEST = 32  # lists and objects, one in another
_TOO_DEEP = f"the JSON is nested too deeply: at most {DEEPEST} levels are read"


class _AsItComes(io.RawIOBase):
    """A buffer over a buffer would wait until it is full, and a program on a pipe waits for each line's answer."""

    def __init__(self, file: BinaryIO) -> None:
        self._read = getattr(file, "read1", file.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        data = self._read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def text_of(file: BinaryIO) -> io.TextIOWrapper:
    buffered = io.BufferedReader(_AsItComes(file))
    return io.TextIOWrapper(buffered, encoding_of(buffered.peek(4)), errors="surrogateescape")


def lines_of(text: io.TextIOWrapper) -> Iterator[str]:
    """Those with anything on them. Of one that is too long, no more is kept than shows it to be."""
    while line := text.readline(LONGEST + 1):
        rest = line
        if len(line) > LONGEST:
            yield line
        elif line.strip().strip("\ufeff"):
            yield line.lstrip("\ufeff")  # files that were joined together keep their marks
        while rest and not rest.endswith("\n"):
            rest = text.readline(LONGEST)


def parsed(text: str, what: str) -> object:
    if len(text) > LONGEST:
        raise Invalid(f"{what} has at most {LONGEST:,} characters")
    try:
        text.encode()
        value = json.loads(text)
    except UnicodeError:
        raise Invalid("the text is not UTF-8; save the file as UTF-8") from None
    except json.JSONDecodeError as error:
        raise Invalid(f"this is not JSON: {error.msg} at line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise Invalid(_TOO_DEEP) from None
    except ValueError:
        raise Invalid("the JSON holds a number that is too long") from None
    level = [value]
    for _ in range(DEEPEST):
        level = [inner for each in level for inner in _inside(each)]
    if any(isinstance(each, list | dict) for each in level):
        raise Invalid(_TOO_DEEP)
    return value


def _inside(value: object) -> Iterable[object]:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
