"""Reading and changing a `.env` file, as people save one."""

import io
import json
import re
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from unicodedata import normalize

from dotenv.parser import parse_stream

from adapters.failure import Finding, WrongSetting, unsure, wrong

ENV = Path(".env")

_LARGEST = 64 * 1024


def read(file: Path) -> dict[str, str]:
    """By name, in capitals. The library's own reader would expand `${`, pass over a bad line, and fail on Big5."""
    data, values = _bytes_of(file), {}
    lines = data.decode(json.detect_encoding(data), "replace").splitlines()
    for line in parse_stream(io.StringIO("\n".join(map(_ironed, lines)))):
        if line.error or (line.key and line.value is None):
            number = line.original.line + re.split(r"\S", line.original.string)[0].count("\n")
            raise WrongSetting(f"Line {number} of {file} is not NAME=value.")
        if line.key:
            values[line.key.upper()] = line.value or ""
    return values


def update(file: Path, values: Mapping[str, str]) -> None:
    """Every other line stays as it is. Only its owner can read the new file, which is whole before it is in place."""
    data, target = _bytes_of(file), file.resolve()
    encoding, lines, placed = json.detect_encoding(data), [], set()
    for line in data.decode(encoding, "surrogateescape").splitlines():
        name = _ironed(line).partition("=")[0].strip().removeprefix("export ").strip().upper()
        lines.append(f"{name}={values[name]}" if name in values else line)
        placed.add(name)
    lines += [f"{name}={value}" for name, value in values.items() if name not in placed]
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            (draft := Path(folder, target.name)).touch(0o600)
            draft.write_text("\n".join([*lines, ""]), encoding, "surrogateescape", "\r\n" if b"\r" in data else "\n")
            draft.replace(target)
    except OSError as error:
        raise WrongSetting(f"{file} cannot be written: {error.strerror}.") from None


def misnamed() -> Iterator[Finding]:
    """What an editor or a download makes of the name."""
    for name in (".env.txt", ".env.rtf", "env.txt", "env"):
        if Path(name).is_file():
            yield (unsure if ENV.is_file() else wrong)(f"{name} is not read. Settings go in a file named just {ENV}.")


def _bytes_of(file: Path) -> bytes:
    try:
        if file.is_file() and file.stat().st_size > _LARGEST:
            raise WrongSetting(f"{file} is larger than {_LARGEST // 1024} KB, so it is not a file of settings.")
        return file.read_bytes() if file.is_file() else b""
    except OSError as error:
        raise WrongSetting(f"{file} cannot be read: {error.strerror}.") from None


def _ironed(line: str) -> str:
    """What a Chinese keyboard or a word processor does to a name, its sign and the quotes around a value."""
    name, sign, value = line.replace("＝", "=", "=" not in line).partition("=")
    return normalize("NFKC", name) + sign + re.sub(r"^[“‘＂](.*)[”’＂]$", r"'\1'", value.strip())
