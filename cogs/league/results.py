"""The `/result` commands."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from cogs.league import corrections, record_game
from cogs.league.people import complete_player
from cogs.ui.autocomplete import after_last, complete_playable, containing, suggestions
from cogs.ui.commands import command, suggest
from cogs.ui.context import Context
from cogs.ui.replies import Reply
from cogs.ui.text import escape
from podjudge.errors import Refusal
from podjudge.events.roster import require_one_seat
from podjudge.game.game import Person
from podjudge.league.results import OrganizerVerdict
from podjudge.storage.merging import merge_guest
from podjudge.typed_input import MENTION, split_people
from podjudge.words import clipped, one_line, plural, quoted

_GAME = "Its number, from /history"
_VERDICT = {
    "winner": "Who won; several with commas",
    "draw": "Nobody won",
    "losers": "Who lost, with commas, if the others drew; by default, as the format says",
    "commanders": "As in Ana: Cromat; Ben: Tymna + Thrasios. Without names, everyone's in turn order",
}


async def merge(ctx: Context, typed: str, member: discord.Member) -> None:
    if member.bot:
        raise Refusal("That is a bot. Pick the member who played as this guest.")
    services, person = ctx.services, Person(one_line(member.display_name), member.id)
    guest = (await ctx.league.roster()).guest(typed)
    if guest is None:
        raise Refusal(f"No guest called {quoted(typed)} has a result here. /history shows who has played.")
    for event_id in await services.events.under_way(ctx.server_id):
        require_one_seat(await services.events.get(event_id), guest.person, person)
    merged = await merge_guest(services.db, ctx.server_id, guest.names, person)
    for channel_id in merged.channels:
        async with services.tables.altering(channel_id):
            pass  # The rows have changed already; this drops the cached table.
    for event_id in merged.events:
        async with services.events.changing(event_id):
            pass  # Likewise, this has the event's message drawn again.
    games = plural(merged.games, "game")
    text = f"{member.mention} now has the {games} that the guest **{escape(guest.person.name)}** played."
    await ctx.send(Reply(text))
    await ctx.recheck_lobbies()


async def complete_guest(ctx: Context, typed: str) -> list[Choice[str]]:
    roster = await ctx.league.roster(lately=True)
    return suggestions(containing(typed, (guest.person.name for guest in roster.guests)))


async def _complete_game(ctx: Context, typed: str) -> list[app_commands.Choice[int]]:
    choices = []
    for game in await ctx.league.history(25):
        names = ", ".join(finish.person.name for finish in game.finishes)
        if game.voided:
            names = f"voided · {names}"
        label = f"{game.number} · {game.ended_at.day} {game.ended_at:%b} · {names}"
        if str(game.number).startswith(typed):
            choices.append(app_commands.Choice(name=clipped(label, 100), value=game.number))
    return choices


async def _complete_seat(ctx: Context, typed: str) -> list[app_commands.Choice[str]]:
    """Suggest the players of the game, or among the players, that the command has been given so far."""
    names = [
        name for name in split_people(ctx.interaction.namespace.players or "") if not MENTION.match(name)
    ]
    with suppress(Refusal):
        if isinstance(number := ctx.interaction.namespace.game, int):
            names = [finish.person.name for finish in (await ctx.league.numbered(number)).finishes]
    return after_last(",", typed, lambda last: containing(last, names))


@app_commands.guild_only()
class ResultCommands(commands.GroupCog, name="result", description="Organisers: correct and add results"):
    @command(description="Correct a finished game's result, or restore a voided one", organizer=True)
    @app_commands.describe(game=_GAME, **_VERDICT)
    @suggest(game=_complete_game)
    @suggest(winner=_complete_seat, losers=_complete_seat)
    async def set(
        self,
        ctx: Context,
        game: int,
        winner: str | None = None,
        draw: bool = False,
        losers: str | None = None,
        commanders: str | None = None,
    ) -> None:
        await corrections.set_result(ctx, game, OrganizerVerdict(winner, draw, losers, commanders))

    @command(description="Take a finished game out of the standings", organizer=True)
    @app_commands.describe(game=_GAME)
    @suggest(game=_complete_game)
    async def void(self, ctx: Context, game: int) -> None:
        await corrections.void(ctx, game)

    @command(description="Record a game that was played elsewhere", organizer=True)
    @app_commands.describe(
        players="In turn order, as mentions or names with commas; by default, a form asks",
        format="By default, this channel's game or this server's format",
        **_VERDICT,
    )
    @suggest(format=complete_playable)
    @suggest(players=complete_player, winner=_complete_seat, losers=_complete_seat)
    async def add(
        self,
        ctx: Context,
        players: str | None = None,
        format: str | None = None,
        winner: str | None = None,
        draw: bool = False,
        losers: str | None = None,
        commanders: str | None = None,
    ) -> None:
        await record_game.add(ctx, format, players, OrganizerVerdict(winner, draw, losers, commanders))

    @command(description="Give a guest's games to the member that they have become", organizer=True)
    @app_commands.describe(guest="The name that they played under", member="Their account")
    @suggest(guest=complete_guest)
    async def merge(self, ctx: Context, guest: str, member: discord.Member) -> None:
        await merge(ctx, guest, member)
