"""`podjudge run` as a real process, against a Discord on loopback."""

import asyncio
import os
import random
import signal
import sqlite3
import sys
import time
from contextlib import closing

import pytest
from discord import Permissions

from cogs.hosting.serving import login_delay
from harness.loopback.discord import TOKEN, is_private
from harness.loopback.killing import Trial
from harness.paths import ROOT
from harness.waiting import until
from podjudge.runtime.heartbeat import Heartbeat
from podjudge.runtime.settings import Settings

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's signals and limits")


async def start(discord, channel=1):
    await discord.ask(channel, "game start", format="commander", players="Ben", keep_order=True)


async def anas_life(discord, channel=1):
    return (await discord.export(channel))["seats"][0]["life"]


async def test_the_invite_link_asks_for_what_the_manual_lists(host):
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8").partition("## Permissions")[2]
    cells = [row.split("|")[1] for row in manual.partition("\n## ")[0].splitlines() if row.startswith("| ")]
    listed = [name.strip().lower().replace(" ", "_") for cell in cells[1:] for name in cell.split(",")]

    async with host.running() as bot:
        await until(lambda: "Invite" in bot.output())

    assert {"view_channel", "connect"} <= set(listed)
    assert f"permissions={Permissions(**dict.fromkeys(listed, True)).value}" in bot.output()


async def test_sigkill_loses_nothing_that_was_acknowledged(host):
    trial = Trial(host, random.Random(8))

    for _ in range(4):
        await trial.kill_once()

    assert trial.acknowledged


async def test_sigterm_finishes_what_is_in_flight_and_turns_the_rest_away(host, discord, snapshot):
    async with host.running() as bot:
        await start(discord)
        discord.flowing.clear()
        in_flight = [await discord.slash(1, "life", amount=-1) for _ in range(3)]
        await until(lambda: all(exchange.acknowledged_after for exchange in in_flight))
        bot.process.terminate()
        await until(lambda: "Closing" in bot.output())
        late = await discord.slash(1, "life", amount=-10)
        await until(lambda: late.acknowledged_after)
        discord.flowing.set()

        assert await bot.ended() == 0

    assert all("loses 1 life" in exchange.answer.result()["content"] for exchange in in_flight)
    assert late.answer.result()["content"] == snapshot
    assert "Ana · 37" in discord.boards[1]["embeds"][0]["description"]
    assert not any(word in bot.output() for word in ("ERROR", "WARNING", "Traceback")), bot.output()
    assert not any(log.stat().st_size for log in host.data_dir.glob("podjudge.db-wal"))


async def test_sigterm_does_not_wait_for_ever_on_discord(host, discord):
    async with host.running(prelude="import bot; bot._CLOSING_SECONDS = 0.2") as bot:
        await start(discord)
        discord.flowing.clear()
        stuck = await discord.slash(1, "life", amount=-1)
        await until(lambda: stuck.acknowledged_after)
        bot.process.terminate()

        assert await bot.ended() == 0

    assert "Traceback" not in bot.output()


async def test_a_second_bot_is_refused_and_the_first_plays_on(host, discord):
    async with host.running():
        await start(discord)

        status, output = await host.podjudge("run")

        assert status == 1
        assert output == (
            f"Another Podjudge is already running on {host.data_dir}. "
            "Stop it first, or give this one its own PODJUDGE_DATA_DIR.\n"
        )
        assert len(discord.identified) == 1
        assert await anas_life(discord) == 40


