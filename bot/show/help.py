"""How to play."""

from bot.show.house import rule_lines
from bot.show.panel import Panel, Section, offer, saying
from bot.words import Words
from engine.rules import Rules


def help(words: Words, rules: Rules) -> Panel:
    points = tuple(rule_lines(words, rules))[:3]
    return Panel(
        words("help-title"),
        (
            Section(words("help-turn-heading"), tuple(words("help-turn").splitlines())),
            Section(words("help-points-heading", players=rules.players), points),
            Section(words("help-commands-heading"), tuple(words("help-commands").splitlines())),
        ),
        ((offer(words, "start", main=True), offer(words, "rules")),),
    )


def welcome(words: Words) -> Panel:
    return saying(words("welcome"), buttons=(offer(words, "start", main=True), offer(words, "help")))
