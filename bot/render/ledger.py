"""Standings, history and one person's figures."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import accumulate
from math import ceil
from typing import get_args
from zoneinfo import ZoneInfo

from bot.model.commands import History, Period, Plain, Review, Score, Stats, Void
from bot.model.identity import is_computer
from bot.model.ledger import Entry, RoundEntry, SeasonEntry, VoidEntry
from bot.model.standings import Split, Splits, Standing, Standings, Tally
from bot.render.panel import Button, Panel, Section, offer
from bot.render.pictures.subjects import ChartSubject, Course
from bot.render.result import nets, result
from bot.render.speech import spoken
from bot.render.words import Words, signed

STANDINGS_A_PAGE = 15
ENTRIES_A_PAGE = 5
ROUNDS_CHARTED = 30
_COURSES_SHOWN = 6
_RIVALS_SHOWN = 8
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def pages(items: int, a_page: int) -> int:
    return max(1, ceil(items / a_page))


def score(words: Words, asked: Score, standings: Standings, tally: Tally, latest: Sequence[RoundEntry]) -> Panel:
    """`latest` is the last rounds of these standings, for the chart."""
    season = asked.season or tally.season_number
    past = asked.period == "season" and season < tally.season_number
    last = pages(len(standings), STANDINGS_A_PAGE)
    page = min(max(asked.page, 1), last)
    lines = _ranked(words, standings, tally.names)[(page - 1) * STANDINGS_A_PAGE : page * STANDINGS_A_PAGE]
    periods = [
        Button(words(f"button-{period}-score"), Score(period))
        for period in get_args(Period)
        if period != asked.period or past or asked.earlier
    ]
    if asked.period == "season" and season > 1:
        periods.append(Button(words("button-past-season", season=season - 1), Score("season", season - 1)))
    this = Score("season", season) if asked.period == "season" else asked
    courses = courses_of(standings, tally.names, latest) if page == 1 and len(latest) > 1 else ()
    moved = (
        words("chart-course", name=name, before=signed(totals[0]), after=signed(totals[-1])) for name, totals in courses
    )
    title = words("score-past" if past else f"score-{asked.period}", season=season)
    if asked.earlier:
        title = words("score-earlier", date=tally.date(latest[-1].at)) if latest else words("button-score")
    nobody = "score-none-earlier" if asked.earlier else "score-none-season" if tally.ever else "score-empty"
    return Panel(
        title,
        (
            Section(lines=lines or (words(nobody),)),
            Section(words("chart-title", n=len(latest)), tuple(moved), pictured=True),
        ),
        (_page_buttons(words, this, page, last), tuple(periods), (offer(words, History()), offer(words, Stats()))),
        words("page", page=page, pages=last) if last > 1 else "",
        "result",
        ChartSubject(words.language, courses) if courses else None,
    )


def courses_of(standings: Standings, names: Mapping[str, str], latest: Sequence[RoundEntry]) -> tuple[Course, ...]:
    """Of those who played most in these rounds, worked back from where they stand now."""
    played = Counter(seat.id for entry in latest for seat in entry.seats)
    courses = []
    for id, _ in played.most_common(_COURSES_SHOWN):
        gains = [sum(seat.net for seat in entry.seats if seat.id == id) for entry in latest]
        courses.append(Course(names[id], tuple(accumulate(gains, initial=standings[id].net - sum(gains)))))
    return tuple(sorted(courses, key=lambda course: -course.totals[-1]))


def none_today(words: Words, last_night: bool) -> Panel:
    earlier = Button(
        words(f"button-{'last-night' if last_night else 'earlier'}-score"), Score("today", earlier=True), main=True
    )
    buttons = (earlier, Button(words("button-season-score"), Score()))
    return Panel(words("score-today"), (Section(lines=(words("score-none-today"),)),), (buttons,), tone="result")


def champions(standings: Standings, names: Mapping[str, str]) -> tuple[str, ...]:
    """The crown goes to a person: the same computer is in nobody's family."""
    people = {id: standing.net for id, standing in standings.items() if not is_computer(id)}
    return tuple(names[id] for id, net in people.items() if net == max(people.values()))


def season_closed(words: Words, season: int, standings: Standings, names: Mapping[str, str], entry: int) -> Panel:
    return Panel(
        words("season-crowned", season=season, names=champions(standings, names)),
        (
            Section(lines=_ranked(words, standings, names)[:STANDINGS_A_PAGE]),
            Section(lines=(words("season-begins", season=season + 1),)),
        ),
        ((spoken(words, Void(entry)),),),
        words("season-can-be-undone", entry=entry),
        tone="result",
    )


