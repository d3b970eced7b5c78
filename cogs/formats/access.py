"""The way to a server's workshop."""

from cogs.client import Interaction
from cogs.ui.options import require_organizer
from podjudge.homebrew.workshop import Workshop


def workshop(interaction: Interaction) -> Workshop:
    """For reading. Whoever would change something gets `organizers_workshop`."""
    services = interaction.client.services
    return Workshop(
        services.registry,
        services.cards.current,
        services.heavy,
        interaction.guild_id or 0,
        interaction.user.id,
        interaction.created_at,
    )


async def organizers_workshop(interaction: Interaction) -> Workshop:
    await require_organizer(interaction)
    return workshop(interaction)
