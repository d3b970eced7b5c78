"""Changing a server's options, bans and allowances."""

from discord.app_commands import Choice

from cogs.client import Interaction
from cogs.league.people import server_id
from cogs.ui.options import implied_format, require_organizer, suggestions
from cogs.ui.replies import Reply, send
from cogs.ui.text import escape
from podjudge.decks.lookup import how_read, why_unknown
from podjudge.errors import Refusal
from podjudge.house import HouseRules
from podjudge.league.options import TURN_PING, all_options, option_named, value_named
from podjudge.spec import Option
from podjudge.words import clipped


async def set_option(interaction: Interaction, typed_name: str, typed_value: str) -> None:
    await require_organizer(interaction)
    options = _options(interaction)
    name = option_named(options, typed_name)
    value = value_named(name, options[name], typed_value)
    await interaction.client.services.servers.set_option(server_id(interaction), name, value)
    lines = [f"`{name}` is now **{value}**.", f"{options[name].about}: {options[name].choices[value]}."]
    lines += ["-# Games under way keep the options that they began with."] * (name != TURN_PING)
    await send(interaction, Reply("\n".join(lines)))


async def rule_on_card(interaction: Interaction, name: str, key: str | None, *, allowed: bool) -> None:
    """A server's list holds only its differences from the format, so `ban` and `allow` undo each other."""
    await require_organizer(interaction)
    services, guild_id = interaction.client.services, server_id(interaction)
    if (format := await implied_format(interaction, key)) is None:
        raise Refusal("Say which format: each has its own bans and allowances.")
    match = services.cards.current.match(name)
    if (card := match.card) is None:
        raise Refusal(why_unknown(name, match, services.cards.current))
    house = await services.servers.house(guild_id, format.key)
    usual = format.deck.standing(card, HouseRules(options=house.options))
    if not usual.certain or usual.legal != allowed:
        await services.servers.rule_on_card(guild_id, format.key, card.name, allowed=allowed)
        change = f"is now {'allowed' if allowed else 'banned'} in {format.name} on this server."
    elif card.name in house.banned | house.allowed:
        await services.servers.drop_card(guild_id, format.key, card.name)
        change = f"is {'legal' if allowed else 'not legal'} in {format.name} again, as the format says."
    else:
        raise Refusal(f"Nothing to change. {usual.reason}", rule=next(iter(usual.rules), None))
    await send(
        interaction, Reply(f"{escape(how_read(name, match))}\n**{escape(card.name)}** {change}".strip())
    )


async def complete_card(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return suggestions(interaction.client.services.cards.current.complete(typed))


async def complete_option(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return _explained({name: option.about for name, option in _options(interaction).items()}, typed)


async def complete_value(interaction: Interaction, typed: str) -> list[Choice[str]]:
    options = _options(interaction)
    try:
        return _explained(options[option_named(options, interaction.namespace.name or "")].choices, typed)
    except Refusal:
        return []


def _explained(meanings: dict[str, str], typed: str) -> list[Choice[str]]:
    choices = [Choice(name=clipped(f"{key}: {meaning}", 100), value=key) for key, meaning in meanings.items()]
    return [choice for choice in choices if typed.casefold() in choice.name.casefold()][:25]


def _options(interaction: Interaction) -> dict[str, Option]:
    return all_options(interaction.client.services.formats.values())
