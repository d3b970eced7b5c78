"""The check that this machine trusts Discord's certificate."""

import asyncio
import ssl

from yarl import URL

from cli.doctor.check import OFFLINE, Check, failed, may_contact, passed, skipped
from podjudge.runtime.certificates import CERTIFICATE_REMEDY, system_trust
from podjudge.runtime.settings import Settings

_NAME = "certificates"
_PATIENCE_SECONDS = 10


async def check_certificates(settings: Settings) -> Check:
    """Check by a real handshake, since the stores of macOS and Windows cannot be listed."""
    url = URL(settings.discord_url)
    if not may_contact(settings.discord_url, settings):
        return skipped(_NAME, OFFLINE)
    if url.scheme != "https":
        return skipped(_NAME, "PODJUDGE_DISCORD_URL is not an https address")
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            _, connection = await asyncio.open_connection(url.host, url.port, ssl=system_trust())
    except ssl.SSLCertVerificationError as error:
        detail = f"The certificate of {url.host} is not trusted: {error.verify_message}."
        return failed(_NAME, detail, CERTIFICATE_REMEDY)
    except OSError:
        return skipped(_NAME, f"{url.host} did not answer")
    connection.transport.abort()
    return passed(_NAME, f"The system's store trusts the certificate of {url.host}.")
