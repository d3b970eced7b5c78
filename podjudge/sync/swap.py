"""Putting a new cache file in the place of one that is being read.

Windows will not replace an open file. There the new one takes a spare name, and the two names take turns.
"""

from contextlib import suppress
from functools import cache
from pathlib import Path


def swap_in(built: Path, live: Path) -> None:
    try:
        built.replace(live)
    except PermissionError:
        built.replace(_spare(live))
    else:
        with suppress(PermissionError):  # still open, but no longer the newest
            _spare(live).unlink(missing_ok=True)


def newest(live: Path) -> Path:
    """The file to read, which may not exist."""
    spare = _spare(live)
    return spare if _modified(spare) > _modified(live) else live


@cache
def _spare(live: Path) -> Path:
    return live.with_name(f"{live.name}.spare")


def _modified(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return -1