async def test_a_full_disk_refuses_everyone_and_play_goes_on_once_there_is_room(host, discord, snapshot):
    import resource

    heartbeat = Heartbeat(Settings())
    async with host.running() as bot:
        await start(discord)
        await anas_life(discord)
        await until(lambda: not heartbeat.trouble())
        room = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
        written = host.database.with_name("podjudge.db-wal").stat().st_size
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (written + 100, room[1]))

        starting = discord.ask(2, "game start", format="sparks")
        for answer in await asyncio.gather(starting, *(discord.ask(1, "life", amount=-1) for _ in range(4))):
            assert is_private(answer)
            assert answer["content"] == snapshot(name="refusal")
        assert await anas_life(discord) == 40
        await until(heartbeat.trouble)

        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, room)
        await until(lambda: not heartbeat.trouble())
        assert "40 → 37" in (await discord.ask(1, "life", amount=-3))["content"]

    assert bot.output().count("The database is refusing writes") == 1
    with closing(sqlite3.connect(host.database)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.mark.parametrize(
    ("token", "message"),
    [
        ("", "DISCORD_TOKEN is not set. To get one:"),
        ("stale.token", "Discord refused DISCORD_TOKEN."),
        ("two\nlines", "Discord refused DISCORD_TOKEN."),
    ],
)
async def test_a_missing_or_wrong_token_gets_one_message(host, token, message):
    status, output = await host.podjudge("run", DISCORD_TOKEN=token)

    assert status == 1
    assert output.startswith(message)
    assert "Traceback" not in output
    assert not host.data_dir.exists()


async def test_a_token_that_is_reset_while_the_bot_runs_gets_the_same_message(host, discord):
    # Quotes, as `docker run --env-file` leaves them, are no part of the token.
    async with host.running(DISCORD_TOKEN=f'"{TOKEN}"') as bot:
        await discord.socket.close(code=4004)

        assert await bot.ended() == 1

    assert bot.output().splitlines()[-1].startswith("Discord refused DISCORD_TOKEN.")
    assert "Traceback" not in bot.output()


async def test_a_bot_that_has_used_most_of_its_logins_waits(host, discord):
    discord.logins["remaining"] = 149

    async with host.spawned("run") as bot:
        await until(lambda: "Only 149 of today's 1000 Discord logins are left" in bot.output())
        bot.process.terminate()

        assert await bot.ended() == 0

    assert "waits 864 seconds" in bot.output()
    assert discord.identified == []


@pytest.mark.parametrize("shards", [1, 3, 16])
def test_a_day_of_crashing_at_once_never_uses_up_the_logins(shards):
    remaining, day = 1000, 86_400.0
    while (day := day - 1 - login_delay(1000, remaining, day, shards)) > 0:
        remaining -= shards

    assert 50 <= remaining < 100
    assert login_delay(1000, 901, 86_400, shards) == 0


async def test_the_shard_count_is_discords_advice_unless_it_is_set(host, discord):
    discord.advised_shards = 3
    async with host.running():
        pass
    async with host.running(PODJUDGE_SHARD_COUNT="2"):
        pass

    assert discord.identified == [[0, 3], [0, 2]]


async def test_health_tells_a_live_bot_from_a_stuck_or_disconnected_one(host, discord, snapshot):
    heartbeat = Heartbeat(Settings())
    assert (await host.podjudge("health"))[0] == 1
    async with host.running() as bot:
        await until(lambda: not heartbeat.trouble())
        assert await host.podjudge("health") == (0, snapshot)

        bot.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(0.1)
        os.utime(host.data_dir / "heartbeat", (time.time() - 31,) * 2)
        status, output = await host.podjudge("health")
        assert (status, output[:31]) == (1, "Podjudge is stuck or was killed")

        bot.process.send_signal(signal.SIGCONT)
        await until(lambda: not heartbeat.trouble())
        discord.accepting = False
        await discord.socket.close(code=4000)
        await until(heartbeat.trouble)
        assert heartbeat.trouble() == snapshot
        assert bot.process.returncode is None


_FAULTY_JUDGE = """
import asyncio, os
from podjudge.decks import readers
from podjudge.game import life

def quoting(*given, **options):
    try:
        {}[repr(given)]
    except KeyError as error:
        raise ValueError(f"cannot read {given}") from error

async def leaking(token):
    raise OSError(f"cannot send {token} to /api/webhooks/100/token-77/messages/@original")

def change_life(*given):
    asyncio.ensure_future(leaking(os.environ["DISCORD_TOKEN"].strip('"')))
    asyncio.ensure_future(asyncio.to_thread(quoting, "Secret " + "Tech"))

readers.text_of, life.ChangeLife.apply = quoting, change_life
"""


async def test_the_log_holds_no_token_and_no_decklist_even_in_a_traceback(host, discord, snapshot):
    async with host.running(prelude=_FAULTY_JUDGE, DISCORD_TOKEN=f'"{TOKEN}"') as bot:
        await start(discord)
        answer = await discord.ask(1, "validate", decklist=b"1 Secret Tech\n99 Island")
        await discord.ask(1, "life", amount=1)
        await until(lambda: bot.output().count("never retrieved") == 2)

    log = bot.output()
    assert answer["content"] == snapshot
    assert "An interaction failed" in log
    assert "in quoting\nValueError: [withheld" in log
    assert "OSError: cannot send [token] to /api/webhooks/100/[token]/messages/@original" in log
    assert not any(secret in log for secret in (TOKEN, "token-77", "Secret Tech", "Island"))
