"""Reading a file of records: one, however it is laid out, or many, one a line."""

from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO

from adapters.cli.json_lines import LONGEST, lines_of, parsed, text_of
from engine.errors import Invalid
from engine.record import Record, read_record


def records_in(file: BinaryIO) -> Iterator[Record | Invalid]:
    """A bad record is given as its error, so that the others are still answered."""
    text = text_of(file)
    found = False
    try:
        for each in _texts(lines_of(text)):
            found = True
            yield _read(each)
    except UnicodeError:
        found = True
        yield Invalid(f"the file is not whole {text.encoding} text")
    if not found:
        yield Invalid("the file is empty")


def _texts(lines: Iterator[str]) -> Iterator[str]:
    first = next(lines, None)
    if first is None:
        return
    read, size = [first], len(first)
    if not _is_json(first):
        # It begins a record that is laid out over lines, or else is a bad line among whole ones.
        while size <= LONGEST and (line := next(lines, None)):
            read.append(line)
            size += len(line)
        whole = "".join(read)
        if _is_json(whole) or not any(line.startswith("{") and '"deck"' in line and _is_json(line) for line in read):
            yield whole
            if len(first) <= LONGEST:
                return
            read = []
    yield from chain(read, lines)


def _is_json(text: str) -> bool:
    try:
        parsed(text, "a record")
    except Invalid:
        return False
    return True


def _read(text: str) -> Record | Invalid:
    try:
        return read_record(parsed(text, "a record"))
    except Invalid as error:
        return error
