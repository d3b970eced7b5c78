"""Wires the settings, the formats and the cogs into a Discord bot."""

import asyncio
import importlib
import pkgutil
from contextlib import AsyncExitStack

import discord
from discord import app_commands

import cogs
from cogs.client import Client, Interaction
from cogs.ui.controls import dispatch
from cogs.ui.replies import answer_error
from formats import find_formats
from podjudge.services import open_services
from podjudge.settings import Settings


class _Tree(app_commands.CommandTree[Client]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await answer_error(interaction, error)


class _Podjudge(Client):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.shard_count,
        )
        self._settings = settings
        self._resources = AsyncExitStack()

    async def setup_hook(self) -> None:
        self.services = await self._resources.enter_async_context(
            open_services(self._settings, find_formats())
        )
        for module in pkgutil.iter_modules(cogs.__path__, "cogs."):
            if setup := getattr(importlib.import_module(module.name), "setup", None):
                await setup(self)
        await self.tree.sync()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await dispatch(interaction)

    async def close(self) -> None:
        async with self._resources:
            # A sharded client that never logged in has nothing to close, and fails if asked to.
            if isinstance(self.loop, asyncio.AbstractEventLoop):
                await super().close()


def create_bot(settings: Settings | None = None) -> Client:
    """The unstarted bot. It needs no token, and `await bot.close()` frees everything."""
    return _Podjudge(settings or Settings())
