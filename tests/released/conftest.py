from tests.e2e.conftest import pod as pod
from tests.e2e.conftest import simcord_bot as simcord_bot
from tests.e2e.conftest import world as world
