"""The host's settings, from the environment or a `.env` file."""

import difflib
import io
import logging
import os
import re
import unicodedata
from pathlib import Path
from typing import Annotated, Self
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, SecretStr, ValidationError, model_validator

from adapters.cli.text import decoded
from adapters.discord.shards import Shards
from adapters.failure import WrongSetting
from bot.render.words import LANGUAGES
from bot.runtime.rate_limits import COMMANDS_A_MINUTE

log = logging.getLogger(__name__)

_LARGEST_FILE = 64 * 1024


def _secret(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).removeprefix("Bot ").removeprefix("Bearer ")
    if not (text.isascii() and text.isprintable()) or " " in text:
        raise ValueError("has a space or a character in it that no token has; copy it again")
    return text


def _address(*schemes: str) -> AfterValidator:
    def check(text: str) -> str:
        try:
            parts = urlsplit(text)
            good = parts.scheme in schemes and parts.port != 0 and bool(parts.hostname or parts.scheme == "unix")
        except ValueError:
            good = False
        if not good and "@" in text and text.partition(":")[0] in schemes:
            raise ValueError("cannot be read; in its password, write / as %2F, # as %23 and ? as %3F")
        if not good:
            raise ValueError(f"must be an address that begins with {' or '.join(f'{each}://' for each in schemes[:2])}")
        return parts.scheme + text[len(parts.scheme) :].rstrip("/")

    return AfterValidator(check)


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise ValueError("must be a number from 0 to 65535")
    return int(text)


def _switch(text: str) -> bool:
    if text.lower() not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
        raise ValueError("must be on or off")
    return text.lower() in ("on", "true", "yes", "1")


def _count(least: int) -> BeforeValidator:
    def check(text: str) -> int:
        if not (text.isdecimal() and len(text) <= 9 and int(text) >= least):
            raise ValueError(f"must be a whole number, {least} or more")
        return int(text)

    return BeforeValidator(check)


def _at_home(path: str | Path) -> Path:
    try:
        return Path(path).expanduser()
    except RuntimeError:
        raise ValueError("begins with ~ and a name that is no user's; your own home is ~/") from None


def _verify(text: str) -> bool | str:
    if os.path.isfile(file := _at_home(text)):  # noqa: PTH113 (the other raises for a name that is too long)
        return str(file)
    try:
        return _switch(text)
    except ValueError:
        raise ValueError("must be on, off, or the file of the certificate's authority") from None


def _shards(text: str) -> Shards:
    if found := re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?/(\d{1,4})", text.replace(" ", "")):
        first, last, total = int(found[1]), int(found[2] or found[1]), int(found[3])
        if first <= last < total:
            return Shards(tuple(range(first, last + 1)), total)
    raise ValueError("must be this process's shards, counted from 0, and their total, as in 0-3/8")


def _liff_id(text: str) -> str:
    if not re.fullmatch(r"[0-9]+-[A-Za-z0-9]+", text := text.removeprefix("https://liff.line.me/")):
        raise ValueError("must look like 1234567890-AbCdEfGh")
    return text


def _language(text: str) -> str:
    for language in LANGUAGES:
        if text.lower().replace("_", "-") == language.lower():
            return language
    raise ValueError(f"must be one of {', '.join(LANGUAGES)}")


_HalfWidth = BeforeValidator(lambda text: unicodedata.normalize("NFKC", text))
_Secret = Annotated[SecretStr, BeforeValidator(_secret)]
_WebAddress = Annotated[str, _HalfWidth, _address("https", "http")]


