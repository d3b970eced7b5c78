"""Autocomplete for the options that game commands share."""

from discord.app_commands import Choice

from cogs.client import Interaction
from cogs.ui.completion import after_last, containing, suggestions
from podjudge.game.counters import USUAL
from podjudge.game.naming import GROUPS
from podjudge.game.rules import Game


async def game_here(interaction: Interaction) -> Game | None:
    table = await interaction.client.services.tables.at(interaction.channel_id or 0)
    return table.game(interaction.user.id) if table and not table.over else None


async def player(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return suggestions(containing(typed, _names(await game_here(interaction))))


async def players(interaction: Interaction, typed: str) -> list[Choice[str]]:
    names = _names(await game_here(interaction))
    names += GROUPS if names and "," not in typed else ()
    named = [name.strip() for name in typed.split(",")[:-1]]
    return after_last(
        ",", typed, lambda last: containing(last, (name for name in names if name not in named))
    )


async def cards(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """The player's own deck first."""
    own = await own_cards(interaction, await game_here(interaction))
    catalogue = interaction.client.services.cards.current
    return after_last(";", typed, lambda last: [*containing(last, own), *catalogue.complete(last)])


async def own_cards(interaction: Interaction, game: Game | None) -> list[str]:
    """The cards of the saved deck that the user chose for this game."""
    return await interaction.client.services.tables.surroundings.own_cards(game) if game else []


async def counter(interaction: Interaction, typed: str) -> list[Choice[str]]:
    game = await game_here(interaction)
    in_use = [name for seat in game.state.seats for name in seat.counters] if game else []
    return suggestions(containing(typed, [*in_use, *USUAL]))


async def damage_source(interaction: Interaction, typed: str) -> list[Choice[str]]:
    game = await game_here(interaction)
    labels = [game.named(source.label) for source in game.damage_sources()] if game else []
    return suggestions(containing(typed, labels) or interaction.client.services.cards.current.complete(typed))


def _names(game: Game | None) -> list[str]:
    return [game.named(seat) for seat in game.state.seats] if game else []
