"""The bot as the cogs see it."""

from typing import Any

import discord
from discord.ext import commands

from cogs.pacing import Pacer
from podjudge.services import Services


class Client(commands.AutoShardedBot):
    services: Services

    def __init__(self, **options: Any) -> None:
        self.pacer = Pacer()
        super().__init__(http_trace=self.pacer.trace, **options)


Interaction = discord.Interaction[Client]
