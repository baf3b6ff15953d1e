"""People at the page, in Chromium at a phone's size."""

import contextlib
import json
import shutil
from pathlib import Path
from urllib.parse import quote, urlsplit

from aiohttp.test_utils import TestServer
from playwright.async_api import async_playwright, expect

from adapters import http
from adapters.web import DOOR, SHEET, site
from bot.model.identity import Channel
from bot.service.bot import Bot
from tests.platforms.line import LIFF_ID

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]

expect.set_options(timeout=30_000)


@contextlib.asynccontextmanager
async def chromium():
    """The machine's own, or else the one that Playwright has installed."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=program, args=_QUIET) as browser,
    ):
        yield browser


@contextlib.asynccontextmanager
async def web_with_bot(world):
    bot = Bot(world, DOOR)
    app = http.application([bot])
    site.add_files(app)
    site.add_tables(app, bot, None)
    async with TestServer(app) as server:
        yield str(server.make_url("/"))


class Phone:
    """`received` is every message that came over its sockets."""

    def __init__(self, page):
        self.page, self.received, self.errors = page, [], []
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda text: self.received.append(json.loads(text)))
        )

    @classmethod
    async def of(cls, browser, **options):
        context = await browser.new_context(**PHONE | {"reduced_motion": "reduce"} | options)
        return cls(await context.new_page())

    @property
    def channel(self):
        return Channel("web", urlsplit(self.page.url).query.removeprefix("t="))

    @property
    def title(self):
        return self.page.get_by_role("heading", level=1)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def arrive(self, url, name, button):
        await self.page.goto(url)
        await self.page.get_by_label("你的名字").fill(name)
        await self.button(button).tap()

    async def open_sheet(self, person, button, may_send=True):
        """As the LINE app does when a LIFF link is tapped."""
        line = person.line

        async def app(call, given):
            if call == "init":
                assert given == LIFF_ID
                return {"idToken": line.id_token(person)}
            for message in given if may_send else ():
                await person.say(message["text"])
            return may_send

        link = urlsplit(button.action["uri"])
        assert (link.netloc, link.path) == ("liff.line.me", f"/{LIFF_ID}")
        await self.page.expose_function("line", app)
        await self.page.route("https://**", lambda route: route.abort())
        sdk = Path(__file__).with_name("liff.js")
        await self.page.route("https://static.line-scdn.net/liff/edge/2/sdk.js", lambda route: route.fulfill(path=sdk))
        await self.page.goto(
            f"{line.webhook.with_path(SHEET)}?liff.state={quote(f'?{link.query}')}", wait_until="commit"
        )

    async def act(self):
        """Does what the page asks for, if anything, and waits until it has been answered."""
        page = self.page
        offered = page.locator("button.tap.takes[aria-disabled=false]")
        for choice in (self.button("不用重發"), offered, page.locator("button.tap[aria-disabled=false]")):
            if await choice.count():
                tapped = await choice.first.element_handle()
                await tapped.tap()
                await page.wait_for_function("tapped => !tapped.isConnected", arg=tapped)
                return True
        return False

    async def fits(self):
        return await self.page.evaluate("document.documentElement.scrollWidth <= 360")
