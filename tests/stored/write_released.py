"""Has release 2041c01 play an evening through its doors, and writes down what it stored and what it said.

Run it in a checkout of that release, whose code and stand-ins it then uses, with this checkout behind on the path:

    PYTHONPATH=THIS_CHECKOUT ./run python -m tests.stored.write_released
"""

import asyncio
import json
import re
import tempfile
import zlib
from base64 import urlsafe_b64decode
from dataclasses import astuple
from pathlib import Path

import aiohttp

from tests.conftest import World, connect, redis_program
from tests.platforms.discord import discord_with_bot
from tests.platforms.line import SECRET, line_with_bot
from tests.platforms.players import DiscordParty, LineParty
from tests.platforms.seen import YOUR_TURN
from tests.platforms.web import web_with_bot
from tests.servers import RedisServer
from tests.stored.resuming import DOORS, PUBLIC_URL, answer_to, dump, in_sight, words
from tests.world import Clock, Rigged

_OF_A_MESSAGE = "id channel_id content timestamp flags embeds components attachments interaction_metadata".split()  # noqa: SIM905


async def seated(kind, group, world, names, changes=(), computers=0):
    party = kind(group, world.redis, names)
    for change in changes:
        await party.host.ask(change)
    await party.sit_down(computers)
    return party


def on_turn(party):
    title = re.sub("[\u2068\u2069]", "", [each for each in party.group.messages if "輪到 " in each.text][-1].text)
    return next(each for each in party.people if re.search(f"輪到 {each.name}$", title, re.MULTILINE))


async def move_in_private(party):
    """Gives who moved, or None if nobody has a move. The group is not told."""
    for person in party.people:
        *_, hand = await person.write("手牌")
        if YOUR_TURN.search(hand.text):
            await person.tap(next(each for each in hand.buttons if re.search("play|take", str(each.action))))
            return person
    return None


async def agreed(party, command):
    await party.host.ask(command)
    for person in party.people[1:]:
        await party.tap_in_group(person, "同意")


async def family_evening(line, world):
    changes = "rules spade_ace 35", "rules redeal_claims off", "settings hints on", "settings timezone Asia/Tokyo"
    party = await seated(LineParty, line.group(), world, ["阿嬤", "小美", "Ken"], (*changes, "settings match 8"), 1)
    for number in range(1, 5):
        await party.deal()
        if number == 1:
            await on_turn(party).write("提示")
        if number == 2:
            world.clock.now += 200
            await next(each for each in party.people if each is not on_turn(party)).ask("cover")
        await party.play_out()
        world.clock.now += 600
        if number == 3:
            await agreed(party, "void 3")
            await agreed(party, "season")
            await party.host.ask("table")
    await party.deal()
    for _ in range(3):
        await party.turn()
    return party


async def write_line(world, sample):
    async with line_with_bot(world, PUBLIC_URL) as line:
        # So that no event of a later run has the id of one of these.
        event = line.event
        line.event = lambda *given, **more: (
            (made := event(*given, **more)) | {"webhookEventId": f"R{made['webhookEventId']}"}
        )
        family = await family_evening(line, world)
        plain = ["rules redeal_claims off"]
        friends, finished, waiting, alone = [
            await seated(LineParty, line.group(), world, names, plain)
            for names in (["志明", "春嬌"], ["大雄", "靜香"], ["表哥", "表妹"], ["阿公"])
        ]
        await alone.host.ask("stop")
        for command in ("rules redeal_claims off", "開始", "電腦", "發牌"):
            await alone.host.write(command)
        line.sent.clear()  # or one table's cards would be taken for a leak of the next one's
        await friends.deal()
        await friends.turn()
        await on_turn(friends).write("手牌")
        line.sent.clear()
        await finished.deal()
        while await move_in_private(finished):
            pass

        reads = ["score", "score all", "score season 1", "history", "history 1", "history 2", "rules", "settings"]
        reads += [*(f"stats {each.name}" for each in family.people), *(f"review {number}" for number in (1, 2, 3, 6))]
        sample["said"] = {command: words(await family.host.ask(command)) for command in reads}
        links = [each.action["uri"] for each in (await family.host.ask("export"))[-1].buttons]
        await family.host.ask("help")
        await family.people[1].ask("stop")
        await family.host.ask("table")
        for _ in range(2):
            await move_in_private(family)
        for person in family.people:
            await person.write("手牌")
        sample["handled"] = waiting.host.saying("/jhd computer")
        await line.exchange(sample["handled"], waiting.group.id)

        async def get(url):
            async with line.session.get(line.webhook.with_path(path := url.removeprefix(PUBLIC_URL))) as response:
                assert response.status == 200
                return path, await response.read()

        sample["downloads"] = {path: data.decode() for path, data in [await get(link) for link in links]}
        pictures = {}
        for url in re.findall(rf"{PUBLIC_URL}/line/pictures/[^']+", str(line.replies)):
            pictures[kind_of_picture(url)] = url.removeprefix(PUBLIC_URL)
        sample["pictures"] = {"secret": SECRET, "paths": pictures}
        parties = {"family": family, "friends": friends, "finished": finished, "waiting": waiting, "alone": alone}
        chats = {chat: messages[-22 if chat == family.group.id else -2 :] for chat, messages in line.chats.items()}
        sample["line"] = {
            "groups": {name: cast(party) for name, party in parties.items()},
            "chats": {
                chat: [(each.text, list(map(astuple, each.buttons))) for each in messages]
                for chat, messages in chats.items()
            },
        }
        return {"friends": on_turn(friends).name}


