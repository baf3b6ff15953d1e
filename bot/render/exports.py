"""The files that a channel can take away: its ledger for a spreadsheet, and its records."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

from bot.model.identity import Channel, is_computer
from bot.model.ledger import RoundEntry, VoidEntry
from bot.model.standings import Tally
from bot.render.ledger import entry_line
from bot.render.words import Words
from bot.store.ledgers import Ledger

_COLUMNS = ("entry", "time", "season", "kind", "player", "name", "net", "computer", "played-for", "hinted", "note")
_FORMULA_OR_NUMBER = re.compile(r"\s*[=+\-@]|[\d\s.,:/%e()$-]+$|(true|false)$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Download:
    channel: Channel
    kind: Literal["ledger", "records", "record"]
    entry: int = 0  # of a single record

    @property
    def name(self) -> str:
        return {"ledger": "ledger.csv", "records": "records.jsonl", "record": f"round-{self.entry}.json"}[self.kind]

    def label(self, words: Words) -> str:
        return words(f"download-{self.kind}")


async def contents(download: Download, ledger: Ledger, tally: Tally, words: Words) -> AsyncIterator[bytes]:
    if download.kind == "ledger":
        async for chunk in _spreadsheet(ledger, tally, words):
            yield chunk.encode()
        return
    first, last = (download.entry, download.entry) if download.kind == "record" else (1, tally.entries)
    async for number, entry in ledger.entries(first, last):
        if isinstance(entry, RoundEntry) and entry.round:
            time = datetime.fromtimestamp(entry.at, ZoneInfo(tally.timezone)).isoformat()
            record = entry.record().to_json() | {"entry": number, "time": time, "void": number in tally.struck}
            record |= (
                {"hinted": hinted} if (hinted := [at for at, seat in enumerate(entry.seats) if seat.hinted]) else {}
            )
            yield f"{json.dumps(record, ensure_ascii=False)}\n".encode()


async def _spreadsheet(ledger: Ledger, tally: Tally, words: Words) -> AsyncIterator[str]:
    """A row for each seat. A void has rows that take the nets back, so the column adds up to the standings."""
    # Without the byte order mark, Excel reads the file in the system's legacy encoding.
    yield "\ufeff" + _csv([[words(f"column-{column}") for column in _COLUMNS]])
    players = {id: number for number, id in enumerate(tally.names, 1)}
    season = 1
    async for number, entry in ledger.entries(1, tally.entries):
        time = datetime.fromtimestamp(entry.at, ZoneInfo(tally.timezone)).strftime("%Y-%m-%d %H:%M:%S")
        start = (number, time, season, words(f"kind-{entry.kind}"))
        round = await ledger.round(entry.target) if isinstance(entry, VoidEntry) else entry
        sign = -1 if isinstance(entry, VoidEntry) and not entry.undo else 1
        note = "" if isinstance(entry, RoundEntry) else _as_text(entry_line(words, entry, tally))
        seats = round.seats if isinstance(round, RoundEntry) else ()
        rows: list[tuple[str | int, ...]] = [
            (players[id], _as_text(tally.names[id]), sign * net, int(is_computer(id)), int(played_for), int(hinted))
            for id, _, net, played_for, hinted in seats
        ]
        yield _csv((*start, *row, note) for row in rows or [("",) * 6])
        season += number in tally.closings


def _as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula, or making a number or date of it."""
    return f"'{text}" if _FORMULA_OR_NUMBER.match(unicodedata.normalize("NFKC", text)) else text


def _csv(rows: Iterable[Iterable[str | int]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
