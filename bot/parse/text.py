"""Ironing out how people type."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")

_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")


def plain(text: str) -> str:
    """Lower case, half width, single spaces, and nothing invisible."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).lower().split())


def vocabulary(spellings: Mapping[T, str]) -> dict[str, T]:
    """From meanings with their spellings, split by `|`, to each spelling's meaning. The longest comes first."""
    pairs = [(word, meaning) for meaning, words in spellings.items() for word in words.split("|")]
    return dict(sorted(pairs, key=lambda pair: -len(pair[0])))


def first_word(text: str, known: Mapping[str, T]) -> tuple[T, str] | None:
    """The meaning of the word that the text begins with, and the rest. Chinese needs no space after a word."""
    for word, meaning in known.items():
        if text.startswith(word):
            rest = text[len(word) :]
            if not (word.isascii() and re.match("[a-z_]", rest)):
                return meaning, rest.lstrip(" :=")
    return None
