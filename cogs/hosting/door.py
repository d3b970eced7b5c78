"""Every command and press comes in here: once each, and only while the bot is not closing."""

import asyncio
import functools
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from cogs.client import Interaction
from cogs.failures import answer_error
from podjudge.errors import Refusal

_REMEMBERED = 20_000
_LISTENER_TASK = "discord.py: on_"


class Door:
    def __init__(self) -> None:
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._inside: set[asyncio.Task[Any]] = set()
        self._closed = False

    async def admit(self, interaction: Interaction, handle: Callable[[], Awaitable[None]]) -> None:
        """A second delivery is dropped, since the first is answered. The log covers one after a restart."""
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        task = asyncio.current_task()
        assert task
        self._inside.add(task)
        try:
            if self._closed:
                raise Refusal("Nothing was recorded: Podjudge is restarting. Try again in a moment.")
            await handle()
        except Refusal as refusal:
            await answer_error(interaction, refusal)
        finally:
            self._inside.remove(task)

    def guard(self, command: app_commands.Command[Any, ..., Any]) -> None:
        """Send a slash command through the door, so that only real faults reach discord.py's `on_error`."""
        callback: Callable[..., Awaitable[None]] = command.callback

        @functools.wraps(callback)
        async def guarded(*args: Any, **options: Any) -> None:
            interaction = next(arg for arg in args if isinstance(arg, discord.Interaction))
            await self.admit(interaction, lambda: callback(*args, **options))

        command._callback = guarded  # discord.py has no public hook around a command

    async def close(self, patience: float) -> None:
        """Turn newcomers away, and give those inside this many seconds to finish."""
        self._closed = True
        loop = asyncio.get_running_loop()
        deadline = loop.time() + patience
        while (busy := self._busy()) and loop.time() < deadline:
            await asyncio.wait(busy, timeout=deadline - loop.time())
        for task in busy:
            task.cancel()
        await asyncio.gather(*busy, return_exceptions=True)

    def _busy(self) -> set[asyncio.Task[Any]]:
        """Those inside, and the listeners that they set off, such as a game's report."""
        listeners = {task for task in asyncio.all_tasks() if task.get_name().startswith(_LISTENER_TASK)}
        return (self._inside | listeners) - {asyncio.current_task()}
