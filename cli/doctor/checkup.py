"""The whole check-up: every check at once, within one deadline, and with no secret in the results."""

import asyncio
import re
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import ParamSpec, TypeVar

from cli.doctor import downloads, machine
from cli.doctor.application import check_application
from cli.doctor.certificates import check_certificates
from cli.doctor.check import Check, failed
from cli.doctor.pages import check_pages
from cli.doctor.setting_names import check_setting_names
from podjudge.runtime.settings import Settings, settings_faults
from podjudge.sync.registry import MADE_HERE, SOURCES, find_source
from podjudge.words import one_line

_P = ParamSpec("_P")
_T = TypeVar("_T")
_DEADLINE_SECONDS = 20
_SHORTEST_SECRET = 8  # hiding a stand-in such as "x" would garble every line
_CREDENTIALS = re.compile(r"//[^/\s]{1,500}@")


def check_up() -> list[Check]:
    if faults := settings_faults():
        return [failed("settings", fault, "Correct it in the environment or in .env.") for fault in faults]
    settings = Settings()
    return [_without_secrets(check, settings) for check in asyncio.run(_check_all(settings))]


async def _check_all(settings: Settings) -> list[Check]:
    asyncio.get_running_loop().set_default_executor(_DaemonThreads())
    jobs: dict[str, Awaitable[Check | list[Check]]] = {
        "settings": asyncio.to_thread(check_setting_names),
        "python": asyncio.to_thread(machine.check_python),
        "sqlite": asyncio.to_thread(machine.check_sqlite),
        "data folder": asyncio.to_thread(machine.check_data_folder, settings),
        "free space": asyncio.to_thread(machine.check_free_space, settings),
        "database": asyncio.to_thread(machine.check_database, settings),
        "bot": asyncio.to_thread(machine.check_bot, settings),
        "certificates": check_certificates(settings),
        "discord": check_application(settings),
    }
    for source in map(find_source, SOURCES):
        jobs[source.name] = asyncio.to_thread(downloads.check_download, source, settings)
        jobs[f"{source.name} source"] = downloads.check_source(source, settings)
    for source in map(find_source, MADE_HERE):
        jobs[source.name] = asyncio.to_thread(downloads.check_made_here, source, settings)
    jobs["web address"] = check_pages(settings)
    results = await asyncio.gather(*(_in_time(name, job) for name, job in jobs.items()))
    return [check for checks in results for check in checks]


async def _in_time(name: str, job: Awaitable[Check | list[Check]]) -> list[Check]:
    """The job's checks or, if it hangs or breaks, one failed check, so that the others are still shown."""
    try:
        result = await asyncio.wait_for(job, _DEADLINE_SECONDS)
    except TimeoutError:
        fix = "Check this machine's network, disk and load, then run this again."
        return [failed(name, f"The check did not finish in {_DEADLINE_SECONDS} seconds.", fix)]
    except Exception as error:
        fix = "Look over the settings. If they are right, please report this output as a bug."
        return [failed(name, f"The check stopped on {type(error).__name__}: {error}", fix)]
    return result if isinstance(result, list) else [result]


def _without_secrets(check: Check, settings: Settings) -> Check:
    """The check without the token, or an address's password, either of which an error may quote."""

    def cleaned(text: str) -> str:
        if len(settings.token) >= _SHORTEST_SECRET:
            text = text.replace(settings.token, "[token]")
        return one_line(_CREDENTIALS.sub("//", text))

    return replace(check, detail=cleaned(check.detail), fix=cleaned(check.fix))


class _DaemonThreads(ThreadPoolExecutor):
    """Threads that Python does not wait for at exit, since a hung name lookup or disk cannot be cancelled."""

    def submit(self, work: Callable[_P, _T], /, *args: _P.args, **kwargs: _P.kwargs) -> Future[_T]:
        future: Future[_T] = Future()
        future.set_running_or_notify_cancel()

        def run() -> None:
            try:
                future.set_result(work(*args, **kwargs))
            except Exception as error:
                future.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        return future
