"""The parts of a webhook event that the bot uses.

The SDK's own parser gives up on a whole body if one event is not as it expects, and LINE adds to its events
without notice. These models take one event at a time, and ask for no more than is needed.
"""

import json
import logging

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel

from adapters.line import DOOR
from bot.model.identity import Channel
from bot.model.request import Asked
from bot.parse.command import addressed

log = logging.getLogger(__name__)


class _Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, frozen=True)


class Source(_Part):
    user_id: str | None = None
    group_id: str | None = None
    room_id: str | None = None

    @property
    def channel(self) -> Channel | None:
        if shared := self.group_id or self.room_id:
            return Channel(DOOR.name, shared)
        return Channel.direct(DOOR.person(self.user_id)) if self.user_id else None


class _Mentionee(_Part):
    index: int = 0
    length: int = 0
    is_self: bool = False


class _Mention(_Part):
    mentionees: tuple[_Mentionee, ...] = ()


class _Message(_Part):
    type: str = ""
    text: str = ""
    mention: _Mention | None = None


class _Postback(_Part):
    data: str = ""


class _Left(_Part):
    members: tuple[Source, ...] = ()


class _Delivery(_Part):
    is_redelivery: bool = False


class Event(_Part):
    type: str
    webhook_event_id: str
    timestamp: int  # milliseconds
    source: Source = Source()
    mode: str = "active"
    reply_token: str | None = None
    delivery_context: _Delivery = _Delivery()
    message: _Message = _Message()
    postback: _Postback = _Postback()
    left: _Left = _Left()

    def asked(self, direct: bool) -> Asked | None:
        """None if it asks nothing of the bot."""
        return addressed(self._line(), direct) if self.type in ("message", "postback") else None

    def _line(self) -> str:
        """What was said. A postback, and a mention of the bot at the start, each stand for `/jhd`."""
        if self.type == "postback":
            return f"/jhd {self.postback.data}"
        text = self.message.text if self.message.type == "text" else ""
        for each in self.message.mention.mentionees if self.message.mention else ():
            if each.is_self and each.index == 0:
                rest = text.encode("utf-16-le", "replace")[2 * each.length :].decode("utf-16-le", "replace").strip()
                return rest if rest.startswith("/") else f"/jhd {rest}"
        return text


def read_events(body: str) -> list[Event]:
    """Raises `ValueError` if the body is not a webhook's."""
    parsed = json.loads(body)
    if not isinstance(parsed, dict) or not isinstance(parsed.get("events"), list):
        raise ValueError("no events")
    events = []
    for given in parsed["events"]:
        try:
            events.append(Event.model_validate(given))
        except ValidationError:
            log.warning("A LINE event could not be read, and was passed over.")
    return events
