"""An interaction's way to its channel's game, and its reply. Commands and buttons both come through here."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Any, Generic, TypeVar, cast

import discord
from discord import InteractionType

from cogs.table import render
from cogs.table.board.boards import boards_of, is_board, shows_old_buttons
from cogs.table.board.channels import channels_of
from cogs.table.panels import panels_of
from cogs.table.render import PICK, PRESS, SUBMIT, controls, intent_of, markup, notes_text, panel
from cogs.ui.button_places import tap_of
from cogs.ui.context import Context
from cogs.ui.controls import SOURCE, Style, control, route_to
from cogs.ui.failures import answer_error, log_refusal
from cogs.ui.replies import Answered, Item, Reply, despite_discord
from cogs.ui.text import cited, escape
from podjudge.errors import Refusal
from podjudge.game.build_view import GameUnderWay, next_steps, prompts
from podjudge.game.combined_move import CombinedMove
from podjudge.game.game import Game, Person
from podjudge.game.intent import Intent
from podjudge.game.lobby import TooFewSeats
from podjudge.game.move import Answers, Move, Page
from podjudge.game.names import named_panel
from podjudge.game.pages.life import Pad, panel_after_a_fall
from podjudge.game.pages.seating import GuestForm
from podjudge.game.phase import NotSeated, WrongPhase, require_seat
from podjudge.game.step import require_kind
from podjudge.game.targets import who
from podjudge.game.undo import Undo
from podjudge.game.view import RefusalWithOffers, Row, rows_of
from podjudge.play.admission import NoGame, table_for
from podjudge.play.dispatch import Asked, Made, Shown, follow, redrawn
from podjudge.play.double_taps import DoubleTap
from podjudge.storage.games import AlreadyCounted
from podjudge.table import LoadedTable, Request, Table
from podjudge.words import clipped

_G = TypeVar("_G", bound=Game)


async def announce(ctx: Context, made: Made) -> None:
    """Answer a move: by redrawing the board or the panel that was pressed, or else with a message."""
    outcome, boards = made.outcome, boards_of(ctx.client)
    table, game = outcome.table, outcome.game
    on_the_board, on_a_panel = is_board(ctx.interaction, table), ctx.from_private_message
    # A form that names a page to go on to is the start of more tapping, once play has begun.
    leads_on = made.page and ctx.interaction.type is InteractionType.modal_submit and game.state.turn
    if on_the_board and not leads_on:
        await boards.answer_in_place(ctx.interaction, outcome.loaded)
        await ctx.acknowledge()
        has_more = made.follow_ups or any(note.kind == "tip" for note in made.notes)
        if has_more and not game.new_turn:
            await despite_discord(_tell_on_panel(ctx, made))
    elif outcome.opened or (game.new_turn and not on_a_panel):
        await boards.answer_with_board(ctx.interaction, outcome.loaded, ping=game.new_turn)
        if isinstance(outcome.move, CombinedMove) and len(outcome.move.moves) > 1:
            await despite_discord(_tell_on_panel(ctx, made))  # the board has no room for all that it did
    elif not ((on_the_board or on_a_panel) and await despite_discord(_tell_on_panel(ctx, made))):
        reply = Reply(notes_text(made.notes), rows=controls(table.id, _offers(made)))
        await despite_discord(ctx.send(reply))
        return
    if not game.new_turn and (drawn := [note for note in made.notes if note.kind == "draw"]):
        # Chance is shown to the whole table, in a message that stays.
        await despite_discord(ctx.send(Reply(notes_text(drawn))))


async def _show_on_panel(
    ctx: Context,
    loaded: LoadedTable,
    request: Request,
    heading: str,
    offers: Sequence[Row],
    page: Page[Any] | None,
) -> None:
    """Show a heading and its offers on the player's panel, over the page as the game now stands."""
    table, shown = loaded.table, None
    if loaded.state.fall:
        game = loaded.game(ctx.user.id)
        after = named_panel(game, panel_after_a_fall(game))
        heading = f"{heading}\n{markup(after.text, bold=True)}"
        offers = [*(offers or rows_of(prompts(game))), *after.rows]
    else:
        for each in (page, Pad()):
            shown = shown or await redrawn(ctx.services.tables, loaded, request, each)
    await panels_of(ctx.client).show(ctx.interaction, table, panel(table.id, heading, offers, shown))


