"""`/server ban` and `allow`. A server keeps only its differences from a format, so they undo each other."""

from collections.abc import Callable
from functools import partial

from discord.app_commands import Choice

from cogs.client import Interaction
from cogs.league.people import server_id
from cogs.ui.cards import choice_buttons, close_question, completions
from cogs.ui.controls import Route, control
from cogs.ui.options import implied_format, require_organizer
from cogs.ui.replies import Offer, Reply, send
from cogs.ui.text import escape, fitted
from podjudge.cards.card import Card
from podjudge.cards.catalogue import Catalogue
from podjudge.cards.finder import Finder
from podjudge.decks.lookup import how_read, which_card, why_unknown
from podjudge.errors import Refusal
from podjudge.house import HouseRules
from podjudge.words import quoted


async def rule_on_cards(interaction: Interaction, text: str, key: str | None, *, allowed: bool) -> None:
    await require_organizer(interaction)
    services, guild_id = interaction.client.services, server_id(interaction)
    if (format := await implied_format(interaction, key)) is None:
        raise Refusal("Say which format: each has its own bans and allowances.")
    cards, lines = _read(text, services.cards.current, partial(_pick, format.key, allowed))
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
    return completions(Finder(interaction.client.services.cards.current), typed)


@control("server.card")
async def _pick(interaction: Interaction, key: str, allowed: bool, name: str) -> None:
    await close_question(interaction, name)
    await rule_on_cards(interaction, name, key, allowed=allowed)


def _read(text: str, catalogue: Catalogue, route: Callable[[str], Route]) -> tuple[list[Card], list[str]]:
    """The cards, and markup on any name that was corrected. A name taken on trust might ban nothing."""
    named = Finder(catalogue).find_all(text)
    if not named:
        raise Refusal("Name at least one card.")
    if unclear := [found for found in named if not found.card]:
        if catalogue.is_starter:
            raise Refusal(
                f"Nothing changed: I cannot look up {quoted(unclear[0].typed)} until the card data has "
                "downloaded. Try again in a few minutes, or ask whoever hosts me to run podjudge sync."
            )
        if len(named) == 1:
            raise Offer(
                f"Nothing changed. {which_card(named[0], catalogue)}", choice_buttons(named[0], route)
            )
        raise Refusal(
            " ".join(["Nothing changed.", *(why_unknown(found, catalogue) for found in unclear[:4])])
        )
    cards = dict.fromkeys(found.card for found in named if found.card)
    return list(cards), [escape(remark) for remark in map(how_read, named) if remark]
