"""Reading a download, and the links for a door that cannot send files."""

import logging
from collections.abc import AsyncIterator
from dataclasses import replace

from redis.exceptions import RedisError

from bot.model.identity import TableId
from bot.model.ledger import RoundEntry, VoidEntry
from bot.model.request import Download
from bot.render.exports import Spreadsheet, record_line
from bot.render.panel import Link, Panel, saying
from bot.runtime.logs import report
from bot.service.answers import Answer
from bot.service.transaction import Transactions
from bot.store.memos import Memos

log = logging.getLogger(__name__)

LINK_LASTS = 3600  # seconds
_CHUNK = 32_000  # bytes, as a write to a socket costs more than a row does


class Downloads:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions
        self._links = Memos(transactions.world.redis, transactions.door.name, "link", Download, LINK_LASTS)

    async def read(self, download: Download) -> AsyncIterator[bytes]:
        display = await self._transactions.look(TableId(download.channel))
        ledger = self._transactions.ledger(display.snapshot)
        tally = await ledger.tally(display.house.timezone)
        sheet = Spreadsheet(display.words, tally) if download.kind == "ledger" else None
        chunk = sheet.heading.encode() if sheet else b""
        async for number, entry in ledger.entries(download.entry or 1, download.entry or tally.entries):
            if sheet:
                round = await ledger.entry(entry.target) if isinstance(entry, VoidEntry) else entry
                chunk += sheet.rows(number, entry, round).encode()
            elif isinstance(entry, RoundEntry) and entry.round:
                chunk += record_line(number, entry, tally).encode()
            if len(chunk) > _CHUNK:
                yield chunk
                chunk = b""
        yield chunk

    async def linked(self, answer: Answer, address: str) -> tuple[Panel, tuple[Link, ...]]:
        """The answer's note, with its downloads as links under the bot's address. Whoever has one may read the file."""
        words, note, links = answer.words, answer.note or Panel(), []
        for download in answer.downloads:
            try:
                token = await self._links.issue(download)
            except RedisError as error:
                report(log, f"No link could be made for {download.channel}", error)
                return saying(words("link-unmade"), tone="refusal"), ()
            links.append(Link(words(f"download-{download.kind}"), f"{address}/files/{token}/{download.name}"))
        expiry = words("link-expires", time=words.duration(LINK_LASTS)) if links else ""
        return replace(note, footer="\n".join(filter(None, (note.footer, expiry)))), (*answer.links, *links)

    async def behind(self, token: str) -> Download | None:
        return await self._links.load(token)
