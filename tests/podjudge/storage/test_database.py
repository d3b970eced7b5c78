import asyncio
import shutil
import sqlite3
from contextlib import closing

import aiosqlite
import pytest

from bot import create_bot
from harness.simulated.pod import Pod
from harness.waiting import until
from podjudge.errors import Refusal
from podjudge.runtime.settings import Settings
from podjudge.storage import schema
from podjudge.storage.database import Database, execute_for_each
from tests.support.refusals import raises_refusal
from tests.support.wire import assert_board_is_current


def connected(path=None):
    return closing(sqlite3.connect(path or Settings().database, isolation_level=None))


async def test_while_it_is_locked_only_the_first_of_many_players_waits(world, pod, wire, snapshot):
    """The wait is a second, so that all are told well within Discord's three."""
    second = Pod(world, world.guild.create_text_channel("second"))
    for each in (pod, second):
        await each.start("commander", world.ben, world.cy, world.dee)
    writer, statements = world.services.db._writer, []
    with connected() as other:
        other.execute("BEGIN IMMEDIATE")
        await writer.set_trace_callback(statements.append)

        results = [
            wire.slash("life", user, each.channel, amount=-1)
            for user in (world.ana, world.ben, world.cy, world.dee)
            for each in (pod, second)
        ]
        results += [
            wire.press("End turn"),
            wire.slash("game start", None, world.guild.create_text_channel("third"), format="sparks"),
        ]
        await until(lambda: all(result.acknowledged for result in results))
        await world.env.settle()
        assert not await world.services.db.is_writable()

    for result in results:
        answer = result.followups[0] if result.followups else result.response
        assert answer.content == snapshot(name="refusal")
    assert statements[1] == "PRAGMA busy_timeout = 0"
    assert "40 → 39" in await pod.do("life", amount=-1)
    assert statements[-1] == "PRAGMA busy_timeout = 1000"
    await assert_board_is_current(pod)


async def test_a_lock_that_is_soon_lifted_goes_unnoticed(world, pod, wire):
    await pod.start("commander", world.ben)
    with connected() as other:
        other.execute("BEGIN IMMEDIATE")
        result = wire.slash("life", amount=-1)
        await asyncio.sleep(0.05)
    await world.env.settle()

    assert "40 → 39" in result.response.content


async def test_when_it_fills_up_every_action_is_either_whole_or_refused(world, pod, wire, snapshot):
    pods = [pod, *(Pod(world, world.guild.create_text_channel(f"table-{n}")) for n in range(3))]
    for each in pods:
        await each.start("commander", world.ben)
    [(pages,)] = await world.services.db.all("PRAGMA page_count")
    await world.services.db.write(f"PRAGMA max_page_count = {pages + 3}")

    sent = {each: [wire.slash("life", None, each.channel, amount=-1) for _ in range(6)] for each in pods}
    await world.env.settle()
    await world.restart()

    refusals = {
        result.response.content for results in sent.values() for result in results if result.ephemeral
    }
    assert refusals == snapshot
    for each, results in sent.items():
        assert (await each.seat("Ana"))["life"] == 40 - sum(not result.ephemeral for result in results)


async def test_a_second_bot_in_the_same_process_is_refused_while_the_first_is_on_discord(world, pod):
    second = create_bot()

    with raises_refusal("already_running"):
        await second.setup_hook()

    await second.close()
    await pod.start("sparks", world.ben)


async def refusal_at_start():
    bot = create_bot()
    with pytest.raises(Refusal) as refusal:
        await bot.setup_hook()
    await bot.close()
    return str(refusal.value)


@pytest.fixture
async def played(world, pod):
    """A closed database with a game in it, and its bytes."""
    await pod.start("sparks", world.ben)
    await world.env.bot.close()
    return Settings().database.read_bytes()


@pytest.fixture
def migrations(tmp_path, monkeypatch):
    folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    monkeypatch.setattr(schema, "MIGRATIONS", folder)
    return folder


async def test_a_newer_schema_is_refused(played):
    with connected() as db:
        db.executescript("PRAGMA user_version = 999; PRAGMA wal_checkpoint(TRUNCATE)")
    before = Settings().database.read_bytes()

    assert "was written by a newer Podjudge (schema 999" in await refusal_at_start()
    assert Settings().database.read_bytes() == before


@pytest.mark.parametrize("fault", ["INSERT INTO nowhere VALUES (1)", "DELETE FROM games -- orphans players"])
async def test_a_failed_migration_takes_back_those_before_it_too(played, migrations, fault):
    (migrations / "0998_sound.sql").write_text(
        "ALTER TABLE games ADD COLUMN colour TEXT; DELETE FROM actions;"
    )
    (migrations / "0999_faulty.sql").write_text(fault)

    assert "left as it is" in await refusal_at_start()
    assert Settings().database.read_bytes() == played


