"""Removing a person's data. It is the one thing that ever rewrites a ledger."""

import secrets
from collections.abc import Mapping
from functools import partial, reduce

from redis.asyncio import Redis

from bot.decide.forgetting import entry_without, table_without
from bot.model.identity import Person, TableId, is_computer
from bot.model.ledger import people_in
from bot.service.transaction import Transactions
from bot.store.upkeep import erase_memos, erase_person, every_channel


async def people_of(transactions: Transactions, tables: list[TableId]) -> dict[str, str]:
    """The ids and names of all whom a channel knows."""
    snapshots, owner = [await transactions.tables.load(table) for table in tables], tables[0].channel.person
    people = ({owner: "?"} if owner else {}) | snapshots[0].house.nicks
    async for _, entry in transactions.ledger(snapshots[0]).entries(1, snapshots[0].entries):
        people.update((person.id, person.name) for person in people_in(entry))
    for state in (snapshot.state for snapshot in snapshots):
        people.update((player.id, player.name) for player in (state.table.everyone if state.table else state.company))
        people.update((each.id, each.name) for each in (state.tournament.entrants if state.tournament else ()))
        people.update([(state.proposal.by.id, state.proposal.by.name)] if state.proposal else [])
    return {id: name for id, name in people.items() if not is_computer(id)}


async def forget_person(doors: Mapping[str, Transactions], redis: Redis, id: str) -> None:
    """Their own chat goes whole. In a group, their rounds stay under a name and an id that are nobody's."""
    sat_at = {each.id.channel for door in doors.values() for each in await door.tables.load_seats(id)}
    await erase_person(redis, id)
    for channel, tables in (await every_channel(redis)).items():
        if (door := doors.get(channel.door)) and (channel in sat_at or id in await people_of(door, tables)):
            await _forget_in(door, tables, id)


async def _forget_in(transactions: Transactions, tables: list[TableId], id: str) -> None:
    mark, words = secrets.token_hex(8), (await transactions.look(tables[0])).words
    nobody = Person(f"forgotten:{mark}", words("someone", mark=mark[:4]))
    # The tables first, so that no round can end with the person in it once the ledger has been gone through.
    for table in tables:
        await transactions.insist(await transactions.look(table), partial(table_without, id=id, nobody=nobody), mark)
    snapshot = await transactions.tables.load(tables[0])
    ledger = transactions.ledger(snapshot)
    merged = (await ledger.tally(snapshot.house.timezone)).merged
    ids = [id, *(guest for guest, account in merged.items() if account == id)]
    async for number, entry in ledger.entries(1, snapshot.entries):
        if (changed := reduce(partial(entry_without, nobody=nobody), ids, entry)) != entry:
            await ledger.rewrite(number, changed)
    await erase_memos(transactions.world.redis, transactions.door.name, tables[0].channel.id)
