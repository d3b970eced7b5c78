"""The process that builds and checks a cache file. In a thread, a build would hold up the bot's replies.

It prints one JSON object to a line: `done` as it goes, then `size` and `summary`, or `refusal` and `code`.
"""

import json
import os
import sqlite3
import sys
from contextlib import redirect_stdout
from pathlib import Path

from podjudge.errors import Refusal
from podjudge.sync.registry import find_source


def _report(**news: object) -> None:
    print(json.dumps(news), file=sys.__stdout__, flush=True)


def _build(name: str, given: str, target: str) -> None:
    if sys.platform != "win32":
        os.nice(15)
    source = find_source(name)
    try:
        source.build(Path(given), Path(target), lambda done: _report(done=done))
        contents = source.inspect(Path(target))
        with Path(target).open("rb+") as file:
            os.fsync(file.fileno())
    except (Refusal, OSError, sqlite3.OperationalError) as error:
        code = error.code if isinstance(error, Refusal) else None
        _report(refusal=str(error).removesuffix(".") + ".", code=code)
    else:
        _report(**contents._asdict())


if __name__ == "__main__":
    with redirect_stdout(sys.stderr):  # a library's chatter is not a report
        _build(*sys.argv[1:])
