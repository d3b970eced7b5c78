import pytest

from tests.e2e.conftest import *  # noqa: F403
from tests.hosting.loopback import Discord
from tests.hosting.process import Host
from tests.hosting.wire import Wire


@pytest.fixture
async def discord():
    async with Discord().serving() as loopback:
        yield loopback


@pytest.fixture
def host(discord, data_dir):
    return Host(discord, data_dir)


@pytest.fixture
def wire(pod, monkeypatch):
    monkeypatch.setattr("cogs.ui.replies._RETRY_SECONDS", 0)
    return Wire(pod, monkeypatch)
