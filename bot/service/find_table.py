"""Which table is meant by something said in a direct chat."""

from bot.model.commands import Plain, follows_play, roams
from bot.model.refusal import Refusal
from bot.model.request import Request
from bot.model.table import Table
from bot.render.display import Display
from bot.service.transaction import Transactions


class Ambiguous(Exception):
    def __init__(self, tables: list[Table]) -> None:
        self.tables = tables


async def candidates(transactions: Transactions, request: Request) -> list[Display]:
    """The table where it was asked, and then any others that it could be meant for."""
    if not request.direct or not (roams(request.asked.command) or follows_play(request.asked.command)):
        return [await transactions.look(request.table)]
    return list(map(transactions.display, await transactions.tables.load_seats(request.person.id)))


def table_meant(tables: list[Display], request: Request) -> Display:
    id, (command, tag) = request.person.id, request.asked
    if request.direct and follows_play(command) and not tables[0].table:
        return next((each for each in tables if each.table and each.table.player(id)), tables[0])
    if not request.direct or not roams(command):
        return tables[0]
    seated = {each: each.table for each in tables if each.table and each.table.player(id)}
    if tag:
        if named := [each for each, table in seated.items() if table.name == tag[:4]]:
            return named[0]
        if command is not Plain.HAND:
            raise Refusal("table-gone", Plain.HAND)
    if command is Plain.JOIN:
        seated = {each: table for each, table in seated.items() if table.player(id) not in table.present}
    elif command not in (Plain.LEAVE, Plain.LINK, Plain.INVITE):
        seated = {each: table for each, table in seated.items() if each.hand_view(id)} or seated
    if len(seated) > 1:
        raise Ambiguous(list(seated.values()))
    return next(iter(seated), tables[0])
