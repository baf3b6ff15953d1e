"""The host's settings, from the environment or a `.env` file."""

import difflib
import logging
import os
import re
from pathlib import Path
from typing import Annotated, Any, Self
from unicodedata import normalize
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, Secret, TypeAdapter, ValidationError, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from adapters.cli import env_file
from adapters.discord.shards import Shards
from adapters.failure import WrongSetting
from bot.render.words import LANGUAGES
from bot.runtime.rate_limits import COMMANDS_A_MINUTE

log = logging.getLogger(__name__)

_AS_TYPED = ("REDIS_URL", "REDIS_VERIFY", "JHD_DATA_DIR")  # a password or a path may be in full width on purpose


def _address(text: str) -> str:
    if (parts := urlsplit(text)).port == 0 or not (parts.hostname or parts.scheme == "unix"):
        raise ValueError
    return parts.scheme + text[len(parts.scheme) :].rstrip("/")


def _whole_password(url: str) -> str:
    """One of / # ? in a password ends the host's part early, and leaves the @ behind it."""
    parts = urlsplit(url)
    query = "" if re.search("(^|&)(username|password)=", parts.query) else parts.query
    if parts.scheme != "unix" and "@" in parts.path + query + parts.fragment:
        raise ValueError
    return url


def _at_home(path: str | Path) -> Path:
    if (expanded := os.path.expanduser(path)).startswith("~"):  # noqa: PTH111 (pathlib's raises no ValueError)
        raise ValueError
    if b"\0" in os.fsencode(expanded):  # which raises if the locale cannot spell it
        raise ValueError
    return Path(expanded)


def _file(text: str) -> str:
    if not os.path.isfile(file := _at_home(text)):  # noqa: PTH113 (pathlib's raises for a name that is too long)
        raise ValueError
    return str(file)


def _shards(text: str) -> Shards:
    if found := re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?/(\d{1,4})", text.replace(" ", "")):
        first, last, total = int(found[1]), int(found[2] or found[1]), int(found[3])
        if first <= last < total:
            return Shards(tuple(range(first, last + 1)), total)
    raise ValueError


def _spelled(language: str) -> str:
    return LANGUAGES[[each.lower() for each in LANGUAGES].index(language.lower().replace("_", "-"))]


# An error gives a setting's name and its description, and never the value, which may be a secret.
_NO_TOKEN = Field(description="has a space or a character in it that no token has; copy it again")
_NO_SITE = Field(description="must be an address that begins with https:// or http://")
_NO_REDIS = "must be an address that begins with redis:// or rediss://; in a password write / as %2F, # %23 and ? %3F"
_NO_FOLDER = "begins with ~ and no user's name (yours is ~/), or has a character that no path in this locale can have"
_Bare = BeforeValidator(lambda token: token.removeprefix("Bot ").removeprefix("Bearer "))
_Token = Annotated[Annotated[Secret[Annotated[str, Field(pattern="^[!-~]+$")]], _Bare] | None, _NO_TOKEN]
_Switch = Annotated[bool | None, Field(description="must be on or off")]
_Site = Annotated[Annotated[str, Field(pattern="(?i)^https?:"), AfterValidator(_address)] | None, _NO_SITE]
_Redis = Annotated[
    str, Field(pattern="(?i)^(rediss?|unix):"), AfterValidator(_address), AfterValidator(_whole_password)
]
_LiffId = Annotated[str, Field(pattern="^[0-9]+-[A-Za-z0-9]+$"), BeforeValidator(lambda url: url.split(".me/")[-1])]
_Language = Annotated[str, AfterValidator(_spelled)]
_Verify = Annotated[bool | Annotated[str, AfterValidator(_file)], Field(union_mode="left_to_right")]
_Shards = Annotated[Shards, BeforeValidator(_shards)]
_Folder = Annotated[Path, AfterValidator(_at_home)]


