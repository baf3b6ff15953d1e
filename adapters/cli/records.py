"""Reading a file of records: one, however it is laid out, or many, one a line."""

import io
import json
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO

from adapters.cli.text import encoding_of
from engine.errors import Invalid
from engine.record import Record, read_record

LONGEST_RECORD = 256 * 1024  # characters


def records_in(file: BinaryIO) -> Iterator[Record | Invalid]:
    """A bad record is given as its error, so that the others are still answered."""
    buffered = io.BufferedReader(file)  # type: ignore[type-var]
    text = io.TextIOWrapper(buffered, encoding_of(buffered.peek(4)), errors="surrogateescape")
    found = False
    try:
        for each in _texts(_lines(text)):
            found = True
            yield _read(each)
    except UnicodeError:
        found = True
        yield Invalid(f"the file is not whole {text.encoding} text")
    if not found:
        yield Invalid("the file is empty")


def _lines(text: io.TextIOWrapper) -> Iterator[str]:
    """Those with anything on them. Of one that is too long, no more is kept than shows it to be."""
    while line := text.readline(LONGEST_RECORD + 1):
        rest = line
        if len(line) > LONGEST_RECORD:
            yield line
        elif line.strip().strip("\ufeff"):
            yield line.lstrip("\ufeff")  # files that were joined together keep their marks
        while rest and not rest.endswith("\n"):
            rest = text.readline(LONGEST_RECORD)


def _texts(lines: Iterator[str]) -> Iterator[str]:
    first = next(lines, None)
    if first is None:
        return
    read, size = [first], len(first)
    if not _is_json(first):
        # It begins a record that is laid out over lines, or else is a bad line among whole ones.
        while size <= LONGEST_RECORD and (line := next(lines, None)):
            read.append(line)
            size += len(line)
        whole = "".join(read)
        if _is_json(whole) or not any(line.startswith("{") and '"deck"' in line and _is_json(line) for line in read):
            yield whole
            if len(first) <= LONGEST_RECORD:
                return
            read = []
    yield from chain(read, lines)


def _is_json(text: str) -> bool:
    try:
        _parsed(text)
    except Invalid:
        return False
    return True


def _read(text: str) -> Record | Invalid:
    try:
        return read_record(_parsed(text))
    except Invalid as error:
        return error


def _parsed(text: str) -> object:
    if len(text) > LONGEST_RECORD:
        raise Invalid(f"a record has at most {LONGEST_RECORD:,} characters")
    try:
        text.encode()
        return json.loads(text)
    except UnicodeError:
        raise Invalid("the text is not UTF-8; save the file as UTF-8") from None
    except json.JSONDecodeError as error:
        raise Invalid(f"this is not JSON: {error.msg} at line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise Invalid("the JSON is nested too deeply") from None
    except ValueError:
        raise Invalid("the JSON holds a number that is too long") from None