class Settings(BaseModel, frozen=True):
    discord_token: _Secret | None = None
    line_channel_secret: _Secret | None = None
    line_channel_access_token: _Secret | None = None
    line_liff_id: Annotated[str, AfterValidator(_liff_id), _HalfWidth] | None = None
    jhd_web: Annotated[bool, BeforeValidator(_switch), _HalfWidth] | None = None
    redis_url: Annotated[str, _address("redis", "rediss", "unix")] | None = Field(None, repr=False)
    redis_connections: Annotated[int, _count(2)] = 8
    redis_verify: Annotated[bool | str, BeforeValidator(_verify)] | None = None
    discord_shards: Annotated[Shards, BeforeValidator(_shards), _HalfWidth] | None = None
    jhd_metrics: Annotated[bool, BeforeValidator(_switch), _HalfWidth] = False
    jhd_commands_a_minute: Annotated[int, _count(10)] = COMMANDS_A_MINUTE
    jhd_data_dir: Annotated[Path, AfterValidator(_at_home)] = Field(default_factory=lambda: user_data_path("jhd"))
    host: Annotated[str, _HalfWidth] = "127.0.0.1"
    port: Annotated[int, BeforeValidator(_port)] = 8080
    public_url: _WebAddress | None = None
    jhd_language: Annotated[str, AfterValidator(_language), _HalfWidth] = "zh-TW"
    discord_api_base: _WebAddress | None = None
    line_api_base: _WebAddress | None = None

    @model_validator(mode="after")
    def _line_has_both(self) -> Self:
        if (self.line_channel_secret is None) != (self.line_channel_access_token is None):
            missing = "LINE_CHANNEL_SECRET" if self.line_channel_secret is None else "LINE_CHANNEL_ACCESS_TOKEN"
            raise ValueError(f"{missing} is missing: LINE needs both its secret and its access token")
        if self.line_liff_id and not self.line_channel_secret:
            raise ValueError("LINE_LIFF_ID needs LINE_CHANNEL_SECRET and LINE_CHANNEL_ACCESS_TOKEN too")
        return self

    @property
    def has_platform(self) -> bool:
        return bool(self.discord_token or self.line_channel_secret)

    @property
    def web_is_on(self) -> bool:
        return not self.has_platform if self.jhd_web is None else self.jhd_web


def read_settings(file: Path = Path(".env")) -> Settings:
    return _validated(_given(file))


def read_language(file: Path = Path(".env")) -> str:
    """For a command that needs no other setting, and should not fail for one."""
    return _validated({name: value for name, value in _given(file).items() if name == "jhd_language"}).jhd_language


def _given(file: Path) -> dict[str, str]:
    """The environment wins over the file. An empty value is no value."""
    exported = {name.lower(): value for name, value in os.environ.items() if name.isupper()}
    return {
        name: value
        for source in (_from_file(file), exported)
        for name in Settings.model_fields
        if (value := source.get(name, "").strip())
    }


def _validated(given: dict[str, str]) -> Settings:
    try:
        return Settings.model_validate(given)
    except ValidationError as error:
        # Never the value, which may be a secret.
        first = error.errors()[0]
        name = f"{str(first['loc'][0]).upper()} " if first["loc"] else ""
        raise WrongSetting(f"{name}{first['msg'].removeprefix('Value error, ')}.") from None


def _from_file(file: Path) -> dict[str, str]:
    if not file.is_file():
        return {}
    try:
        if file.stat().st_size > _LARGEST_FILE:
            raise WrongSetting(f"{file} is larger than {_LARGEST_FILE // 1024} KB, so it is not a file of settings.")
        text = decoded(file.read_bytes(), errors="replace")
    except OSError as error:
        raise WrongSetting(f"{file} cannot be read: {error.strerror}.") from None
    values = {}
    for line in parse_stream(io.StringIO("\n".join(map(_ironed, text.splitlines())))):
        if line.error or (line.key and line.value is None):
            said = line.original.string
            number = line.original.line + said[: len(said) - len(said.lstrip())].count("\n")
            raise WrongSetting(f"Line {number} of {file} is not NAME=value.")
        if line.key and line.value is not None:
            values[line.key.lower()] = line.value
    for name in values.keys() - Settings.model_fields.keys():
        for meant in difflib.get_close_matches(name, Settings.model_fields, n=1, cutoff=0.85):
            log.warning("%s has %s, which is not a setting. Is it %s?", file, name.upper(), meant.upper())
    return values


def _ironed(line: str) -> str:
    """What a Chinese keyboard or a word processor does to a name, its sign and the quotes around a value."""
    name, sign, value = line.replace("＝", "=", 1 if "=" not in line else 0).partition("=")
    value = value.strip()
    if len(value) > 1 and value[0] in "“‘＂" and value[-1] in "”’＂":
        value = f"'{value[1:-1]}'"
    return unicodedata.normalize("NFKC", name) + sign + value
