"""How to play."""

from bot.model.commands import Menu, Plain
from bot.render.house import rule_lines
from bot.render.panel import Panel, Section, offer
from bot.render.pictures.subjects import PairsSubject, faces_of
from bot.render.words import Words
from engine.card import PARTNER, Card
from engine.rules import Rules


def help(words: Words, rules: Rules) -> Panel:
    points = tuple(rule_lines(words, rules))[:3]
    pairs = _pairs(words, rules)
    return Panel(
        words("help-title"),
        (
            Section(lines=tuple(words("help-turn").splitlines())),
            pairs,
            Section(words("help-points-heading", players=rules.players), points),
        ),
        ((offer(words, Plain.START, main=True), offer(words, Menu("rules"))),),
        words("help-commands"),
        picture=PairsSubject(words.language, pairs.cards),
    )


def welcome(words: Words, direct: bool) -> Panel:
    lines = tuple(words("welcome-friend" if direct else "welcome").splitlines())
    buttons = (offer(words, Plain.START, main=True), offer(words, Plain.HELP))
    return Panel(words("welcome-title"), (Section(lines=lines),), (buttons,), tone="lobby")


def _pairs(words: Words, rules: Rules) -> Section:
    """A red card and a black one of each pair, those that add up to ten first."""
    cards = (card for rank in "A2345TJQK" for card in (Card(rank, "H"), Card(PARTNER[rank], "S")))
    return Section(words("help-pairs-heading"), (words("help-pairs"),), cards=faces_of(rules, cards), pictured=True)
