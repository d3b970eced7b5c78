"""/validate, /card and /deck."""

from cogs.client import Client
from cogs.decks.card import CardCog
from cogs.decks.saved import DeckCog
from cogs.decks.validate import ValidateCog


async def setup(bot: Client) -> None:
    for cog in (ValidateCog(), CardCog(), DeckCog()):
        await bot.add_cog(cog)
