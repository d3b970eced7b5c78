import asyncio
import shutil
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from bot import create_bot
from cli.app import app
from podjudge.runtime.settings import Settings
from podjudge.storage import schema


def podjudge(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    return result.exit_code, result.output


async def test_a_backup_taken_in_mid_play_restores_and_plays_on(world, pod, wire, tmp_path, snapshot):
    await pod.start("commander", world.ben)
    await pod.do("life", amount=-5)
    backing_up = asyncio.create_task(asyncio.to_thread(podjudge, "backup", "copy.db"))
    gains = 0
    while not backing_up.done() or gains < 5:
        assert "gains 1" in await pod.do("life", amount=1)
        gains += 1
    assert await backing_up == (0, snapshot)
    await pod.do("life", amount=1000)
    assert "Another Podjudge is already running" in podjudge("restore", "copy.db")[1]
    # What a killed bot leaves: a log full of later changes, which must not be replayed into the backup.
    left = shutil.copytree(Settings().data_dir, tmp_path / "left")
    await world.env.bot.close()
    shutil.copytree(left, Settings().data_dir, dirs_exist_ok=True)

    assert podjudge("restore", "copy.db")[0] == 0
    await world.env.restart_bot(create_bot())

    export = await pod.export()
    assert export["seats"][0]["life"] == 35 + len(export["log"]) - 2 <= 35 + gains
    await pod.press("End turn")
    assert (await pod.export())["active"] == "Ben"
    [replaced] = Settings().data_dir.glob("replaced-*/podjudge.db")
    with closing(sqlite3.connect(replaced)) as db:
        assert db.execute("SELECT count(*) FROM actions").fetchone() == (3 + gains,)


async def test_after_a_restore_a_board_that_had_moved_shows_the_restored_game(world, pod):
    await pod.start("commander", world.ben)
    podjudge("backup", "copy.db")
    await pod.do("life", amount=-7)
    await pod.do("turn next")
    moved = pod.board.id
    await world.env.bot.close()

    podjudge("restore", "copy.db")
    await world.env.restart_bot(create_bot())

    assert [(board.id, board.embeds[0].title) for board in pod.boards] == [(moved, "Turn 1 · Ana")]


async def test_a_folder_gets_a_dated_private_file_and_nothing_else(world, tmp_path):
    (folder := tmp_path / "backups").mkdir()

    assert podjudge("backup", folder)[0] == 0

    [file] = folder.iterdir()
    assert file.match("podjudge-2???????-??????.db")
    assert file.stat().st_mode & 0o777 == 0o600


async def test_it_clobbers_nothing_by_accident(world, pod, tmp_path, data_dir):
    await pod.start("sparks")
    (notes := tmp_path / "notes.txt").write_text("mine")
    (link := tmp_path / "link.db").symlink_to(data_dir / "podjudge.db")
    assert podjudge("backup", "copy.db")[0] == 0

    for arguments, why in [
        (["copy.db"], "already exists"),
        ([notes, "--force"], "is not an earlier backup"),
        ([data_dir / "podjudge.db", "--force"], "belongs to the live database"),
        ([data_dir / "podjudge.db-wal", "--force"], "belongs to the live database"),
        ([link, "--force"], "belongs to the live database"),
        (["missing/"], "There is no folder missing"),
    ]:
        status, output = podjudge("backup", *arguments)
        assert status == 1
        assert why in output

    assert notes.read_text() == "mine"
    assert podjudge("backup", "copy.db", "--force")[0] == 0
    await pod.do("life", amount=1)


def test_with_no_database_it_makes_none(data_dir, tmp_path):
    status, output = podjudge("backup", "copy.db")

    assert (status, output[:20]) == (1, "There is no database")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda good: b"", "it is not a Podjudge database"),
        (lambda good: b"1 Sol Ring\n" * 99, "file is not a database"),
        (lambda good: good[: len(good) // 2], "malformed"),
        (lambda good: good[:60] + (999).to_bytes(4) + good[64:], "written by a newer Podjudge"),
    ],
)
async def test_a_bad_backup_is_not_restored(world, pod, tmp_path, data_dir, spoil, why):
    await pod.start("sparks")
    await world.env.bot.close()
    podjudge("backup", backup := tmp_path / "copy.db")
    backup.write_bytes(spoil(backup.read_bytes()))
    before = (data_dir / "podjudge.db").read_bytes()

    status, output = podjudge("restore", backup)

    assert status == 1
    assert why in output
    assert (data_dir / "podjudge.db").read_bytes() == before
    assert not [each for each in data_dir.iterdir() if each.is_dir()]


def counted_tables(path):
    with closing(sqlite3.connect(path)) as db:
        return dict(db.execute("SELECT name, seq FROM sqlite_sequence"))


async def test_on_a_new_machine_a_lost_games_button_does_not_reach_a_new_game(world, pod, data_dir, snapshot):
    podjudge("backup", "copy.db")
    await pod.start("commander", world.ben)
    lost_board = pod.board
    await world.env.bot.close()
    shutil.rmtree(data_dir)
    podjudge("restore", "copy.db")
    await world.env.restart_bot(create_bot())
    await pod.start("commander", world.ben)

    answer = await pod.press("End turn", on=lost_board)

    assert answer.ephemeral
    assert answer.response.content == snapshot
    assert (await pod.export())["active"] == "Ana"


async def test_no_table_gives_an_id_again_though_the_backup_is_older_than_the_table(
    world, data_dir, tmp_path, monkeypatch
):
    await world.env.bot.close()
    podjudge("backup", "copy.db")
    monkeypatch.setattr(schema, "MIGRATIONS", shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations"))
    (schema.MIGRATIONS / "0999_later.sql").write_text(
        "CREATE TABLE later (id INTEGER PRIMARY KEY AUTOINCREMENT)"
    )

    podjudge("restore", "copy.db")
    first = counted_tables(data_dir / "podjudge.db")
    await asyncio.sleep(0.03)
    podjudge("restore", "copy.db")
    second = counted_tables(data_dir / "podjudge.db")

    assert {"games", "saved_decks", "deck_drafts", "rulings", "reservations", "later"} <= first.keys()
    assert all(second[table] > first[table] > 10**6 for table in first)


async def test_a_backup_can_be_piped_in(world, pod, tmp_path, data_dir, snapshot):
    await pod.start("sparks")
    await world.env.bot.close()
    podjudge("backup", "copy.db")
    shutil.rmtree(data_dir)

    result = CliRunner().invoke(app, ["restore", "-"], input=(tmp_path / "copy.db").read_bytes())

    assert result.output == snapshot
    assert not [each for each in data_dir.iterdir() if each.is_dir()]
    await world.env.restart_bot(create_bot())
    assert (await pod.export())["format"] == "sparks"