async def _tell_on_panel(ctx: Context, made: Made) -> None:
    outcome, heading = made.outcome, notes_text(made.notes, 1200)
    await _show_on_panel(ctx, outcome.loaded, outcome.request, heading, _offers(made), made.page)


def _offers(made: Made) -> list[Row]:
    """The offers under a move's reply."""
    loaded = made.outcome.loaded
    rows = [*rows_of(prompts(loaded.game()) if loaded.state.fall else []), *made.follow_ups]
    if not isinstance(made.outcome.move, CombinedMove):
        return rows
    undo = [Undo().offer(made.outcome.game, "Undo")]  # the reader may have misread the line
    return [*(row for row in rows[:4] if row != undo), undo]


class TableCommand(Generic[_G]):
    """The game as it stood when a command came, to read while turning what was typed into a move."""

    def __init__(self, ctx: Context, request: Request, loaded: LoadedTable, game: _G) -> None:
        self._ctx, self.request, self.game = ctx, request, game
        self._loaded: LoadedTable | None = loaded

    def seat(self, player: str | None) -> int:
        """The seat that is named, or else the caller's."""
        return who(self.game, player)

    def seat_if_named(self, player: str | None) -> int | None:
        return who(self.game, player) if player else None

    async def do(self, intent: Intent, on: Page[Any] | None = None, answers: Answers | None = None) -> None:
        loaded, self._loaded = self._loaded, None  # a move changes its state, even one that is refused
        await _follow(self._ctx, self.request, intent, on, answers, loaded)


@asynccontextmanager
async def playing(
    ctx: Context, kind: type[_G], game_id: int | None = None, *, watching: bool = False
) -> AsyncIterator[TableCommand[_G]]:
    """A command's access to the game, which must be of this `kind`. A button gives the id of its own game."""
    request = request_of(ctx, game_id)
    async with _explaining(ctx):
        table = table_for(await ctx.table(), request)
        loaded = table.load()
        game = loaded.game(ctx.user.id)
        require_kind(game, kind)
        game.organizing = await ctx.is_organizer()
        if not watching:
            require_seat(game)
        game.open_catalogue = lambda: ctx.catalogue
        with game.naming_refusals():
            request = replace(request, game_id=table.id, organizer=game.organizing)
            yield TableCommand(ctx, request, loaded, cast("_G", game))


async def do(
    ctx: Context,
    game_id: int | None,
    intent: Intent,
    on: Page[Any] | None = None,
    answers: Answers | None = None,
) -> None:
    """Follow an intent that is complete already, as a button's is. Only `follow` looks at the game."""
    request = replace(request_of(ctx, game_id), organizer=await ctx.is_organizer())
    async with _explaining(ctx):
        await _follow(ctx, request, intent, on, answers)


async def open_table(ctx: Context, intent: Intent) -> None:
    """Follow an intent that needs no game to be in the channel."""
    async with _explaining(ctx):
        await _follow(ctx, request_of(ctx), intent, None, None)


async def table_here(ctx: Context, game_id: int | None = None) -> Table:
    """The channel's current or latest game, which anyone may look at."""
    async with _explaining(ctx):
        return table_for(await ctx.table(), request_of(ctx, game_id))


def request_of(ctx: Context, game_id: int | None = None) -> Request:
    if ctx.guild_id is None:
        raise Refusal("Games are played in a server's channel, not in direct messages.")
    person = Person(ctx.user.display_name, ctx.user.id)
    where = ctx.guild_id, ctx.channel_id
    return Request(SOURCE, ctx.interaction.id, *where, person, ctx.now, game_id)


async def _follow(
    ctx: Context,
    request: Request,
    intent: Intent,
    on: Page[Any] | None,
    answers: Answers | None,
    loaded: LoadedTable | None = None,
) -> None:
    tables = ctx.services.tables
    with channels_of(ctx.client).answering(ctx.interaction):
        try:
            reached = await follow(tables, request, intent, on, answers, tap_of(ctx.interaction), loaded)
        except DoubleTap:
            await ctx.acknowledge()
            return
        except Refusal as refusal:
            if await _refuse_on_the_panel(ctx, request, refusal, on):
                return
            raise
        match reached:
            case Made():
                await announce(ctx, reached)
            case Shown():
                table = reached.loaded.table
                await panels_of(ctx.client).show(ctx.interaction, table, panel(table.id, "", (), reached))
            case Asked(table, form, view):
                await render.route(render.SUBMIT, table.id, form, on).ask(ctx, view.title, *view.fields)