def kind_of_picture(url):
    packed = url.rpartition("/")[2].removesuffix(".png")
    return json.loads(zlib.decompress(urlsafe_b64decode(f"{packed}===")))["kind"]


def cast(party):
    return {"id": party.group.id, "people": {each.name: each.id for each in party.people}}


async def write_discord(world, sample):
    async with discord_with_bot(world) as discord:
        server = await seated(DiscordParty, discord.group(), world, ["Mei", "Ama"])
        lobby = await seated(DiscordParty, discord.group(), world, ["Lin", "Wu"])
        discord.sent.clear()
        await server.round()
        await server.deal()
        for _ in range(3):
            await server.turn()
        actor, _ = server.to_act()
        await next(each for each in server.people if each is not actor).ask("stop")
        for command in ("history", "rules", "table"):
            await actor.ask(command)
        parties = {"server": server, "lobby": lobby}
        sample["discord"] = {
            "groups": {
                name: cast(party) | {"dms": {each.name: each.dm for each in party.people}}
                for name, party in parties.items()
            },
            "messages": [
                {name: getattr(each, name) for name in _OF_A_MESSAGE}
                for messages in discord.backend.messages.values()
                for each in messages.values()
            ],
            "now": discord.backend.clock.now().timestamp(),
            "on turn": actor.name,
        }
        return {"server": actor.name}


async def write_web(world, sample):
    async with web_with_bot(world) as url, aiohttp.ClientSession() as session:
        table, sockets, secrets = "", [], {}

        async def until(socket, wanted):
            while not wanted(message := await socket.receive_json(timeout=60)):
                pass
            return message

        async def send(socket, command):
            await socket.send_json({"id": command, "command": command})
            return not (await until(socket, lambda message: message["type"] == "answer"))["refused"]

        for name, commands in (("Yun", ["rules redeal_claims off", "start"]), ("Bo", ["join", "deal"])):
            sockets.append(socket := await session.ws_connect(f"{url}socket"))
            await socket.send_json({"table": table, "name": name})
            welcome = await socket.receive_json()
            table, secrets[name] = welcome["table"], welcome["secret"]
            assert all([await send(socket, command) for command in commands])
        assert any([await send(socket, "play #1") for socket in sockets])
        sample["web"] = {"table": table, "secrets": secrets}
        for socket in sockets:
            await socket.close()


def kind_of_button(button):
    """Its command's first word, and whether it has a number or a card. None for a link to a file."""
    match button.action:
        case (_, {"custom_id": text}) | {"text": text} | {"data": text}:
            command = re.sub(r"^(/jhd|[bhnx]\d+) | ~\w+$", "", text)
            return command.split()[0], len(command.split())
        case {"uri": uri} if "/files/" not in uri:
            return "link", 0
    return None


async def buttons_of(world, sample, door, actors):
    """The newest of each kind of button that each group's actor can see."""
    found = {}
    async with DOORS[door](world, sample) as groups:
        for name, group in groups.items():
            for person in [group.person(actors[name])] if name in actors else group.people.values():
                for where in ("group", "private"):
                    for at, message in enumerate(in_sight(person, where)):
                        for number, button in enumerate(message.buttons):
                            if kind := kind_of_button(button):
                                tap = {"door": door, "group": name, "person": person.name, "where": where}
                                tap |= {"message": at, "button": number, "label": button.label}
                                found[name, where, kind, YOUR_TURN.search(message.text) is None] = tap
    return list(found.values())


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with RedisServer(await redis_program(), Path(folder)) as server, connect(server.url) as redis:

            async def empty_world():
                await redis.flushall()
                return World(redis, "zh-TW", Clock(), Rigged(1), commands_a_minute=1_000_000)

            world, sample = await empty_world(), {}
            actors = await write_line(world, sample) | await write_discord(world, sample)
            await write_web(world, sample)
            sample = json.loads(json.dumps(sample | {"now": world.clock.now, "redis": await dump(redis)}))
            async with DOORS["line"](await empty_world(), sample) as groups:
                first = {"family": "阿嬤", "finished": "大雄"}
                sample["untold"] = {at: words(await groups[at].person(name).say("hello")) for at, name in first.items()}
            taps = [tap for door in DOORS for tap in await buttons_of(await empty_world(), sample, door, actors)]
            sample["taps"] = [tap | {"answer": await answer_to(await empty_world(), sample, tap)} for tap in taps]
    return sample


if __name__ == "__main__":
    sample = asyncio.run(main())
    for name, part in (("redis", sample.pop("redis")), ("chats", sample)):
        lines = (f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in part.items())
        Path(__file__).with_name(f"2041c01-{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
