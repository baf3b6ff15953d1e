"""The page, in a real browser."""

import json

import aiohttp
import pytest
from playwright.async_api import expect

from adapters.web import crowd
from adapters.web.sockets import LONGEST_MESSAGE
from bot.model.identity import account_of
from bot.render.words import signed
from bot.store.ledgers import Ledger
from tests.decks import TWO
from tests.platforms.leaks import Watch
from tests.platforms.line import line_with_bot
from tests.platforms.players import LineParty
from tests.platforms.seen import RESULT, latest
from tests.platforms.web import Phone, chromium, web_with_bot
from tests.stores import table_of

ODD_NAMES = ["<script>x()</script>", "@everyone {0} {n}", "😀👨‍👩‍👧", "שרה <b>"]


@pytest.fixture
async def url(world):
    async with web_with_bot(world) as url:
        yield url


@pytest.fixture
async def phone(url):
    phones = []
    async with chromium() as browser:

        async def phone(**options):
            phones.append(await Phone.of(browser, **options))
            return phones[-1]

        yield phone
    assert [error for each in phones for error in each.errors] == []


async def seated(phone, url, world, names=("小美", "Ken"), deck=TWO):
    host, *guests = phones = [await phone() for _ in names]
    await host.arrive(url, names[0], "開一桌，找朋友")
    link = await host.page.get_by_role("textbox", name="把這個連結傳給朋友").input_value()
    for count, (guest, name) in enumerate(zip(guests, names[1:], strict=True), 2):
        await guest.arrive(link, name, "入座")
        await expect(host.page.get_by_text(f"已入座 {count} 人")).to_be_visible()
    world.chance.decks += [deck] if deck else []
    await host.button("發牌").tap()
    for each in phones:
        await expect(each.page.get_by_text("你的手牌")).to_be_visible()
    return phones


async def whose_turn(phones):
    """Waits until every phone shows the same moment, and gives the one that says to play."""
    stocks = [each.page.locator(".back, .result") for each in phones]
    for _ in range(10_000):
        if RESULT.search(await phones[0].title.inner_text()):
            return None
        for each in phones:
            if await each.page.locator("header.turn").count() and await stocks[0].count():
                return each
    raise AssertionError("nobody is asked to play")


async def test_two_people_play_a_round_and_one_reloads_midway(phone, url, world):
    mei, ken = await seated(phone, url, world)
    onlooker = await phone()
    await onlooker.arrive(mei.page.url, "", "先看看")
    table = await table_of(world.redis, mei.channel)
    readers, heard = {account_of(table.players[0].id): mei, account_of(table.players[1].id): ken, None: onlooker}, []
    watch = Watch(world.redis, mei.channel, heard)
    for turn in range(60):
        if turn == 7:
            held = await ken.page.locator(".hand .card").count()
            await ken.page.reload()
            await expect(ken.page.locator(".hand .card")).to_have_count(held)
        if not (mover := await whose_turn([mei, ken])):
            break
        assert await mover.fits()
        await mover.act()
        for id, each in readers.items():
            heard += [(id, message) for message in each.received]
            each.received.clear()
        await watch.check()
    assert watch.cards_read > 500
    for seat in (await Ledger(world.redis, mei.channel).round(1)).seats:
        for each in (mei, ken, onlooker):
            await expect(each.page.get_by_role("heading", name=f"{seat.name}　{signed(seat.net)}")).to_be_visible()
    await ken.button("再來一局").tap()
    await expect(mei.title).to_contain_text("第 2 局")


async def test_a_newcomer_is_playing_after_one_tap_and_sees_each_move(phone, url, world):
    world.chance.decks.append(TWO)
    mei = await phone(reduced_motion="no-preference")
    await mei.page.goto(url)
    await mei.button("跟電腦玩").tap()
    await expect(mei.page.get_by_text("9配A")).to_be_visible()
    await mei.page.evaluate("""() => {
        window.titles = [];
        const title = document.querySelector("h1");
        new MutationObserver(() => titles.push(title.textContent)).observe(title, { childList: true });
    }""")
    await mei.page.get_by_role("button", name="黑桃 K").tap()
    await mei.page.wait_for_function("() => titles.at(-1)?.includes('輪到你了')")
    played, turned, answered, _ = await mei.page.evaluate("titles")
    assert (played, turned, answered[:2]) == ("出 ♠️K", "翻到 ♣️2", "出 ")


