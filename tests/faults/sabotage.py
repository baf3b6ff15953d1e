"""Ways to spoil a commit from outside, whatever its script says, so that the referee can be seen to notice.

Each is called before a commit passes the proxy, and may give what is to be done once Redis has run it.
"""

from tests.faults.proxy import ROUND


async def _putting_tables_back(redis):
    tables = {key: await redis.hgetall(key) for key in await redis.keys("jhd:{*}:table")}

    async def put_back():
        for key, fields in tables.items():
            await redis.pipeline().delete(key).hset(key, mapping=fields).execute()

    return put_back


def forgetting_its_first_run():
    """The round's last commit keeps its entry but forgets that it ran, and so is applied again if sent again."""
    spoiled = []

    async def spoil(redis, commit):
        if ROUND in commit and not spoiled:
            spoiled.append(commit)
            return await _putting_tables_back(redis)
        return None

    return spoil


def storing_nothing(nth):
    commits = []

    async def spoil(redis, commit):
        commits.append(commit)
        return await _putting_tables_back(redis) if len(commits) == nth else None

    return spoil


async def dropping_the_entry(redis, commit):
    async def drop():
        for key in await redis.keys("jhd:{*}:ledger"):
            await redis.rpop(key)

    return drop if ROUND in commit else None
