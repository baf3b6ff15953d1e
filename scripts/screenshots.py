"""Makes the README's pictures by playing a seeded round in Chromium. It needs a Chinese and an emoji system font."""

import asyncio
import io
import shutil
import tempfile
from pathlib import Path
from random import Random

from aiohttp.test_utils import TestServer
from PIL import Image
from playwright.async_api import Page, async_playwright

from adapters import http
from adapters.cli.embedded_redis import embedded_redis
from adapters.web import DOOR, site
from bot.model.identity import Channel, TableId
from bot.service.bot import Bot
from bot.service.painting import painted
from bot.service.world import World
from bot.store.connection import connect

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SEED, TURNS_IN = 7, 2


def save(name: str, png: bytes) -> None:
    Image.open(io.BytesIO(png)).convert("RGB").quantize(128, dither=Image.Dither.NONE).save(
        FOLDER / name, optimize=True
    )


async def turn(page: Page) -> None:
    for choice in ("[data-key='redeal no']", "button.tap.takes", "button.tap"):
        if tapped := await page.query_selector(choice):
            await tapped.click()
            await page.wait_for_function("tapped => !tapped.isConnected", arg=tapped)
            return


async def play(page: Page, url: str, bot: Bot) -> None:
    await page.goto(url)
    await page.get_by_label("你的名字").fill("阿嬤")
    for label in ("開一桌，找朋友", "加電腦", "加電腦", "加電腦", "發牌"):
        button = await page.get_by_role("button", name=label).element_handle()
        await button.click()
        await page.wait_for_function("tapped => !tapped.isConnected", arg=button)
    for _ in range(TURNS_IN):
        await turn(page)
    await page.wait_for_selector("#toast:empty", state="attached")
    await page.evaluate("scrollTo(0, 0)")
    save("web-table.png", await page.screenshot())
    async for screen in bot.live_tables.follow(TableId(Channel(DOOR.name, page.url.partition("=")[2])), ""):
        subject = screen.panels[-1].picture
        assert subject
        save("chat-table.png", await painted(subject))
        break
    while not await page.query_selector(".result"):
        await turn(page)
    save("web-result.png", await page.screenshot())


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        async with embedded_redis(Path(folder)) as url, connect(url) as redis, async_playwright() as playwright:
            bot = Bot(World(redis, "zh-TW", chance=Random(SEED)), DOOR)
            app = http.application([bot])
            site.add_files(app)
            site.add_tables(app, bot, None)
            async with (
                TestServer(app) as server,
                await playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
            ):
                page = await browser.new_page(
                    viewport={"width": 360, "height": 640}, device_scale_factor=2, reduced_motion="reduce"
                )
                await play(page, str(server.make_url("/")), bot)


if __name__ == "__main__":
    asyncio.run(main())
