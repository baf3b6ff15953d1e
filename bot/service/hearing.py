"""Telling a command from ordinary talk, by what the table is waiting for. It changes nothing and is not rationed."""

from bot.decide import cues
from bot.model.commands import Kick, Stats
from bot.model.deadlines import lapsed
from bot.model.identity import TableId, named
from bot.model.overheard import Cue, Overheard, Reading
from bot.model.refusal import Outdated
from bot.model.request import Asked
from bot.render.display import Display
from bot.service.transaction import Transactions


async def meant(
    transactions: Transactions, table: TableId, person: str, overheard: Overheard
) -> tuple[Asked | None, Display]:
    """What was asked, if anything was, and the table as it was seen."""
    display, now = await transactions.look(table), transactions.world.clock()
    proposal = display.snapshot.state.proposal
    pending = proposal if proposal and not lapsed(proposal, display.house, now) else None
    for reading in overheard.readings:
        if cues.holds(reading, display.table, pending, person, now) or await _known(transactions, display, reading):
            earlier = display.table and overheard.round not in (None, display.table.rounds + 1)
            return Asked(Outdated("old-button") if earlier else reading.command), display
    return None, display


async def _known(transactions: Transactions, display: Display, reading: Reading) -> bool:
    if reading.cue is not Cue.NAMES_SOMEONE or not isinstance(command := reading.command, Stats | Kick):
        return False
    names = {player.id: player.name for player in display.table.everyone} if display.table else {}
    if isinstance(command, Stats):
        names |= (await transactions.ledger(display.snapshot).tally(display.house.timezone)).names
    return command.who.startswith("<@") or bool(
        named(command.who, names | display.house.nicks) or named(command.who, names)
    )
