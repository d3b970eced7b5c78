"""Wires the settings, the formats and the cogs into a Discord bot."""

import asyncio
import importlib
import logging
import pkgutil
import signal
import sys
from contextlib import AsyncExitStack, suppress

import aiohttp
import discord
from discord import app_commands

import cogs
from cogs.client import Client, Interaction
from cogs.ui.controls import dispatch
from cogs.ui.replies import answer_error
from formats import find_formats
from podjudge.errors import Refusal
from podjudge.services import open_services
from podjudge.settings import Settings

_NO_TOKEN = """DISCORD_TOKEN is not set. To get one:
  1. Make an application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token.
  3. Put DISCORD_TOKEN=... in the environment, or in a file named .env here.
To try Podjudge without Discord, run `podjudge demo` (or `make demo`): it needs no token."""
_WRONG_TOKEN = (
    "Discord refused DISCORD_TOKEN. Press Reset Token on your application's Bot page and use the new one. "
    "It is not the application's id or its client secret."
)
_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)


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


def main() -> None:
    """Run the bot until Ctrl+C or SIGTERM. If it cannot start, say why in one message and exit with 1."""
    settings = Settings()
    if settings.discord_token is None:
        sys.exit(_NO_TOKEN)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.utils.setup_logging(level=logging.INFO)
    try:
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(_serve(create_bot(settings), settings.discord_token.get_secret_value()))
    except discord.LoginFailure:
        sys.exit(_WRONG_TOKEN)
    except (aiohttp.ClientError, discord.DiscordException, TimeoutError) as error:
        sys.exit(f"Podjudge could not connect to Discord: {error}")
    except Refusal as refusal:
        sys.exit(str(refusal))


async def _serve(bot: Client, token: str) -> None:
    serving = asyncio.current_task()
    assert serving
    with suppress(NotImplementedError):  # Windows has no SIGTERM handlers
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    async with bot:
        await bot.login(token)
        link = discord.utils.oauth_url(bot.application_id or 0, permissions=_PERMISSIONS)
        print(f"Invite Podjudge to a server: {link}", flush=True)
        await bot.connect()


if __name__ == "__main__":
    main()
