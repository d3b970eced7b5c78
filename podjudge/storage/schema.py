"""Bringing a database up to this release's schema."""

from pathlib import Path

import aiosqlite

from podjudge.errors import Refusal

MIGRATIONS = Path(__file__).parents[2] / "migrations"


def refuse_newer(path: Path, version: int) -> None:
    if version > (known := max(_migrations())):
        raise Refusal(
            f"{path} was written by a newer Podjudge (schema {version}; this one knows {known}). "
            "Upgrade Podjudge. The file was left as it is."
        )


async def migrate(connection: aiosqlite.Connection, path: Path) -> None:
    """Every due migration commits, or none does, so after a failure the last release still opens the file."""
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    refuse_newer(path, version)
    await connection.execute_fetchall("PRAGMA journal_mode = WAL")
    due = {number: file for number, file in sorted(_migrations().items()) if number > version}
    if not due:
        return
    scripts = "\n;".join(file.read_text(encoding="utf-8") for file in due.values())
    # With foreign keys on, rebuilding a table would delete every row that refers to it.
    await connection.executescript(
        f"PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE; {scripts}\n; PRAGMA user_version = {max(due)}"
    )
    if await connection.execute_fetchall("PRAGMA foreign_key_check"):
        raise Refusal(f"Upgrading {path} would break the links between its tables. It was left as it is.")
    await connection.commit()
    await connection.execute_fetchall("PRAGMA foreign_keys = ON")


def _migrations() -> dict[int, Path]:
    return {int(file.name[:4]): file for file in MIGRATIONS.glob("*.sql")}
