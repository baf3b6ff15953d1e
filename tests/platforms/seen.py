"""A message as its reader sees it, on either platform."""

import asyncio
import re
from dataclasses import dataclass, field

YOUR_TURN = re.compile("輪到你了|Your turn!")
RESULT = re.compile("局結果|the result")


@dataclass
class Button:
    label: str
    main: bool
    action: object  # the platform's own


@dataclass
class Seen:
    text: str
    buttons: list[Button] = field(default_factory=list)
    raw: object = None

    @property
    def labels(self):
        return [button.label for button in self.buttons]

    def button(self, label):
        """The first whose label begins so."""
        fitting = [button for button in self.buttons if button.label.startswith(label)]
        assert fitting, f"no button {label!r} among {self.labels}"
        return fitting[0]

    def __str__(self):
        return "\n".join(filter(None, (self.text, " ".join(f"[{label}]" for label in self.labels))))


def text_of(messages):
    return "\n".join(each.text for each in messages)


def latest(messages, label):
    """The button that a person scrolling up would find."""
    having = [each for each in messages if any(name.startswith(label) for name in each.labels)]
    assert having, f"no message has a button {label!r}"
    return having[-1].button(label)


class Changes:
    """Lets a test wait until something has been sent."""

    def __init__(self):
        self._event = asyncio.Event()

    def note(self):
        self._event.set()

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not (found := condition()):
                self._event.clear()
                await self._event.wait()
        return found