async def test_by_keyboard_and_screen_reader(phone, url, world):
    mei, ken = await seated(phone, url, world)
    keys = mei.page.keyboard
    await mei.button("選單").focus()
    for _ in range(7):
        await keys.press("Tab")
    await expect(mei.button("紅心 9, 10 分, 吃 ♦️A/♠️A")).to_be_focused()
    await keys.press("Enter")
    await expect(mei.page.locator("button.tap.takes:focus")).to_have_accessible_name("吃 ♠️A（10 分）")
    await keys.press("Enter")
    await expect(ken.page.get_by_role("log")).to_contain_text("小美 出 ♥️9 吃 ♠️A，得 10 分")
    await expect(ken.page.get_by_role("log")).to_contain_text("輪到你了")
    await expect(mei.page.locator(".hand button:focus")).to_have_count(1)
    await keys.press("Enter")
    await expect(mei.page.locator("#toast")).to_contain_text("還沒輪到你")


async def test_a_tap_made_as_the_connection_drops_is_played_once(phone, url, world):
    mei, taps = await phone(), []

    def relay(socket):
        """The first card's tap reaches the bot, and nothing comes back."""
        server = socket.connect_to_server()

        async def out(message):
            server.send(message)
            if "play" in message:
                taps.append(message)
                if len(taps) == 1:
                    server.on_message(lambda said: socket.close() if '"answer"' in said else None)

        socket.on_message(out)

    await mei.page.route_web_socket("**/socket", relay)
    world.chance.decks.append(TWO)
    await mei.arrive(url, "小美", "跟電腦玩")
    await mei.page.get_by_role("button", name="黑桃 K").tap()
    await expect(mei.page.locator(".hand .card")).to_have_count(11)
    await mei.act()
    assert taps[0] == taps[1]
    await expect(mei.page.locator("#toast")).not_to_contain_text("出過了")


async def test_names_stay_text(phone, url, world):
    phones = await seated(phone, url, world, ODD_NAMES, deck=None)
    for each in phones:
        assert sorted(await each.page.locator(".place bdi").all_inner_texts()) == sorted(ODD_NAMES)
        assert await each.page.locator("main script, .name b").count() == 0
        assert await each.fits()


async def test_the_menu_leads_to_help_the_rules_and_an_export(phone, url, world):
    mei, ken = await seated(phone, url, world)
    await mei.button("選單").tap()
    await mei.button("怎麼玩").tap()
    await expect(mei.page.get_by_role("img", name="A+9")).to_be_visible()
    await mei.button("規則").tap()
    await mei.button("家常").tap()
    await ken.button("同意").tap()
    await expect(mei.page.locator("#toast")).to_contain_text("改玩「家常」規則")
    while mover := await whose_turn([mei, ken]):
        await mover.act()
    for label in ("選單", "紀錄", "匯出"):
        await mei.button(label).tap()
    async with mei.page.expect_download() as download:
        await mei.page.get_by_role("link", name="下載帳本").tap()
    assert "小美" in (await (await download.value).path()).read_text("utf-8-sig")


async def test_the_front_page_chooses_the_tables_language(phone, url):
    mei = await phone()
    await mei.page.goto(url)
    await mei.page.get_by_label("語言").select_option("en")
    await mei.button("Open a table for friends").tap()
    await expect(mei.button("Add computer")).to_be_visible()


async def test_a_broken_link_says_so(phone, url):
    mei = await phone()
    await mei.arrive(f"{url}?t=abc", "", "入座")
    await expect(mei.page.get_by_role("alert")).to_contain_text("連結不完整")


async def test_a_seat_is_held_by_its_secret_alone(url):
    async def hello(**said):
        socket = await session.ws_connect(f"{url}socket")
        await socket.send_json(said)
        return socket, await socket.receive_json(), await socket.receive_json()

    async with aiohttp.ClientSession() as session:
        socket, welcome, _ = await hello(name="Mei")
        await socket.send_json({"id": "1", "command": "start"})
        await socket.receive_json()
        for secret, expected in ((welcome["secret"], True), ("x" * 32, False), ("", False)):
            *_, screen = await hello(table=welcome["table"], name="Mei", secret=secret)
            assert screen["seated"] is expected
        assert welcome["secret"] not in json.dumps(screen)


@pytest.mark.parametrize("said", ["{", "[]", '{"table": 1}', " " * (LONGEST_MESSAGE + 1)], ids=len)
async def test_a_socket_that_says_nonsense_is_closed(url, said):
    async with aiohttp.ClientSession() as session, session.ws_connect(f"{url}socket") as socket:
        await socket.send_str(said)
        assert (await socket.receive()).type is aiohttp.WSMsgType.CLOSE


@pytest.fixture
async def group(world):
    async with line_with_bot(world, sheet=True) as line:
        world.chance.decks.append(TWO)
        party = LineParty(line.group(), world.redis, ["小美", "Ken"])
        await party.sit_down()
        await party.tap_in_group(party.host, "發牌")
        yield party


