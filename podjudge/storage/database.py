"""`podjudge.db`: opening it, migrating it, and reading and writing it durably."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Self

import aiosqlite

from podjudge.errors import Refusal

log = logging.getLogger(__name__)

MIGRATIONS = Path(__file__).parents[2] / "migrations"
# Short enough to tell the player within Discord's three seconds.
_BUSY_SECONDS = 1.0

Parameters = Sequence[object] | Mapping[str, object]


class Database:
    """One connection writes and another reads, so that no reader sees half a transaction."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._reader = reader
        self._writing = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator[Self]:
        async with AsyncExitStack() as stack:
            try:
                writer = await stack.enter_async_context(_connect(path))
                await _migrate(writer, path)
                reader = await stack.enter_async_context(_connect(path))
            except sqlite3.DatabaseError as error:
                raise Refusal(f"{path} cannot be opened: {error}. It was left as it is.") from error
            yield cls(writer, reader)

    async def all(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        with _refusing_on_trouble():
            return list(await self._reader.execute_fetchall(sql, parameters))

    async def one(self, sql: str, parameters: Parameters = ()) -> sqlite3.Row | None:
        return next(iter(await self.all(sql, parameters)), None)

    async def write(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        """Commit one statement, and give what it is `RETURNING`."""
        async with self._writing:
            with _refusing_on_trouble():
                return list(await self._writer.execute_fetchall(sql, parameters))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        """Commit several statements, or none."""
        async with self._writing:
            with _refusing_on_trouble():
                try:
                    await self._writer.execute("BEGIN IMMEDIATE")
                    yield self._writer
                    await self._writer.commit()
                except BaseException:
                    await self._writer.rollback()
                    raise


@asynccontextmanager
async def _connect(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    async with aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_SECONDS) as connection:
        connection.row_factory = sqlite3.Row
        # secure_delete: what /forget-me removes must not linger in free pages.
        await connection.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
        )
        yield connection


async def _migrate(connection: aiosqlite.Connection, path: Path) -> None:
    migrations = {int(file.name[:4]): file for file in MIGRATIONS.glob("*.sql")}
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    if version > max(migrations):
        raise Refusal(
            f"{path} was written by a newer Podjudge (schema {version}; this one knows {max(migrations)}). "
            "Upgrade Podjudge. The file was left as it is."
        )
    await connection.execute_fetchall("PRAGMA journal_mode = WAL")
    for number in sorted(number for number in migrations if number > version):
        script = migrations[number].read_text(encoding="utf-8")
        await connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")


@contextmanager
def _refusing_on_trouble() -> Iterator[None]:
    """Turn a locked or full database into an answer for the player. A mistake in SQL stays an error."""
    try:
        yield
    except sqlite3.OperationalError as error:
        match error.sqlite_errorcode & 0xFF:
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                advice = "The database is busy. Try again in a moment."
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR | sqlite3.SQLITE_READONLY:
                advice = "The bot's disk is full or cannot be written. Tell whoever hosts it, then try again."
            case _:
                raise
        log.warning("The database refused a statement: %s", error)
        raise Refusal(f"Nothing was recorded. {advice}") from error
