"""What a host is told of their set-up."""

from typing import NamedTuple


class WrongSetting(Exception):
    """Its message is one line for the host: which setting is wrong, and how to mend it."""


class Finding(NamedTuple):
    """A line of `jhd doctor`."""

    verdict: str
    text: str
    private: str = ""  # a name in the text, which a bug report leaves out

    def __str__(self) -> str:
        return f"{self.verdict:7}{self.text}"


class Trouble(NamedTuple):
    """A line of the health check."""

    text: str
    serves_on: bool = False  # some channels can still play, so a balancer should not drop the process


def fine(text: str) -> Finding:
    return Finding("ok", text)


def unsure(text: str) -> Finding:
    return Finding("check", text)


def wrong(text: str) -> Finding:
    return Finding("WRONG", text)
