"""How much of the page one address may have."""

import contextlib
import ipaddress
from collections import Counter
from collections.abc import Iterator

from aiohttp import web

from adapters.web.admission import TurnedAway
from bot.runtime.rate_limits import Allowance
from bot.service.bot import Bot

MOST_SOCKETS = 100  # a family, a class, or many phones behind one carrier's address
TABLES_AN_HOUR = 60


class Crowd:
    def __init__(self, bot: Bot) -> None:
        self._metrics = bot.metrics
        self._sockets = Counter[str]()
        self._tables = Allowance(TABLES_AN_HOUR, 3600, bot.clock)

    @contextlib.contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self._sockets[address] >= MOST_SOCKETS:
            raise TurnedAway("too-many-sockets")
        self._sockets[address] += 1
        try:
            with self._metrics.sockets.track_inprogress():
                yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    def new_table(self, address: str) -> None:
        if not self._tables.spend(address):
            raise TurnedAway("too-many-tables")


def address_of(request: web.Request) -> str:
    """Behind a proxy on a private network, it is the address that the proxy saw. An IPv6 home has a whole /64."""
    try:
        address = ipaddress.ip_address(request.remote or "")
        if address.is_private and (forwarded := request.headers.getall("X-Forwarded-For", None)):
            address = ipaddress.ip_address(forwarded[-1].rpartition(",")[2].strip())
    except ValueError:
        return request.remote or ""
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
    return str(address)
