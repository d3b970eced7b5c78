"""What ordinary hosts do: Windows, an old SQLite, no onnxruntime, an application with Activities."""

import sqlite3
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from cli.app import app
from podjudge.cards.library import CardLibrary
from podjudge.cards.sources import CARDS
from podjudge.errors import Refusal
from podjudge.rules.downloads import MODEL
from podjudge.runtime.settings import Settings
from podjudge.storage.database import Database
from podjudge.sync.refresher import Schedule
from podjudge.sync.update import live_contents, update
from tests.podjudge.sync.scryfall import idols
from tests.support.cards import install_cards, write_rows


def podjudge(*arguments):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    return result.exit_code, result.output


def test_a_utf_16_env_file_is_named_as_the_cause(tmp_path, snapshot):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=abc\r\n", encoding="utf-16")

    status, output = podjudge("health")

    assert status == 2
    assert output == snapshot


def test_an_env_file_may_begin_with_a_byte_order_mark(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=abc\r\n", encoding="utf-8-sig")

    assert Settings().token == "abc"


async def test_a_cache_is_refreshed_where_an_open_file_cannot_be_replaced(data_dir, tmp_path, monkeypatch):
    install_cards(data_dir, *idols(10))
    library, replace = CardLibrary(Settings()), Path.replace
    in_use = CARDS.path(Settings())

    def as_on_windows(built, target):
        nonlocal in_use
        if target == in_use:
            raise PermissionError(13, "Access is denied")
        in_use = replace(built, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    for count in (11, 12):
        assert not library.current.find(f"Idol {count - 1}")
        write_rows(tmp_path / "cards.jsonl", idols(count))

        await update(CARDS, Settings(), tmp_path / "cards.jsonl")

        assert library.current.find(f"Idol {count - 1}")
        assert live_contents(CARDS, Settings()).size == count
    assert [file.name for file in (data_dir / "cache").glob("cards*")] == ["cards.db"]


async def test_an_old_sqlite_is_named_in_one_line(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")

    with pytest.raises(Refusal, match=r"needs SQLite 3\.37 or later, and this Python has 3\.34\.1"):
        await Database.open(tmp_path / "podjudge.db").__aenter__()

    assert list(tmp_path.iterdir()) == []


async def test_without_onnxruntime_the_model_is_not_downloaded(monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    monkeypatch.setattr("podjudge.sync.refresher.update", lambda *_: pytest.fail("it was downloaded"))

    await Schedule(Settings(), [MODEL]).run_due()

    assert not caplog.records


def test_without_onnxruntime_the_terminal_says_so_and_searches_by_words(
    data_dir, monkeypatch, caplog, snapshot
):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    (data_dir / "cache").mkdir(parents=True)
    MODEL.path(Settings()).write_bytes(b"brought from another machine")

    assert podjudge("sync", "model") == (1, snapshot)
    assert "sparks.bolas" in podjudge("rule", "bolas")[1]
    assert not caplog.records
