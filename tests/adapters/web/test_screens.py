"""Every screen at three sizes: nothing scrolls or is cut off, axe-core finds nothing, and none speaks as a chat does.

With JHD_SCREENSHOTS set to a folder, each is saved there to be looked at.
"""

import os
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.decks import POINTLESS, TWO
from tests.platforms.web import play_out
from tests.rounds import stacked

SIZES = ((360, 640), (640, 360), (1280, 800))
AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"
# What is off the screen, scrolls, or lies on something else. Dialogs and long lists may scroll.
MISFITS = """(mayScroll) => {
    const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const box = (each) => each.getBoundingClientRect();
    const name = (each) => each.className || each.textContent;
    const off = (b) => b.left < 0 || b.top < 0 || b.right > innerWidth || b.bottom > innerHeight;
    const parts = all(`.plate, .stock, .pool .card, .hand :not(.raised) > .card, .note > *, .tools > *,
        .controls, .count, .paper`);
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return [
        ...[...parts, ...all("dialog")].filter((each) => off(box(each))).map((each) => `off: ${name(each)}`),
        ...all(mayScroll ? "html" : "html, .count, .sitters, .tables")
            .filter((each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)
            .map((each) => `scrolls: ${name(each)}`),
        ...parts.flatMap((a, at) => parts.slice(at + 1).filter((b) => meet(box(a), box(b)))
            .map((b) => `${name(a)} lies on ${name(b)}`)),
        ...all(".pool .card, .hand .card").filter((each) => box(each).width < 30).map(() => "a card is too small"),
    ];
}"""


@pytest.fixture
def look():
    faults = []

    async def look(phone, screen, may_scroll=False, axe=True):
        page = phone.page
        await expect(page.locator(".loading")).to_have_count(0)
        await phone.idle()
        await page.evaluate("document.querySelector('.toast')?.click()")
        assert not re.search("/jhd|管理員|moderator", await page.locator("body").inner_text())
        for width, height in reversed(SIZES):
            await page.set_viewport_size({"width": width, "height": height})
            faults.extend((screen, width, fault) for fault in await page.evaluate(MISFITS, may_scroll))
            if folder := os.environ.get("JHD_SCREENSHOTS"):
                await page.screenshot(path=f"{folder}/{screen}-{width}.png")
        if axe:
            if not await page.evaluate("'axe' in window"):
                await page.evaluate(AXE.read_text("utf-8"))
            found = await page.evaluate("axe.run({ resultTypes: ['violations'] }).then((all) => all.violations)")
            faults.extend((screen, each["id"], [node["html"] for node in each["nodes"]]) for each in found)

    yield look
    assert not faults, "\n".join(dict.fromkeys(map(str, faults)))


async def visit(look, phone, item, screen):
    await phone.tap("選單")
    await phone.dialog.get_by_role("button", name=item, exact=True).tap()
    await look(phone, screen)
    await phone.tap("關閉")


async def test_from_home_through_an_evening(phone, url, look):
    mei = await phone()
    await mei.page.goto(url)
    await look(mei, "home")
    await mei.page.get_by_label("你的名字").fill("阿嬤")
    await mei.tap("3 個對手", "新手", "跟電腦玩")
    await expect(mei.hand.first).to_be_visible()
    await look(mei, "lesson")
    for _ in range(3):
        await mei.act()
    await mei.idle()
    await mei.page.get_by_role("button", name="阿嬤：").tap()
    await look(mei, "pile")
    await mei.tap("關閉", "說句話")
    await look(mei, "reactions")
    await mei.tap("👍 好牌！", "選單")
    await look(mei, "menu")
    await mei.tap("關閉")
    for item, screen in (("怎麼玩", "help"), ("規則", "rules"), ("設定", "settings"), ("換一台裝置", "device")):
        await visit(look, mei, item, screen)
    for _ in range(2):
        await play_out(mei)
        await mei.tap("再來一局")
        await expect(mei.hand.first).to_be_visible()
    await play_out(mei)
    await look(mei, "result")
    await visit(look, mei, "積分", "standings")
    await visit(look, mei, "紀錄", "history")
    await mei.tap("選單", "實體牌記帳", "9", "0", "雙紅五", "下一位")
    await look(mei, "pad")
    await mei.tap("點牌算分")
    await mei.dialog.locator("[data-card='AS']").tap()
    await look(mei, "pad-cards")
    await mei.tap("關閉")
    await mei.tap("重播")
    await expect(mei.page.locator(".track i").first).to_be_attached()
    await mei.tap("播放")
    await expect(mei.button("播放")).to_be_visible()
    await expect(mei.page.get_by_role("main").get_by_role("status")).to_contain_text("平均多")
    await look(mei, "replay")
    await mei.page.get_by_role("slider").press("End")
    await look(mei, "verdict", may_scroll=True)
    await mei.tap("返回", "回首頁")
    await expect(mei.page.get_by_role("link")).to_have_count(1)
    await look(mei, "home-again")


