"""Answers questions about a ledger, and works out what a correction would do to it."""

from dataclasses import replace

from bot.model.commands import History, Plain, Review, Score, Stats, Void
from bot.model.identity import Channel, Person, account_of
from bot.model.ledger import RoundEntry, SeasonEntry, Seat, VoidEntry
from bot.model.proposals import CloseSeason, Strike
from bot.model.refusal import Refusal
from bot.model.request import Answer
from bot.model.standings import Standings, Tally
from bot.parse.text import plain
from bot.render import ledger as show
from bot.render.exports import Download
from bot.render.panel import Button, Panel, offer, saying
from bot.render.result import result
from bot.render.words import Words
from bot.service.luck import Luck
from bot.store.ledgers import Ledger

_UNDO_REACH = 200  # how many entries back `void undo` looks for the void


class Desk:
    def __init__(self, channel: Channel, ledger: Ledger, tally: Tally, words: Words, luck: Luck) -> None:
        self._luck = luck
        self._channel, self._ledger, self._tally, self._words = channel, ledger, tally, words

    async def answer(self, question: Score | History | Stats | Plain, person: Person, now: float) -> Answer:
        if person.id in self._tally.names:
            self._tally.names[person.id] = person.name
        answer = Answer(self._channel, self._words, shared=True)
        match question:
            case Score():
                return replace(answer, note=await self._score(question, now))
            case Stats(who):
                id = self._person(who, person)
                splits = await self._luck.splits(self._channel, self._ledger, self._tally)
                return replace(answer, note=show.stats(self._words, id, self._tally, splits))
            case History(None, page):
                return replace(answer, note=await self._history(page))
            case History(int(number)):
                return await self._one_entry(answer, number)
        if not self._tally.entries:
            raise Refusal("score-empty", "start")
        downloads = (Download(self._channel, "ledger"), Download(self._channel, "records"))
        return replace(answer, note=saying(self._words("export")), downloads=downloads, shared=False)

    async def round_to_review(self, asked: Review) -> tuple[int, RoundEntry]:
        if (number := asked.entry if asked.entry is not None else self._tally.last_round) is None:
            raise Refusal("score-empty", "start")
        if not isinstance(entry := await self._entry(number), RoundEntry) or not entry.round:
            raise Refusal("not-a-round", "history", entry=number)
        return number, entry

    async def close_season(self) -> CloseSeason:
        if not self._tally.season:
            raise Refusal("season-empty", "score", season=self._tally.season_number)
        return CloseSeason(self._tally.season_number, await self._last_company())

    async def strike(self, asked: Void) -> Strike:
        tally, undo = self._tally, asked.undo
        number = asked.entry if asked.entry is not None else await self._last_struck() if undo else tally.last_round
        if number is None:
            raise Refusal("nothing-to-restore" if undo else "nothing-to-strike", "history")
        entry = await self._entry(number)
        if isinstance(entry, VoidEntry):
            # Voiding a void undoes it.
            number, undo = entry.target, not entry.undo
            entry = await self._entry(number)
        if undo != (number in tally.struck):
            raise Refusal("not-struck" if undo else "already-struck", "history", entry=number)
        if isinstance(entry, SeasonEntry) and undo:
            raise Refusal("close-it-again")
        if number < tally.season_began_after:
            raise Refusal("season-is-closed", "history", entry=number, closing=tally.season_began_after)
        if isinstance(entry, RoundEntry):
            return Strike(number, self._renamed(entry.seats), undo)
        return Strike(number, await self._last_company(), season=tally.season_number - 1)

    async def _score(self, asked: Score, now: float) -> Panel:
        tally = self._tally
        if asked.season is not None and not 1 <= asked.season <= tally.season_number:
            raise Refusal("no-such-season", "score", season=tally.season_number)
        if asked.period == "season":
            standings = await self._ledger.season(tally, asked.season or tally.season_number)
        else:
            standings = tally.today(now) if asked.period == "today" else tally.ever
        last = (*tally.closings, tally.entries)[(asked.season or 0) - 1]
        return show.score(self._words, asked, standings, tally, await self._latest(standings, last))

    async def _latest(self, standings: Standings, last: int) -> list[RoundEntry]:
        """The last rounds that count in the standings, which end at entry `last`."""
        seats, rounds = sum(standing.rounds for standing in standings.values()), list[RoundEntry]()
        entries = [each async for each in self._ledger.entries(max(1, last - show.ROUNDS_CHARTED - 10), last)]
        for number, entry in reversed(entries):
            if isinstance(entry, RoundEntry) and number not in self._tally.struck:
                if (seats := seats - len(entry.seats)) < 0 or any(seat.id not in standings for seat in entry.seats):
                    break
                rounds.insert(0, entry)
        return rounds[-show.ROUNDS_CHARTED :]

    async def _history(self, page: int) -> Panel:
        page = min(max(page, 1), show.pages(self._tally.entries, show.ENTRIES_A_PAGE))
        last = self._tally.entries - (page - 1) * show.ENTRIES_A_PAGE
        entries = [each async for each in self._ledger.entries(max(1, last - show.ENTRIES_A_PAGE + 1), last)]
        return show.history(self._words, entries[::-1], page, self._tally)

    async def _one_entry(self, answer: Answer, number: int) -> Answer:
        entry, words = await self._entry(number), self._words
        buttons = [offer(words, "history")]
        if not isinstance(entry, RoundEntry) or not entry.round:
            section = show.entry_section(words, number, entry, self._tally)
            return replace(answer, note=Panel(sections=(section,), buttons=(tuple(buttons),)))
        buttons.append(Button(words("button-review"), f"review {number}"))
        if number > self._tally.season_began_after:
            struck = number in self._tally.struck
            label = words("button-restore" if struck else "button-strike")
            buttons.append(Button(label, f"void undo {number}" if struck else f"void {number}"))
        panel = result(words, show.entry_heading(words, number, entry, self._tally), entry, number)
        download = Download(self._channel, "record", number)
        return replace(answer, note=replace(panel, buttons=(tuple(buttons),)), downloads=(download,))

    async def _entry(self, number: int) -> RoundEntry | VoidEntry | SeasonEntry:
        if number <= self._tally.entries and (entry := await self._ledger.entry(number)):
            return entry
        raise Refusal("no-such-entry", "history", entry=number)

    async def _last_struck(self) -> int | None:
        entries = self._ledger.entries(max(1, self._tally.entries - _UNDO_REACH), self._tally.entries)
        targets = [entry.target async for _, entry in entries if isinstance(entry, VoidEntry)]
        return next((target for target in reversed(targets) if target in self._tally.struck), None)

    async def _last_company(self) -> tuple[Seat, ...]:
        last = await self._ledger.round(self._tally.last_round)
        return self._renamed(last.seats) if last else ()

    def _renamed(self, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(seat._replace(name=self._tally.names[seat.id]) for seat in seats)

    def _person(self, who: str, caller: Person) -> str:
        """By id, by name, or by a part of a name that only one has."""
        names = {id: plain(self._tally.names[id]) for id in self._tally.ever}
        if not who:
            if caller.id not in names:
                raise Refusal("no-stats", "start")
            return caller.id
        wanted = {who, who.removeprefix("@")}
        fitting = (
            [id for id in names if account_of(id).lower() == who.strip("<@!>")]
            or [id for id, name in names.items() if name.rstrip(" !。.") in wanted]
            or [id for id, name in names.items() if any(part in name for part in wanted)]
        )
        if len(fitting) > 1:
            raise Refusal("which-person", names=self._words.listed(self._tally.names[id] for id in fitting[:8]))
        if not fitting:
            raise Refusal("no-such-person", "score")
        return fitting[0]
