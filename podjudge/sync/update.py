"""One sync: download, build beside the live file, check, and swap."""

import asyncio
import json
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import filelock

from podjudge.errors import Refusal
from podjudge.runtime.processes import start_module
from podjudge.runtime.settings import Settings
from podjudge.sync.cache import newest, swap_in
from podjudge.sync.downloader import Downloader
from podjudge.sync.source import Contents, Source

_SMALLEST_SHARE = 0.8


class AlreadySyncing(Refusal):
    """The refusal to sync a source that another process is syncing."""


async def update(
    source: Source,
    settings: Settings,
    file: Path | None = None,
    *,
    force: bool = False,
    progress: Callable[[str, float], None] = lambda step, done: None,
) -> Contents:
    """Download the source, or import `file`. After a `Refusal` the live file is as it was.

    `force` accepts a result far smaller than the live one.
    """
    live = source.path(settings)
    try:
        with _build_folder(live) as folder:
            if file is None:
                progress("Downloading", 0)
                web = Downloader(folder / "download", partial(progress, "Downloading"))
                web.folder.mkdir()
                file = await source.fetch(web, settings)
            progress("Importing", 0)
            built = folder / live.name
            contents = await _build(source, file, built, partial(progress, "Importing"))
            if not contents.size:
                raise Refusal(f"{file.name} holds nothing for {source.title}.")
            old = (
                None
                if force or source.made_from
                else await asyncio.to_thread(live_contents, source, settings)
            )
            if old and contents.size < old.size * _SMALLEST_SHARE:
                raise Refusal(
                    f"{file.name} is too small to be whole: it has {contents.summary}, against "
                    f"{old.summary}. `podjudge sync {source.name} --force` takes it anyway."
                )
            swap_in(built, live)
    except OSError as error:
        raise Refusal(
            f"{live.parent} cannot be written to ({error.strerror or error}).", code="cache_not_writable"
        ) from None
    return contents


def live_contents(source: Source, settings: Settings) -> Contents | None:
    """A summary of the live file, or None if it is absent, damaged or of another version."""
    path = newest(source.path(settings))
    try:
        return source.inspect(path) if path.exists() else None
    except Exception:  # however a cache is broken, the cure is a new one
        return None


def needs_making(source: Source, settings: Settings) -> bool:
    """Whether a source that is made here can be made, and its file is absent, unfit or behind."""
    return (is_behind(source, settings) or not live_contents(source, settings)) and can_make(source, settings)


def can_make(source: Source, settings: Settings) -> bool:
    return all(live_contents(needed, settings) for needed in source.made_from[:1])


def is_behind(source: Source, settings: Settings) -> bool:
    """Whether something that the source is made from has changed since. A date in the future is no news."""
    made, now = modified_at(source, settings) or 0, time.time()
    return any(made < (modified_at(each, settings) or 0) <= now for each in source.made_from)


def modified_at(source: Source, settings: Settings) -> float | None:
    """The time at which its live file was written, or None if there is none."""
    try:
        return newest(source.path(settings)).stat().st_mtime
    except OSError:
        return None


def sweep(source: Source, settings: Settings) -> None:
    """Remove what a killed sync left behind."""
    if _build_folder_of(source.path(settings)).exists():
        with suppress(AlreadySyncing, OSError), _build_folder(source.path(settings)):
            pass


def _build_folder_of(live: Path) -> Path:
    return live.with_name(f"{live.name}.part")


@contextmanager
def _build_folder(live: Path) -> Iterator[Path]:
    """An empty folder beside the live file, held by one process at a time."""
    live.parent.mkdir(parents=True, exist_ok=True)
    folder = _build_folder_of(live)
    try:
        held = filelock.FileLock(live.with_name(f".{live.name}.lock")).acquire(blocking=False)
    except filelock.Timeout:
        raise AlreadySyncing("Another Podjudge process is syncing it right now.") from None
    with held:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)


async def _build(source: Source, file: Path, target: Path, progress: Callable[[float], None]) -> Contents:
    log = target.with_name("build.log")
    with log.open("wb") as errors:
        process = await start_module(
            "podjudge.sync.worker", source.name, file, target, stdin=asyncio.subprocess.DEVNULL, stderr=errors
        )
    assert process.stdout
    news = {}
    try:
        async for line in process.stdout:
            news = json.loads(line)
            if "done" in news:
                progress(news["done"])
    except BaseException:
        with suppress(ProcessLookupError):
            process.kill()
        raise
    finally:
        status = await process.wait()
    if "refusal" in news:
        raise Refusal(news["refusal"], code=news["code"])
    if "summary" not in news:
        cause = log.read_text(errors="replace").strip().rpartition("\n")[2] or f"exit status {status}"
        raise Refusal(f"The import of {file.name} stopped ({cause}).")
    return Contents(**news)
