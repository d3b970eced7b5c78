"""Starts the background downloads with the bot, and stops them with it."""

import asyncio

from discord.ext import commands

from cogs.client import Client
from podjudge.sync.refresher import Refresher
from podjudge.sync.registry import SOURCES, find_source


class _Refresh(commands.Cog):
    def __init__(self, bot: Client) -> None:
        cards, desk = bot.services.cards, bot.services.desk

        def take_up_new_files() -> None:
            cards.warm()
            desk.prepare()

        self._refresher = Refresher(bot.services.settings, list(map(find_source, SOURCES)), take_up_new_files)
        cards.on_damage = desk.on_damage = self._refresher.rebuild

    async def cog_unload(self) -> None:
        await asyncio.to_thread(self._refresher.stop)


async def setup(bot: Client) -> None:
    await asyncio.to_thread(bot.services.cards.warm)
    if not bot.services.settings.offline:
        await bot.add_cog(_Refresh(bot))
