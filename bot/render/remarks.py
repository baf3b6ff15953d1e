"""What is said to the caller alone."""

from bot.model.commands import Choose, Command, Plain, Redeal, Void, roams
from bot.model.events import Proposed
from bot.model.house_rules import SETTINGS
from bot.model.refusal import Refusal
from bot.model.request import Request
from bot.model.table import Table
from bot.render import proposals
from bot.render.display import Display
from bot.render.house import menu
from bot.render.panel import Button, Panel, offer, saying
from bot.render.words import Words


def remark(display: Display, request: Request) -> Panel | None:
    """What they should hear that the channel's news does not say."""
    words, proposal, command = display.words, display.snapshot.state.proposal, request.asked.command
    seeks_agreement = isinstance(command, Choose | Void) or command in (Plain.AGREE, Plain.STOP, Plain.SEASON)
    if seeks_agreement and proposal and not any(isinstance(news, Proposed) for _, news in display.snapshot.untold):
        return proposals.proposal(words, proposal, display.house)
    if isinstance(command, Choose) and request.private and not request.direct and not proposal:
        name = "settings" if command.name in SETTINGS else "rules" if command.name == "preset" else "options"
        return menu(words, display.house, name, display.players)
    if command is Plain.LEAVE and display.id != request.table:
        return saying(words("you-left"))
    if command == Redeal(claim=False) and not request.private and not display.snapshot.untold:
        return saying(words("done"))
    return None


def refusal_note(display: Display, request: Request, refusal: Refusal) -> Panel:
    words, elsewhere = display.words, display.id != request.table
    tag = display.table.tag if display.table and (elsewhere or not request.private) else ""
    buttons = tuple(
        offer(words, command, tag if elsewhere or command is Plain.HAND else "")
        for command in refusal.offers
        if roams(command) or not elsewhere
    )
    return saying(words(refusal.reason, **refusal.details), buttons=buttons, tone="refusal")


def which_table(words: Words, person: str, command: Command, tables: list[Table]) -> Panel:
    def label(table: Table) -> str:
        others = [player.name for player in table.everyone if player.id != person]
        if table.direct:
            return words("table-here")
        return words("table-with", names=words.listed(others[:2])) if others else words("table-alone")

    return saying(words("which-table"), buttons=tuple(Button(label(table), command, table.tag) for table in tables))
