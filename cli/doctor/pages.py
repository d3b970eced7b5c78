"""The check that the pages' public address leads to this installation, WebSocket included.

A running bot answers for itself. While there is none, the check listens on the bot's port in its place.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import msgspec
from aiohttp import web
from yarl import URL

from cli.doctor.check import OFFLINE, Check, failed, may_contact, passed, skipped
from podjudge.runtime.certificates import system_trust
from podjudge.runtime.heartbeat import Heartbeat
from podjudge.runtime.settings import Settings
from web.probe import PROBE_PATH, PROBE_SOCKET_PATH, Probe, recorded_id

_NAME = "web address"
_PATIENCE_SECONDS = 8
_RESTART = "Restart the bot. Under Docker Compose, that is `docker compose up -d`."


class _Answer(msgspec.Struct):
    id: str
    address: str


class _Fault(Exception):
    """A fault on the way to the pages. Its arguments are what is wrong, and the remedy."""


async def check_pages(settings: Settings) -> Check:
    address, bot_id = settings.web_url, recorded_id(settings)
    if not address:
        return skipped(_NAME, "the pages are off. PODJUDGE_WEB_URL turns them on, as docs/hosting.md shows")
    if not may_contact(address, settings):
        return skipped(_NAME, OFFLINE)
    if bot_id is None and not Heartbeat(settings).trouble():
        return failed(_NAME, "The bot was started with its pages off.", _RESTART)
    try:
        await _follow_standing_in(settings, bot_id)
    except _Fault as fault:
        return failed(_NAME, *fault.args)
    return passed(_NAME, f"{address} leads to this installation, WebSocket included.")


async def _follow_standing_in(settings: Settings, bot_id: str | None) -> None:
    """Follow the public address, listening on the bot's port if no bot does.

    The port shows whether a bot is there. The heartbeat would not: it starts late, and outlives a crash.
    """
    probe = Probe(settings)
    async with _listening(probe, settings) as obstacle:
        try:
            await _follow(settings, {probe.id, bot_id})
        except _Fault:
            if obstacle is None or (bot_id and await _id_on_port(settings) == bot_id):
                raise
            detail = f"The pages cannot listen on {settings.web_host}, port {settings.web_port}: {obstacle}."
            fix = "Stop the program that has the port, or change PODJUDGE_WEB_HOST or PODJUDGE_WEB_PORT."
            raise _Fault(detail, fix) from None


@asynccontextmanager
async def _listening(probe: Probe, settings: Settings) -> AsyncIterator[str | None]:
    """Serve the probe on the bot's port. Gives the reason if that cannot be done."""
    app = web.Application()
    app.add_routes(probe.routes())
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        obstacle = None
        try:
            await web.TCPSite(runner, settings.web_host, settings.web_port).start()
        except OSError as error:
            obstacle = error.strerror or str(error)
        yield obstacle
    finally:
        await runner.cleanup()


async def _follow(settings: Settings, own_ids: set[str | None]) -> None:
    address = settings.web_url
    fix = (
        f"Start your tunnel or proxy, and point it at port {settings.web_port} of this machine. For a domain "
        "of your own, also check its DNS record, and that ports 80 and 443 are open."
    )
    answer = await _ask(address, fix)
    if answer.id not in own_ids:
        raise _Fault(f"{address} leads to another Podjudge, which has a different data folder.", fix)
    if answer.address != address:
        raise _Fault(f"The running bot still gives out links to {answer.address}.", _RESTART)
    if await _id_by_socket(address) != answer.id:
        fix = "Let the proxy carry WebSockets. With nginx, pass on the Upgrade and Connection headers."
        raise _Fault(f"{address} serves the pages but not their WebSocket, so no game would show.", fix)


async def _ask(address: str, fix: str) -> _Answer:
    try:
        async with (
            _session() as session,
            session.get(address + PROBE_PATH, allow_redirects=False) as response,
        ):
            if response.status != 200:
                raise _Fault(f"{address} answered {response.status}, which is not Podjudge's answer.", fix)
            return msgspec.json.decode(await response.read(), type=_Answer)
    except aiohttp.ClientConnectorCertificateError as error:
        fix = "Check that the domain points at this machine, and look in the proxy's log for the reason."
        raise _Fault(
            f"The certificate of {address} is not trusted ({error.certificate_error}).", fix
        ) from None
    except TimeoutError:
        raise _Fault(f"{address} did not answer in {_PATIENCE_SECONDS} seconds.", fix) from None
    except aiohttp.ClientError as error:
        raise _Fault(f"{address} could not be reached ({error}).", fix) from None
    except msgspec.DecodeError:
        raise _Fault(f"{address} leads to something other than Podjudge.", fix) from None


async def _id_by_socket(address: str) -> str | None:
    try:
        async with (
            _session() as session,
            session.ws_connect(address + PROBE_SOCKET_PATH, origin=address) as socket,
        ):
            message = await socket.receive(_PATIENCE_SECONDS)
    except (aiohttp.ClientError, TimeoutError):
        return None
    return str(message.data)


async def _id_on_port(settings: Settings) -> str | None:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.web_host, settings.web_host)
    try:
        return (await _ask(str(URL.build(scheme="http", host=host, port=settings.web_port)), "")).id
    except _Fault:
        return None


def _session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(ssl=system_trust()), timeout=aiohttp.ClientTimeout(_PATIENCE_SECONDS)
    )