async def _refuse_on_the_panel(
    ctx: Context, request: Request, refusal: Refusal, page: Page[Any] | None
) -> bool:
    """Show a refusal on the player's panel, if it came from there or is a form's question."""
    table, asks = await ctx.table(), isinstance(refusal, RefusalWithOffers)
    on_a_panel = ctx.from_private_message
    from_a_form = asks and ctx.interaction.type is discord.InteractionType.modal_submit
    if not (table and table.id == request.game_id and (on_a_panel or from_a_form)):
        return False
    log_refusal(ctx.interaction, refusal)
    loaded, heading = table.load(), cited(escape(clipped(str(refusal), 900)), refusal.rule)
    offers = await _offers_after(ctx, refusal, loaded)
    if asks and offers:
        await panels_of(ctx.client).show(ctx.interaction, table, panel(table.id, heading, offers))
    else:
        await _show_on_panel(ctx, loaded, request, heading, offers, page and page.after_a_move())
    return True


@asynccontextmanager
async def _explaining(ctx: Context) -> AsyncIterator[None]:
    """Give a refusal its next steps. It is also how a board that an outage left behind shows itself."""
    try:
        yield
    except Answered:
        raise
    except Refusal as refusal:
        if isinstance(refusal, RefusalWithOffers) and refusal.drawn:  # an inner block has explained it
            raise
        table = await ctx.table()
        rows = await _next_steps(ctx, refusal, table)
        explained = RefusalWithOffers.of(refusal, drawn=rows) if rows else refusal
        if table and (isinstance(refusal, AlreadyCounted) or shows_old_buttons(ctx.interaction, table)):
            with channels_of(ctx.client).answering(ctx.interaction):
                await answer_error(ctx.interaction, explained)
            await boards_of(ctx.client).catch_up(table.channel_id, anyway=True)
            raise Answered(str(refusal)) from None
        raise explained from None


async def _offers_after(ctx: Context, refusal: Refusal, loaded: LoadedTable) -> list[Row]:
    game = loaded.game(ctx.user.id)
    if isinstance(refusal, NotSeated | GameUnderWay):  # both may offer a seat
        game.seats_fixed = await ctx.services.tables.is_in_event(loaded.table)
    return next_steps(refusal, game)


async def _next_steps(ctx: Context, refusal: Refusal, table: Table | None) -> list[list[Item]]:
    if isinstance(refusal, TooFewSeats):
        if table and table.status == "lobby" and table.format.key == refusal.format:
            return controls(table.id, [[GuestForm().offer(table.game(), "Add guest")]])
        return [[route_to("lobby.start", refusal.format).button("Open a lobby", Style.primary)]]
    rows = controls(table.id, await _offers_after(ctx, refusal, table.load())) if table else []
    if isinstance(refusal, NoGame) or (isinstance(refusal, WrongPhase) and table and table.over):
        formats = (await ctx.formats()).in_use
        rows += rows_of((route_to("lobby.start", each.key).button(each.name) for each in formats), 4)[:4]
    return rows


@control(PRESS, judges_taps=True)
async def _press(ctx: Context, game_id: int, intent: str, page: str) -> None:
    await do(ctx, game_id, intent_of(intent), _page(page))


@control(PICK)
async def _pick(ctx: Context, game_id: int, _: str, page: str) -> None:
    first, *others = map(intent_of, ctx.chosen)
    await do(ctx, game_id, first.together(others) if isinstance(first, Move) else first, _page(page))


@control(SUBMIT)
async def _submit(ctx: Context, game_id: int, form: str, page: str) -> None:
    await do(ctx, game_id, intent_of(form), _page(page), ctx.answers)


def _page(token: str) -> Page[Any] | None:
    """The page in a token, or None. A move still counts when the page that it was on has been forgotten."""
    with suppress(Refusal):
        if token and isinstance(page := intent_of(token), Page):
            return page
    return None
