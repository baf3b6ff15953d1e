"""What the caller is shown, once a request has been dealt with."""

from dataclasses import replace

from bot.decide.command import Action
from bot.model.commands import Choose, Plain, Play, Redeal, Take, Void
from bot.model.events import Proposed
from bot.model.house_rules import SETTINGS
from bot.model.identity import Channel
from bot.model.refusal import Outdated, Refusal
from bot.model.request import Answer, Request
from bot.model.table import Table
from bot.parse.command import Typed
from bot.render import proposals
from bot.render.display import Scene
from bot.render.house import menu
from bot.render.panel import Button, Panel, offer, saying, tagged
from bot.render.words import Words
from bot.service.find_table import ROAMING


def apology(channel: Channel, words: Words, reason: str, **details: str) -> Answer:
    """A refusal that is not the caller's fault."""
    return Answer(channel, words, saying(words(reason, **details), tone="refusal"), refused=True)


async def shown(scene: Scene, request: Request, command: object) -> Answer:
    """The table, and the caller's hand if that is what they are playing from."""
    elsewhere = scene.channel != request.channel
    from_hand = isinstance(command, Play | Take | Redeal) or command in (Plain.HAND, Plain.HINT, Plain.DEAL, Plain.JOIN)
    wants_hand = request.private and (elsewhere if request.direct else from_hand) and command is not Plain.LEAVE
    hand = None
    if wants_hand:
        hand = scene.hand(request.person.id) if command is Plain.JOIN else await scene.hand_or_result(request.person.id)
    asked_for = command in (Plain.START, Plain.TABLE) or (request.direct and command in (Plain.HAND, Redeal(False)))
    board = None if elsewhere or scene.board_is_ending else scene.board
    return Answer(scene.channel, scene.words, hand=hand, board=board, show_board=asked_for and not elsewhere)


async def looked_at(scene: Scene, request: Request, command: Plain) -> Answer:
    if not scene.table:
        raise Refusal("no-hand-anywhere" if request.direct else "no-table", "start")
    if command is Plain.HAND and not scene.table.player(request.person.id):
        raise Refusal("not-seated", "join")
    if command is Plain.HAND and not request.private:
        note = saying(scene.words("hand-is-private"), buttons=(offer(scene.words, "hand", scene.table.tag, True),))
        return Answer(scene.channel, scene.words, note)
    answer = await shown(scene, request, command)
    if answer.hand or answer.show_board:
        return answer
    raise Refusal("already-queued", "table") if scene.table.game else Refusal("not-dealt", "deal")


def remark(scene: Scene, request: Request, command: Action | Void) -> Panel | None:
    """What the caller should hear that the channel's news does not say."""
    words, proposal = scene.words, scene.snapshot.state.proposal
    fresh = any(isinstance(news, Proposed) for _, news in scene.snapshot.untold)
    seeks_agreement = isinstance(command, Choose | Void) or command in (Plain.AGREE, Plain.STOP, Plain.SEASON)
    if seeks_agreement and proposal and not fresh:
        return proposals.proposal(words, proposal, scene.house)
    if isinstance(command, Choose) and request.private and not request.direct and not proposal:
        name = "settings" if command.name in SETTINGS else "rules" if command.name == "preset" else "options"
        return menu(words, scene.house, name, scene.players)
    if command is Plain.LEAVE and scene.channel != request.channel:
        return saying(words("you-left"))
    if command == Redeal(claim=False) and not request.private and not scene.snapshot.untold:
        return saying(words("done"))
    return None


async def refused(scene: Scene, request: Request, refusal: Refusal) -> Answer:
    words, elsewhere = scene.words, scene.channel != request.channel
    tag = scene.table.tag if scene.table and (elsewhere or not request.private) else ""
    buttons = tuple(
        offer(words, command, tag if elsewhere or command == "hand" else "")
        for command in refusal.offers
        if command in ROAMING or not elsewhere
    )
    note = saying(words(refusal.reason, **refusal.details), buttons=buttons, tone="refusal")
    if not isinstance(refusal, Outdated):
        return Answer(scene.channel, words, note, refused=True)
    answer = await shown(scene, request, Plain.HAND)
    return replace(answer, note=note, refused=True, show_board=not elsewhere)


def which_table(words: Words, request: Request, typed: Typed, tables: list[Table]) -> Panel:
    def label(table: Table) -> str:
        others = [player.name for player in table.everyone if player.id != request.person.id]
        if table.direct:
            return words("table-here")
        return words("table-with", names=words.listed(others[:2])) if others else words("table-alone")

    buttons = tuple(Button(label(table), tagged(typed.text, table.tag)) for table in tables)
    return saying(words("which-table"), buttons=buttons)
