"""How to play."""

from bot.model.commands import Menu, Plain, Score
from bot.render.panel import Panel, Section, offer
from bot.render.pictures.subjects import PairsSubject, faces_of
from bot.render.words import Words
from engine.card import PARTNER, Card
from engine.rules import Rules

# A red card and a black one of each pair, those that add up to ten first.
PAIRS = tuple((Card(rank, "H"), Card(PARTNER[rank], "S")) for rank in "A2345TJQK")


def help(words: Words, rules: Rules) -> Panel:
    """One screen. The rules and the commands are a tap away."""
    pairs = _pairs(words, rules)
    return Panel(
        words("help-title"),
        (
            Section(lines=tuple(words("help-turn").splitlines())),
            pairs,
            Section(lines=(words("help-points", players=rules.players, par=rules.par),)),
        ),
        ((offer(words, Plain.START, main=True),), (offer(words, Menu("rules")), offer(words, Plain.COMMANDS))),
        picture=PairsSubject(words.language, pairs.cards),
    )


def commands(words: Words, slashed: bool) -> Panel:
    """Where commands are `slashed` the bot does not read the chat, and so hears nothing else."""
    parts = ("slash",) if slashed else ("waiting", "named")
    sections = (
        Section(words(f"commands-{part}-heading"), tuple(words(f"commands-{part}").splitlines())) for part in parts
    )
    return Panel(words("button-commands"), tuple(sections), ((offer(words, Menu("settings")), offer(words, Score())),))


def welcome(words: Words, direct: bool) -> Panel:
    lines = tuple(words("welcome-friend" if direct else "welcome").splitlines())
    buttons = (offer(words, Plain.START, main=True), offer(words, Plain.HELP))
    return Panel(words("welcome-title"), (Section(lines=lines),), (buttons,), tone="lobby")


def _pairs(words: Words, rules: Rules) -> Section:
    cards = (card for pair in PAIRS for card in pair)
    return Section(words("help-pairs-heading"), (words("help-pairs"),), cards=faces_of(rules, cards), pictured=True)