class LanguageSetting(BaseSettings):
    """For a command that needs no other setting, and should not fail for one."""

    model_config = SettingsConfigDict(alias_generator=str.upper, case_sensitive=True, extra="ignore", frozen=True)
    model_config |= SettingsConfigDict(enable_decoding=False, env_ignore_empty=True, validate_default=False)
    jhd_language: _Language = Field("zh-TW", description=f"must be one of {', '.join(LANGUAGES)}")

    @classmethod
    def settings_customise_sources(cls, *_: Any, **sources: Any) -> Any:
        return sources["env_settings"], sources["init_settings"]  # the environment wins over the file

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: dict[str, str]) -> dict[str, str]:
        return {name: text for name, value in given.items() if (text := _tidied(name, value))}

    @classmethod
    def read(cls, file: Path = env_file.ENV) -> Self:
        try:
            return cls(**_from_file(file))
        except ValidationError as error:
            name = str(error.errors()[0]["loc"][0])
            raise WrongSetting(f"{name} {cls.model_fields[name.lower()].description}.") from None


class Settings(LanguageSetting):
    discord_token: _Token = None
    line_channel_secret: _Token = None
    line_channel_access_token: _Token = None
    line_liff_id: _LiffId | None = Field(None, description="must look like 1234567890-AbCdEfGh")
    line_login_secret: _Token = None
    line_push_budget: int = Field(0, ge=0, description="must be a whole number of messages a month, 0 or more")
    jhd_web: _Switch = None
    redis_url: _Redis | None = Field(None, repr=False, description=_NO_REDIS)
    redis_connections: int = Field(8, ge=2, description="must be a whole number, 2 or more")
    redis_verify: _Verify | None = Field(None, description="must be on, off, or the certificate authority's file")
    discord_shards: _Shards | None = Field(None, description="must be shards from 0 and their total, as in 0-3/8")
    jhd_metrics: _Switch = False
    jhd_commands_a_minute: int = Field(COMMANDS_A_MINUTE, ge=10, description="must be a whole number, 10 or more")
    jhd_data_dir: _Folder = Field(user_data_path("jhd"), description=_NO_FOLDER)
    host: str = "127.0.0.1"
    port: int = Field(8080, ge=0, le=65535, description="must be a number from 0 to 65535")
    public_url: _Site = None
    discord_api_base: _Site = None
    line_api_base: _Site = None

    @model_validator(mode="after")
    def _line_has_both(self) -> Self:
        if (self.line_channel_secret is None) != (self.line_channel_access_token is None):
            missing = "LINE_CHANNEL_SECRET" if self.line_channel_secret is None else "LINE_CHANNEL_ACCESS_TOKEN"
            raise WrongSetting(f"{missing} is missing: LINE needs both its secret and its access token.")
        if self.line_liff_id and not self.line_channel_secret:
            raise WrongSetting("LINE_LIFF_ID needs LINE_CHANNEL_SECRET and LINE_CHANNEL_ACCESS_TOKEN too.")
        return self

    @property
    def has_platform(self) -> bool:
        return bool(self.discord_token or self.line_channel_secret)

    @property
    def web_is_on(self) -> bool:
        return not self.has_platform if self.jhd_web is None else self.jhd_web


def value_of(name: str, text: str) -> Any:
    """One setting by itself, with no secret hidden. What is not a setting is only tidied."""
    text, field = _tidied(name, text), Settings.model_fields.get(name.lower())
    if not field or not text:
        return field.default if field else text
    try:
        value = TypeAdapter[Any](field.rebuild_annotation()).validate_python(text)
    except ValidationError:
        raise WrongSetting(f"{name} {field.description}.") from None
    return value.get_secret_value() if isinstance(value, Secret) else value


def _tidied(name: str, text: str) -> str:
    """`docker run --env-file` passes a value's quotes on."""
    text = re.sub(r"""^["'“‘＂](.*)["'”’＂]$""", r"\1", text.strip()).strip()
    return text if name in _AS_TYPED else normalize("NFKC", text)


def _from_file(file: Path) -> dict[str, Any]:
    values = env_file.read(file)
    for name in (name for name in values if name.lower() not in Settings.model_fields):
        if meant := difflib.get_close_matches(name.lower(), Settings.model_fields, cutoff=0.85):
            log.warning("%s has %s, which is not a setting. Is it %s?", file, name, meant[0].upper())
    return {name: value for name, value in values.items() if name.lower() in Settings.model_fields}
