"""The `/forget-me` command."""

from contextlib import suppress

from discord.ext import commands

from cogs.ui.commands import command
from cogs.ui.context import Context
from cogs.ui.controls import Style, control
from cogs.ui.replies import Reply
from podjudge.errors import Refusal
from podjudge.game.agreed_ending import EndGame
from podjudge.storage.decks import SavedDecks
from podjudge.storage.entered_cards import EnteredCards
from podjudge.storage.forgetting import erase_from_files, forget_player
from podjudge.storage.rulings import Rulings
from podjudge.table import Request
from podjudge.words import plural

_QUESTION = """**Forget you, on every server?** This cannot be undone.
- Your saved decks, reservations and remembered cards are deleted.
- Your name and account come off your games, events and rulings. Your results stay, as a "Former player".
- In a game under way your seat becomes a guest's. With no other member in it, the game is abandoned.
-# Messages that I have already posted stay in Discord."""


class ForgetCommand(commands.Cog):
    @command(
        name="forget-me", description="Delete your decks and reservations, and take your name off past games"
    )
    async def forget_me(self, ctx: Context) -> None:
        buttons = [_forget().button("Forget me", Style.danger), _cancel().button("Cancel")]
        await ctx.send(Reply(_QUESTION, rows=[buttons]), private=True)


@control("forget")
async def _forget(ctx: Context) -> None:
    db, user_id = ctx.services.db, ctx.user.id
    ctx.services.build_sessions.forget(user_id)
    decks = await SavedDecks(db).forget(user_id)
    rulings = await Rulings(db).forget(user_id)
    entered = await ctx.services.events.entered_by(user_id)
    forgotten = await forget_player(db, user_id)
    for event_id, player in entered.items():
        await _leave_event(ctx, event_id, player)
    await EnteredCards(db).forget(user_id)
    for channel_id in forgotten.channels:
        await _leave_table(ctx, channel_id)
    await erase_from_files(db)
    text = (
        f"You are forgotten. I deleted {plural(decks, 'saved deck')} and "
        f"{plural(forgotten.reservations, 'reservation')}, and took your name off "
        f"{plural(forgotten.games, 'game')} and {plural(rulings, 'ruling')}."
    )
    await ctx.replace(Reply(text))
    if forgotten.reservations:
        await ctx.services.deck_checker.recheck_lobbies(None, ctx.now)


@control("forget.cancel")
async def _cancel(ctx: Context) -> None:
    await ctx.replace(Reply("Nothing was deleted."))


async def _leave_event(ctx: Context, event_id: int, player: int) -> None:
    """Take a forgotten player out of an event, whose message is then redrawn without their name."""
    async with ctx.services.events.changing(event_id) as event:
        if not event.plan.ended:
            event.plan.dropped.add(player)


async def _leave_table(ctx: Context, channel_id: int) -> None:
    """End a game that only guests are left in, since none of them could."""
    tables = ctx.services.tables
    async with tables.altering(channel_id):
        pass  # The rows have changed already; this drops the cached table.
    with suppress(Refusal):
        table = await tables.at(channel_id)
        people = table.game().seated if table else []
        if table and not table.over and not any(person.user_id for person in people):
            request = Request(
                "forgetting",
                table.id,
                table.guild_id,
                channel_id,
                people[0],
                ctx.now,
                table.id,
            )
            await tables.make(request, EndGame())