@pytest.mark.parametrize("players", [2, 3, 4, 6, 8, 24])
async def test_the_felt_for(phone, url, look, players):
    mei, crowd = await phone(), players > 6
    await mei.arrive(url, "小美", "開一桌，找朋友")
    for count in range(2, players + 1):
        await mei.tap("普通電腦")
        await expect(mei.page.locator(".sitters li")).to_have_count(count)
    await look(mei, f"lobby-{players}", crowd, axe=players in (4, 24))
    if players == 24:  # with a card each the round plays itself, and is seen on the felt as a replay
        await mei.tap("發牌")
        await play_out(mei)
        await look(mei, "result-24", crowd)
        await mei.tap("重播")
        await mei.page.get_by_role("slider").fill("20")
        await look(mei, "felt-24")
        return
    await mei.tap("發牌")
    await mei.act()
    await look(mei, f"felt-{players}")
    await mei.tap("選單", "設定")
    await mei.page.get_by_role("switch", name="大字").check()
    await mei.tap("關閉")
    await look(mei, f"felt-{players}-large", axe=False)
    await mei.tap("選單", "設定")
    await mei.page.get_by_role("switch", name="大字").uncheck()
    await mei.tap("關閉")
    await play_out(mei)
    await look(mei, f"result-{players}", crowd, axe=False)


async def test_a_redeal_a_hint_and_a_choice_can_all_be_read_in_large_print(solo, look, world):
    mei = await solo(POINTLESS)
    await mei.tap("選單", "設定")
    await mei.page.get_by_label("提示").select_option("true")
    await mei.page.get_by_role("switch", name="大字").check()
    await mei.tap("關閉")
    await expect(mei.page.get_by_text("你整手都沒有分")).to_be_in_viewport(ratio=1)
    await look(mei, "claim")
    world.chance.decks.append(TWO)
    await mei.tap("要求重發", "提示")
    await expect(mei.page.locator(".note")).to_contain_text("高手會出")
    advised = await mei.page.locator(".hand .advised .card").get_attribute("data-card")
    assert advised[0].replace("T", "10") in await mei.page.locator(".note .chip").first.inner_text()
    await look(mei, "hint")
    await mei.card("9H").tap()
    await look(mei, "choice")


async def test_what_friends_see(friends, phone, url, look):
    mei, ken = await friends()
    await visit(look, mei, "邀朋友", "invite")
    await mei.tap("選單", "規則", "家常")
    await expect(ken.button("同意")).to_be_visible()
    await look(ken, "vote")
    ama = await phone()
    await ama.page.goto(ken.page.url)
    await look(ama, "watching")
    await ama.page.goto(f"{url}?t=abc")
    await expect(ama.page.get_by_role("main").get_by_role("alert")).to_contain_text("連結不完整")
    await look(ama, "turned-away")


async def test_a_double_red_five_is_a_moment(solo, phone, url, world, look):
    world.chance.decks.append(stacked(["5H", "", "", ""], "5D 6C JD 2S", "KC"))
    mei = await phone()
    await mei.page.goto(url)
    await mei.tap("3 個對手", "跟電腦玩")
    await expect(mei.page.locator(".hand.ready")).to_be_visible()
    await mei.pace(1)
    await mei.card("5H").tap()
    await expect(mei.page.locator(".moment")).to_contain_text("雙紅五！")
    if folder := os.environ.get("JHD_SCREENSHOTS"):
        await mei.page.screenshot(path=f"{folder}/moment-360.png")
