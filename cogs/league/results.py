"""`/result`."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from cogs.client import Interaction
from cogs.league import retractions
from cogs.league.history import add_game
from cogs.league.people import caller, complete_player, league, person_named, server_id
from cogs.table import painter
from cogs.table.choices import after_last, containing
from cogs.ui.options import format_choices, implied_format, require_organizer
from cogs.ui.replies import Reply, in_time, send
from cogs.ui.text import escape
from podjudge.errors import Refusal
from podjudge.game import lobby
from podjudge.game.naming import MENTION, split_people
from podjudge.game.rules import Game
from podjudge.game.tables import Request
from podjudge.league import results
from podjudge.league.results import Verdict
from podjudge.storage.results import Results
from podjudge.words import clipped, listed

_GAME = "Its number, from /history"
_VERDICT = {
    "winner": "Who won",
    "draw": "Nobody won",
    "losers": "Who lost, with commas, if the others drew; by default, as the format says",
    "commanders": "One for each player, in turn order, with ; between players and + between partners",
}


async def _complete_game(interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
    choices = []
    for game in await league(interaction).history(25):
        names = ", ".join(finish.person.name for finish in game.finishes)
        label = f"{game.number} · {game.ended_at.day} {game.ended_at:%b} · {'voided · ' * game.voided}{names}"
        if str(game.number).startswith(typed):
            choices.append(app_commands.Choice(name=clipped(label, 100), value=game.number))
    return choices


async def _complete_seat(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    """From the game, or the players, that the command has been given so far."""
    names = [name for name in split_people(interaction.namespace.players or "") if not MENTION.match(name)]
    with suppress(Refusal):
        if isinstance(number := interaction.namespace.game, int):
            names = [finish.person.name for finish in (await league(interaction).numbered(number)).finishes]
    return after_last(",", typed, lambda last: containing(last, names))


@app_commands.guild_only()
class ResultCommands(commands.GroupCog, name="result", description="Organisers: correct and add results"):
    @app_commands.command(description="Correct a finished game's result, or restore a voided one")
    @app_commands.describe(game=_GAME, **_VERDICT)
    @app_commands.autocomplete(game=_complete_game)
    @app_commands.autocomplete(winner=_complete_seat, losers=_complete_seat)
    async def set(
        self,
        interaction: Interaction,
        game: int,
        winner: str | None = None,
        draw: bool = False,
        losers: str | None = None,
        commanders: str | None = None,
    ) -> None:
        verdict = Verdict(winner, draw, losers, commanders)
        catalogue = interaction.client.services.cards.current
        await _correct(
            interaction, game, lambda copy: results.decide(copy, verdict, catalogue), "Corrected the result."
        )

    @app_commands.command(description="Take a finished game out of the standings")
    @app_commands.describe(game=_GAME)
    @app_commands.autocomplete(game=_complete_game)
    async def void(self, interaction: Interaction, game: int) -> None:
        await _correct(interaction, game, results.void, "Voided the result. /result set restores it.")

    @app_commands.command(description="Record a game that was played elsewhere")
    @app_commands.describe(
        players="Everyone who played, in turn order, as mentions or names with commas",
        format="By default, this channel's game or this server's format",
        **_VERDICT,
    )
    @app_commands.choices(format=format_choices())
    @app_commands.autocomplete(players=complete_player, winner=_complete_seat, losers=_complete_seat)
    async def add(
        self,
        interaction: Interaction,
        players: str,
        format: str | None = None,
        winner: str | None = None,
        draw: bool = False,
        losers: str | None = None,
        commanders: str | None = None,
    ) -> None:
        await _add(interaction, format, players, Verdict(winner, draw, losers, commanders))


async def _correct(interaction: Interaction, number: int, change: Callable[[Game], None], done: str) -> None:
    await require_organizer(interaction)
    services = interaction.client.services
    async with in_time(interaction):
        past = await league(interaction).numbered(number)
        if past.format not in services.formats:
            raise Refusal(f"That game is in the format {past.format}, which is not installed.")
        async with services.tables.altering(past.channel_id or 0):
            # Read again: a player may have undone the ending while this waited for the channel.
            past = await league(interaction).numbered(number)
            await Results(services.db).correct(
                past, services.formats[past.format], _request(interaction), change
            )
    await _announce(interaction, number, done)
    if (table := await services.tables.at(interaction.channel_id or 0)) and table.id == past.id:
        await painter.redraw(interaction, table)
    await retractions.amend(interaction, await league(interaction).numbered(number))


async def _add(interaction: Interaction, key: str | None, players: str, verdict: Verdict) -> None:
    await require_organizer(interaction)
    services, names = interaction.client.services, split_people(players)
    if (format := await implied_format(interaction, key)) is None:
        raise Refusal("Say which format it was.")
    if len(names) > format.spec.table.max_seats:
        raise lobby.no_room(format.spec)
    async with in_time(interaction):
        roster = await league(interaction).roster()
        people = await asyncio.gather(*(person_named(interaction, roster, name) for name in names))
        game = format.play(format.spec, "{}", {}, b"")
        with game.naming_refusals():
            results.seat(game, people, caller(interaction))
            results.decide(game, verdict, services.cards.current)
        number = await Results(services.db).add(game, _request(interaction))
    new = [person.name for person in people if not person.user_id and not roster.matching(person.name)]
    guests = f"\n-# New guests: {escape(listed(new))}. A member needs a mention." if new else ""
    await _announce(interaction, number, f"Recorded the game.{guests}")


async def _announce(interaction: Interaction, number: int, done: str) -> None:
    embed = discord.Embed()
    add_game(interaction, embed, await league(interaction).numbered(number))
    await send(interaction, Reply(done, [embed]))


def _request(interaction: Interaction) -> Request:
    channel_id = interaction.channel_id or 0
    return Request(
        interaction.id, server_id(interaction), channel_id, caller(interaction), interaction.created_at
    )
