"""What stands between a bot and the world, on loopback: an HTTPS front, and a proxy for its own calls."""

import asyncio
import contextlib
import ssl
from types import SimpleNamespace
from urllib.parse import urlsplit

import trustme


async def _copy(reader, writer):
    with contextlib.closing(writer), contextlib.suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()


async def _join(reader, writer, port, first=b""):
    with contextlib.closing(writer), contextlib.suppress(OSError, asyncio.CancelledError):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        far_writer.write(first)
        await asyncio.gather(_copy(reader, far_writer), _copy(far_reader, writer))


@contextlib.asynccontextmanager
async def https_front(folder, port):
    """It leads to that port, and keeps the path. A process trusts it by its `settings`, and a client by `trust`."""
    authority, own, trust = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), ssl.create_default_context()
    authority.issue_cert("127.0.0.1").configure_cert(own)
    authority.configure_trust(trust)
    authority.cert_pem.write_to_path(file := folder / "authority.pem")
    server = await asyncio.start_server(lambda *ends: _join(*ends, port), "127.0.0.1", 0, ssl=own)
    with contextlib.closing(server):
        url = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        yield SimpleNamespace(url=url, trust=trust, settings={"SSL_CERT_FILE": str(file)})


@contextlib.asynccontextmanager
async def forward_proxy():
    """Gives its address, and the ports that it has been asked for."""
    ports = set()

    async def relay(reader, writer):
        method, target, _ = (head := await reader.readuntil(b"\r\n\r\n")).decode().split(" ", 2)
        tunnel = method == "CONNECT"
        ports.add(port := urlsplit(f"//{target}" if tunnel else target).port)
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n" * tunnel)
        await _join(reader, writer, port, b"" if tunnel else head)

    with contextlib.closing(server := await asyncio.start_server(relay, "127.0.0.1", 0)):
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}", ports
