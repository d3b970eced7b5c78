import pytest

from bot import create_bot
from tests.e2e.discord_limits import check_requests
from tests.e2e.pod import Pod
from tests.e2e.world import World


@pytest.fixture
def simcord_bot(data_dir):
    return create_bot()


@pytest.fixture
async def world(simcord_env):
    """The real bot on a simulated server. List fixtures that fill the data folder before this one."""
    world = World(simcord_env)
    simcord_env.settle_timeout = 60  # so that a busy machine fails nothing
    await simcord_env.settle()
    yield world
    # simcord never closes the bot, and an open database would hang the exit.
    await simcord_env.bot.close()
    check_requests(simcord_env)


@pytest.fixture
def pod(world):
    return Pod(world)
