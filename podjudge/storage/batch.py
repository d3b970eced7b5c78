"""Writes that are waiting at the same moment share one commit, and so one wait for the disk."""

import asyncio
import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

Parameters = Sequence[object] | Mapping[str, object]
Rows = list[sqlite3.Row]


@dataclass(frozen=True)
class Write:
    sql: str
    parameters: Parameters
    committed: asyncio.Future[Rows] = field(default_factory=asyncio.Future)

    def settle(self, result: Rows | Exception) -> None:
        if self.committed.cancelled():
            return
        if isinstance(result, Exception):
            self.committed.set_exception(result)
        else:
            self.committed.set_result(result)


def commit_together(connection: sqlite3.Connection, batch: Sequence[Write]) -> list[Rows | Exception]:
    """On the connection's thread. A faulty statement fails alone, and a locked or full database fails all."""
    if len(batch) == 1:
        return [_attempt(connection, batch[0])]
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        return [_attempt(connection, write) for write in batch]


def _attempt(connection: sqlite3.Connection, write: Write) -> Rows | Exception:
    shared = connection.in_transaction
    try:
        return connection.execute(write.sql, write.parameters).fetchall()
    except Exception as error:
        if isinstance(error, sqlite3.OperationalError) or shared != connection.in_transaction:
            raise
        return error
