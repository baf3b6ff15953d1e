"""The parts of a webhook event that the bot uses.

The SDK's own parser gives up on a whole body if one event is not as it expects, and LINE adds to its events
without notice. These models take one event at a time, and ask for no more than is needed.
"""

import json
import logging

from pydantic import AliasPath, BaseModel, ConfigDict, Field, ValidationError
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


class Event(_Part):
    type: str
    webhook_event_id: str
    timestamp: int  # milliseconds
    source: Source = Source()
    mode: str = "active"
    reply_token: str | None = None
    redelivered: bool = Field(False, validation_alias=AliasPath("deliveryContext", "isRedelivery"))
    message_type: str = Field("", validation_alias=AliasPath("message", "type"))
    text: str = Field("", validation_alias=AliasPath("message", "text"))
    mentionees: tuple[_Mentionee, ...] = Field((), validation_alias=AliasPath("message", "mention", "mentionees"))
    postback: str = Field("", validation_alias=AliasPath("postback", "data"))
    left: tuple[Source, ...] = Field((), validation_alias=AliasPath("left", "members"))

    def asked(self, direct: bool) -> Asked | None:
        """None if it asks nothing of the bot."""
        return addressed(self._line(), direct) if self.type in ("message", "postback") else None

    def _line(self) -> str:
        """What was said. A postback, and a mention of the bot at the start, each stand for `/jhd`."""
        if self.type == "postback":
            return f"/jhd {self.postback}"
        text = self.text if self.message_type == "text" else ""
        for each in self.mentionees:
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
