"""`/server ban` and `allow`. A server keeps only its differences from a format, so they undo each other."""

from discord.app_commands import Choice

from cogs.client import Interaction
from cogs.league.people import server_id
from cogs.ui.completion import after_last
from cogs.ui.options import implied_format, require_organizer
from cogs.ui.replies import Reply, send
from cogs.ui.text import escape, fitted
from podjudge.cards.card import Card
from podjudge.cards.catalogue import Catalogue
from podjudge.decks.lookup import how_read, why_unknown
from podjudge.errors import Refusal
from podjudge.game import limits
from podjudge.house import HouseRules
from podjudge.words import quoted


async def rule_on_cards(interaction: Interaction, text: str, key: str | None, *, allowed: bool) -> None:
    await require_organizer(interaction)
    services, guild_id = interaction.client.services, server_id(interaction)
    if (format := await implied_format(interaction, key)) is None:
        raise Refusal("Say which format: each has its own bans and allowances.")
    cards, lines = _read(limits.card_names(text), services.cards.current)
    house = await services.servers.house(guild_id, format.key)
    ruling, standing = ("allowed", "legal") if allowed else ("banned", "not legal")
    listed, dropped = [], []
    for card in cards:
        usual = format.deck.standing(card, HouseRules(options=house.options))
        name = f"**{escape(card.name)}**"
        if usual.legal != allowed or not usual.certain:
            listed.append(card.name)
            lines.append(f"{name} is now {ruling} in {format.name} on this server.")
        elif card.name in house.banned | house.allowed:
            dropped.append(card.name)
            lines.append(f"{name} is {standing} in {format.name} again, as the format says.")
        elif len(cards) == 1:
            raise Refusal(f"Nothing to change. {usual.reason}", rule=next(iter(usual.rules), None))
        else:
            lines.append(f"{name} is {standing} in {format.name} already.")
    await services.servers.rule_on_cards(guild_id, format.key, listed, allowed=allowed, dropping=dropped)
    await send(interaction, Reply("\n".join(fitted(lines, 2000))))


async def complete_card(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return after_last(";", typed, interaction.client.services.cards.current.complete)


def _read(names: list[str], catalogue: Catalogue) -> tuple[list[Card], list[str]]:
    """The cards, and markup on any name that was corrected. A name taken on trust might ban nothing."""
    cards, remarks = {}, []
    for name in names:
        match = catalogue.match(name)
        if match.card is None and catalogue.is_starter:
            raise Refusal(
                f"Nothing changed: I cannot look up {quoted(name)} until the card data has downloaded. "
                "Try again in a few minutes, or ask whoever hosts me to run podjudge sync."
            )
        if match.card is None:
            raise Refusal(f"Nothing changed. {why_unknown(name, match, catalogue)}")
        cards[match.card.name] = match.card
        remarks.append(escape(how_read(name, match)))
    return list(cards.values()), list(filter(None, remarks))
