"""A round looked back on, and a hint."""

from collections.abc import Sequence

from bot.ledger.entries import RoundEntry
from bot.show.panel import Panel, Section, offer, saying
from bot.show.result import turn_of
from bot.words import Words, face, signed
from engine.move import Move
from engine.review import Mistake, Reason
from engine.round import Round


def review(words: Words, number: int, entry: RoundEntry, mistakes: Sequence[Sequence[Mistake]]) -> Panel:
    round, sections = entry.round.unpack(), []
    for seat in sorted(range(len(entry.seats)), key=lambda seat: -entry.seats[seat].net):
        name, net = entry.seats[seat][1:3]
        luck = int(entry.luck[seat] + 0.5 if entry.luck[seat] > 0 else entry.luck[seat] - 0.5)
        split = words("review-split", luck=signed(luck), skill=signed(net - luck))
        found = [_mistake(words, round, mistake) for mistake in mistakes[seat]]
        praise = [words("review-sound")] if not found and len(entry.seats) <= 6 else []
        sections.append(Section(words("account", name=name, net=signed(net)), (split, *found, *praise)))
    buttons = ((offer(words, "stats"),),)
    return Panel(words("review-title", entry=number), tuple(sections), buttons, words("review-footer"), "result")


def hint(words: Words, best: Move, rival: tuple[Move, Reason] | None) -> Panel:
    why = [words("hint-why", other=_move(words, rival[0]), why=words(f"reason-{rival[1]}"))] if rival else []
    return saying(words("hint", move=_move(words, best)), *why)


def _mistake(words: Words, round: Round, mistake: Mistake) -> str:
    return words(
        "review-turned" if round.position.steps[mistake.step].turned else "review-played",
        turn=turn_of(round, mistake.step),
        made=_move(words, mistake.made),
        better=_move(words, mistake.better),
        cost=f"{mistake.cost:.0f}",
        why=words(f"reason-{mistake.reason}"),
    )


def _move(words: Words, move: Move) -> str:
    return words("card-takes", card=face(move.card), takes=face(move.takes)) if move.takes else face(move.card)
