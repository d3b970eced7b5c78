"""The bot as the cogs see it."""

import discord
from discord.ext import commands

from podjudge.services import Services


class Client(commands.AutoShardedBot):
    services: Services


Interaction = discord.Interaction[Client]