def history(words: Words, entries: Sequence[tuple[int, Entry]], page: int, tally: Tally) -> Panel:
    last = pages(tally.entries, ENTRIES_A_PAGE)
    rounds = tuple(spoken(words, History(number)) for number, entry in entries if entry.kind == "round")
    return Panel(
        words("history-title"),
        tuple(entry_section(words, *each, tally) for each in entries) or (Section(lines=(words("score-empty"),)),),
        (rounds, _page_buttons(words, History(), page, last), (offer(words, Plain.EXPORT),) if entries else ()),
        words("history-footer", page=page, pages=last) if rounds else "",
    )


def one_entry(words: Words, number: int, entry: Entry, tally: Tally) -> Panel:
    buttons = [offer(words, History())]
    if not isinstance(entry, RoundEntry) or not entry.round:
        return Panel(sections=(entry_section(words, number, entry, tally),), buttons=(tuple(buttons),))
    buttons.append(spoken(words, Review(number)))
    if number > tally.season_began_after:
        buttons.append(spoken(words, Void(number, undo=number in tally.struck)))
    panel, seal = result(words, entry_heading(words, number, entry, tally), entry, number), entry.record().seal
    footer = f"{panel.footer}\n{words('seal', sha256=seal.sha256)}" if seal else panel.footer
    return replace(panel, buttons=(tuple(buttons),), footer=footer)


def entry_heading(words: Words, number: int, entry: Entry, tally: Tally) -> str:
    time = datetime.fromtimestamp(entry.at, ZoneInfo(tally.timezone)).strftime("%Y-%m-%d %H:%M")
    return words("entry-struck" if number in tally.struck else "entry", entry=number, time=time)


def entry_section(words: Words, number: int, entry: Entry, tally: Tally) -> Section:
    return Section(entry_heading(words, number, entry, tally), (entry_line(words, entry, tally),))


def entry_line(words: Words, entry: Entry, tally: Tally) -> str:
    match entry:
        case RoundEntry(seats=seats):
            ranked = sorted(tally.named(seats), key=lambda seat: -seat.net)
            return (
                nets(words, ranked[:6])
                + ("…" if len(ranked) > 6 else "")
                + (words("entry-hinted") if any(seat.hinted for seat in seats) else "")
            )
        case VoidEntry(by=by, name=name, target=target, undo=undo):
            return words("entry-restores" if undo else "entry-strikes", name=tally.names.get(by, name), entry=target)
        case SeasonEntry(by=by, name=name, season=season):
            return words("entry-season", name=tally.names.get(by, name), season=season)


def stats(words: Words, id: str, tally: Tally, splits: Splits) -> Panel:
    ever, career, season = tally.ever[id], tally.careers[id], tally.season.get(id, Standing())
    split, left = splits.players.get(id, Split()), tally.entries - splits.entries
    skill, luck = (_a_round(total, split.rounds or 1) for total in (split.skill, split.luck))
    lines = (
        words("stats-rounds", rounds=ever.rounds, wins=ever.wins, share=round(100 * ever.wins / ever.rounds)),
        words("stats-net", net=signed(ever.net), season=signed(season.net)),
        words("stats-average", average=_a_round(ever.net, ever.rounds)),
        *([words("stats-skill", n=split.rounds, skill=skill, luck=luck)] if split.rounds else []),
        *([words("stats-reckoning", n=left)] if left > 0 else []),
        words("stats-best", net=signed(career.best), entry=career.best_entry),
        words("stats-streak", streak=career.streak, longest=career.longest),
        words("stats-fives", n=career.fives),
    )
    closest = sorted(career.rivals.items(), key=lambda item: -(item[1].ahead + item[1].behind + item[1].level))
    rivals = tuple(
        words("stats-rival", name=tally.names[other], ahead=rivalry.ahead, behind=rivalry.behind, level=rivalry.level)
        for other, rivalry in closest[:_RIVALS_SHOWN]
    )
    sections = (Section(lines=lines), Section(words("heading-rivals"), rivals))
    return Panel(words("stats-title", name=tally.names[id]), sections, ((offer(words, Score()),),), tone="result")


def _a_round(total: float, rounds: int) -> str:
    return f"{total / rounds:+z.1f}".replace("-", "−")


def _ranked(words: Words, standings: Standings, names: Mapping[str, str]) -> tuple[str, ...]:
    """Equal nets share a place."""
    lines, places = [], dict[int, int]()
    for at, (id, standing) in enumerate(sorted(standings.items(), key=lambda item: -item[1].net), 1):
        place = places.setdefault(standing.net, at)
        details = {"name": names[id], "net": signed(standing.net), "place": _MEDALS.get(place, f"{place}.")}
        lines.append(words("standing", **details, rounds=standing.rounds, wins=standing.wins))
    return tuple(lines)


def _page_buttons(words: Words, command: Score | History, page: int, last: int) -> tuple[Button, ...]:
    return tuple(spoken(words, replace(command, page=to)) for to in (page - 1, page + 1) if 1 <= to <= last)
