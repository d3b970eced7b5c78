"""Checks of this machine: Python, SQLite, the data folder and the database."""

import os
import platform
import shutil
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from cli.doctor.check import Check, failed, passed, skipped
from podjudge.errors import Refusal
from podjudge.runtime.heartbeat import Heartbeat
from podjudge.runtime.settings import Settings
from podjudge.storage.schema import refuse_newer, require_sqlite
from podjudge.words import listed

_LEAST_FREE_BYTES = 500_000_000  # a download, its import and the file that it replaces lie side by side
_RESTORE = "Stop the bot, and run `podjudge restore` with your latest backup. It keeps the damaged file."


def check_python() -> Check:
    """The versions, for bug reports. It never fails, as pip installs Podjudge only where it can run."""
    python = f"{platform.python_implementation()} {platform.python_version()}"
    return passed("python", f"Podjudge {version('podjudge')} on {python}, {platform.platform()}.")


def check_sqlite() -> Check:
    try:
        require_sqlite()
    except Refusal as refusal:
        return failed("sqlite", f"SQLite {sqlite3.sqlite_version} is too old.", str(refusal))
    return passed("sqlite", f"SQLite {sqlite3.sqlite_version}.")


def check_data_folder(settings: Settings) -> Check:
    name, folder = "data folder", settings.data_dir.absolute()
    nearest = _nearest_existing(folder)
    if not nearest.is_dir():
        return failed(name, f"{nearest} is not a folder.", "Set PODJUDGE_DATA_DIR to a folder.")
    needed = [nearest, settings.cache_dir, *folder.glob(f"{settings.database.stem}.*")]
    if barred := [
        path for path in needed if os.access(path, os.F_OK) and not os.access(path, os.R_OK | os.W_OK)
    ]:
        fix = "Let the bot's user (10001 in Docker) write there, or set PODJUDGE_DATA_DIR to another folder."
        return failed(name, f"This user cannot write to {listed(barred)}.", fix)
    return passed(
        name, f"{folder} can be written to." if nearest == folder else f"{folder} will be made at start."
    )


def check_free_space(settings: Settings) -> Check:
    free = shutil.disk_usage(_nearest_existing(settings.data_dir.absolute())).free
    detail = f"{free // 1_000_000:,} MB is free on the data folder's disk."
    if free < _LEAST_FREE_BYTES:
        fix = f"Make at least {_LEAST_FREE_BYTES // 1_000_000} MB free, or move the folder to a larger disk."
        return failed("free space", detail, fix)
    return passed("free space", detail)


def check_database(settings: Settings) -> Check:
    name, path = "database", settings.database
    if not check_sqlite().ok:
        return skipped(name, "SQLite is too old")
    if not os.access(path, os.F_OK):
        return passed(name, "There is none yet. The bot makes it at its first start.")
    if not os.access(path, os.R_OK):
        return skipped(name, "this user cannot read it")
    try:
        with closing(_open_read_only(path)) as db:
            [(schema,)] = db.execute("PRAGMA user_version")
            refuse_newer(path, schema)
            [(verdict,)] = db.execute("PRAGMA quick_check(1)")
    except Refusal as refusal:
        return failed(
            name, str(refusal), "Install the newer release again, or restore a backup from before it."
        )
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            return failed(name, f"Another program has locked {path}.", "Close that program.")
        return failed(name, f"{path} cannot be read: {error}.", _RESTORE)
    if verdict != "ok":
        return failed(name, f"{path} is damaged: {verdict}.", _RESTORE)
    return passed(name, f"It is sound: schema {schema}, {path.stat().st_size / 1e6:,.1f} MB.")


def check_bot(settings: Settings) -> Check:
    """The check of whether the bot is running. One that is stopped is no fault of the installation."""
    if trouble := Heartbeat(settings).trouble():
        return Check("bot", "skip", trouble)
    return passed("bot", "Podjudge is connected and answering.")


def _nearest_existing(path: Path) -> Path:
    return next(each for each in (path, *path.parents) if os.access(each, os.F_OK))


def _open_read_only(path: Path) -> sqlite3.Connection:
    """A connection that changes no file.

    Even a plain reader would make a write-ahead log, or rewrite the index of one that a crash left.
    """
    has_log = all(path.with_name(f"{path.name}-{part}").exists() for part in ("wal", "shm"))
    mode = "mode=ro&readonly_shm=1" if has_log else "immutable=1"
    return sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True, timeout=2)
