"""Starting one of Podjudge's own modules as a process, for work that would hold up the bot's replies."""

import asyncio
import os
import sys
from pathlib import Path
from typing import IO


async def start_module(
    module: str, *arguments: str | Path, stdin: int, stderr: int | IO[bytes]
) -> asyncio.subprocess.Process:
    """Start a module as a process, whose output is a pipe.

    It finds modules where this process does, and is not given the bot's token.
    """
    environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
    environment["PYTHONPATH"] = os.pathsep.join(sys.path)
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", module, *arguments),
        stdin=stdin,
        stdout=asyncio.subprocess.PIPE,
        stderr=stderr,
        env=environment,
    )