async def test_a_migration_can_rebuild_a_table_without_losing_what_refers_to_it(played, migrations):
    (migrations / "0999_rebuild.sql").write_text(
        """CREATE TABLE rebuilt (id INTEGER PRIMARY KEY); INSERT INTO rebuilt SELECT id FROM games;
        DROP TABLE games; ALTER TABLE rebuilt RENAME TO games;"""
    )

    async with Database.open(Settings().database) as db:
        assert len(await db.all("SELECT * FROM players")) == 2
        await db.write("DELETE FROM games")
        assert await db.all("SELECT * FROM players") == []


async def test_a_file_that_is_no_database_is_left_alone(data_dir):
    data_dir.mkdir()
    Settings().database.write_text("shopping list\n" * 100)

    assert "cannot be opened: file is not a database. It was left as it is." in await refusal_at_start()
    assert Settings().database.read_text() == "shopping list\n" * 100


async def test_a_data_folder_that_cannot_be_made(data_dir):
    data_dir.touch()

    assert f"The data folder {data_dir} cannot be written to" in await refusal_at_start()


def is_pruned():
    with connected() as db:
        return not db.execute("SELECT 1 FROM unpruned").fetchall()


async def test_a_final_game_gives_up_its_old_states_and_keeps_its_log_and_export(world, pod, wire):
    await pod.start("commander", world.ben)
    for _ in range(100):
        wire.slash("life", amount=1)
    await world.env.settle()
    await pod.do("undo")
    await pod.do("eliminate", player="Ben")
    export, log = await pod.export(), (await pod.run("game log")).response.content
    elsewhere = [Pod(world, world.guild.create_text_channel(f"table-{n}")) for n in range(2)]

    async def kept():
        [(states, used)] = await world.services.db.all(
            """SELECT count(state),
                (SELECT page_count - freelist_count FROM pragma_page_count, pragma_freelist_count)
            FROM actions WHERE game_id = 1"""
        )
        return states, used

    await world.env.advance_time(14 * 60)
    await elsewhere[0].start("sparks")
    states, pages = await kept()
    assert states == 102

    await world.env.advance_time(17 * 60)
    await elsewhere[1].start("sparks")
    await world.restart()
    await until(is_pruned)

    assert (await kept())[0] == 1
    assert (await kept())[1] <= pages - 25, "the room that they took can be used again"
    assert await pod.export() == export
    assert (await pod.run("game log")).response.content == log
    assert "final" in (await pod.refused("undo")).response.content


async def test_pruning_lets_actions_pass_between_its_steps_and_goes_on_after_a_restart(
    world, pod, wire, monkeypatch
):
    monkeypatch.setattr("podjudge.storage.pruning._ACTIONS_IN_A_STEP", 1)
    await pod.start("commander", world.ben)
    for _ in range(100):
        wire.slash("life", amount=1)
    await world.env.settle()
    await pod.do("eliminate", player="Ben")
    await world.env.advance_time(31 * 60)
    export, states = await pod.export(), "SELECT count(state) FROM actions WHERE game_id = 1"

    opening = wire.slash("game start", None, world.guild.create_text_channel("next"), format="sparks")
    while not opening.acknowledged:  # noqa: ASYNC110 (a coarser wait would let the pruning finish)
        await asyncio.sleep(0)
    await world.services.db.write("UPDATE servers SET forgotten = 0")  # any write that waits its turn
    await world.env.bot.close()
    with connected() as db:
        assert db.execute(states).fetchone()[0] > 1

    await world.restart()
    await until(is_pruned)

    assert (await world.services.db.one(states))[0] == 1
    assert await pod.export() == export


async def test_a_cursor_that_is_collected_late_cannot_reset_a_running_statement(tmp_path, monkeypatch):
    kept, executemany = [], aiosqlite.Connection.executemany

    async def keeping(db, sql, rows):
        kept.append(await executemany(db, sql, rows))
        return kept[-1]

    monkeypatch.setattr(aiosqlite.Connection, "executemany", keeping)
    async with Database.open(tmp_path / "podjudge.db") as database, database.transaction() as db:
        await db.execute("CREATE TABLE numbers (n)")
        await execute_for_each(db, "INSERT INTO numbers VALUES (?)", [[1], [2]])

        with pytest.raises(sqlite3.ProgrammingError, match="closed cursor"):
            await kept[0].fetchall()
        assert len(await db.execute_fetchall("SELECT * FROM numbers")) == 2
