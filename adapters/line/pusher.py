"""The one push that the bot makes, if its host allows any."""

import logging

from adapters.line.api import FAILURES, Api, status_of
from adapters.line.events import Source
from adapters.line.looks import Looks
from adapters.line.pictures import Pictures
from adapters.line.reply import Part, Reply
from bot.model.identity import account_of
from bot.render.panel import Panel
from bot.render.words import Words
from bot.runtime.logs import report

log = logging.getLogger(__name__)

_ACCEPTED_BEFORE = 409


class LinePusher:
    def __init__(self, api: Api, pictures: Pictures) -> None:
        self._api, self._pictures = api, pictures

    async def room_for(self, person: str) -> float:
        # LINE gives this profile only for someone whom a push would reach: not after they block the bot.
        if await self._api.name_of(Source.model_validate({"userId": account_of(person)})) is None:
            return 0
        limit, used = await self._api.quota()
        return limit if used < limit else 0

    async def push(self, person: str, words: Words, panel: Panel, key: str) -> bool:
        messages = Reply((Part(panel),)).messages(Looks(words, True, None, None, self._pictures))
        try:
            await self._api.push(account_of(person), messages, key)
        except FAILURES as error:
            if (status := status_of(error)) is None or status >= 500:
                raise
            if status != _ACCEPTED_BEFORE:
                report(log, "LINE refused a push", error)
                return False
        return True