async def test_a_round_through_the_hand_sheet(group, phone, world):
    phones = [await phone(), await phone()]
    for each, person in zip(phones, group.people, strict=True):
        await each.open_sheet(person, latest(group.group.messages, "看手牌"))
        await expect(each.page.locator(".hand .card")).to_have_count(12)
    await expect(phones[1].page.get_by_text("底牌是 ♦️10")).to_be_visible()
    line = group.group.platform
    while mover := await whose_turn(phones):
        told = len(line.replies)
        await mover.act()
        await line.changes.until(lambda: len(line.replies) > told)  # noqa: B023
        await group.watch.check()
    assert len(group.results) == 1
    assert await Ledger(world.redis, group.group.channel).round(1)
    assert [person.private for person in group.people] == [[], []]


async def test_a_move_on_the_sheet_stands_when_the_group_cannot_be_told(group, phone):
    mei = await phone()
    await mei.open_sheet(group.host, latest(group.group.messages, "看手牌"), may_send=False)
    await mei.page.get_by_role("button", name="黑桃 K").tap()
    await expect(mei.page.locator("#toast")).to_contain_text("已經算數了")
    assert "小美 出 ♠️K" in (await group.host.say("嗨"))[0].text


async def test_the_sheet_follows_a_move_made_in_the_group(group, phone):
    ken = await phone()
    await ken.open_sheet(group.people[1], latest(group.group.messages, "看手牌"))
    await expect(ken.title).to_contain_text("輪到 小美")
    await group.host.ask("play #2")
    await expect(ken.title).to_contain_text("輪到你了")


@pytest.mark.parametrize(("who", "said"), [("a bystander", "你不在這一桌"), ("unverified", "沒能確認你是誰")])
async def test_the_sheet_shows_nothing_to(group, phone, who, said, monkeypatch):
    other, person = await phone(), group.group.person("Ama")
    if who == "unverified":
        monkeypatch.setattr(person.line, "id_token", lambda _: group.host.id)
    await other.open_sheet(person, latest(group.group.messages, "看手牌"))
    await expect(other.page.get_by_role("alert")).to_contain_text(said)
    assert [message["type"] for message in other.received] == ["turned-away"]


async def test_a_double_tap_plays_one_card(phone, url, world):
    world.chance.decks.append(TWO)
    mei = await phone()
    await mei.arrive(url, "小美", "跟電腦玩")
    await expect(mei.page.locator(".hand .card")).to_have_count(12)
    # What a second tap would hit, in the moment at which the next hand is drawn.
    await mei.page.evaluate("""() => new MutationObserver(() => {
        const { x, y } = document.querySelector(".hand .card").getBoundingClientRect();
        window.hit ??= [document.elementFromPoint(x + 20, y + 20).closest("button")];
    }).observe(document.querySelector("main"), { childList: true })""")
    await mei.page.get_by_role("button", name="黑桃 K").tap()
    await expect(mei.page.locator(".hand .card")).to_have_count(11)
    assert await mei.page.evaluate("hit") == [None]


async def test_an_older_tab_does_not_lose_the_seat_that_a_newer_one_took(phone, url):
    older = await phone()
    await older.page.goto(url)
    await expect(older.button("跟電腦玩")).to_be_visible()
    newer = Phone(await older.page.context.new_page())
    await newer.arrive(url, "小美", "跟電腦玩")
    await expect(newer.page.get_by_text("你的手牌")).to_be_visible()
    await older.button("跟電腦玩").tap()
    await expect(older.page.get_by_text("你的手牌")).to_be_visible()
    await newer.page.reload()
    await expect(newer.page.get_by_text("你的手牌")).to_be_visible()


async def test_someone_who_comes_in_mid_round_is_shown_to_be_waiting_and_can_review_it_after(phone, url, world):
    mei, ken = await seated(phone, url, world)
    ama = await phone()
    await ama.arrive(mei.page.url, "Ama", "入座")
    await expect(ama.page.get_by_text("下一局加入：Ama")).to_be_visible()
    for each in (mei, ken):
        for label in ("選單", "離開", "確定離開？再按一次"):
            await each.button(label).tap()
    await ama.button("覆盤").tap()
    await expect(ama.page.get_by_role("dialog")).to_contain_text("運氣")


@pytest.mark.parametrize(("limit", "why"), [("MOST_SOCKETS", "sockets"), ("TABLES_AN_HOUR", "tables")])
async def test_an_address_has_so_many_sockets_and_tables(world, monkeypatch, limit, why):
    monkeypatch.setattr(crowd, limit, 2)
    async with web_with_bot(world) as url, aiohttp.ClientSession() as session:
        said = []
        for forwarded in ("192.0.2.1", "anything, 192.0.2.1", "192.0.2.1", "192.0.2.2"):
            socket = await session.ws_connect(f"{url}socket", headers={"X-Forwarded-For": forwarded})
            await socket.send_json({})
            said.append((socket, (await socket.receive_json()).get("why")))
        assert [why for _, why in said] == [None, None, f"page-too-many-{why}", None]
