"""A game's records: the board, the log and the export."""

import json
from functools import partial

from cogs.table.board.boards import boards_of
from cogs.table.board.channels import channels_of
from cogs.table.interactions import table_here
from cogs.table.visibility import HiddenGame, may_see
from cogs.ui.context import Context
from cogs.ui.controls import control
from cogs.ui.paging import page_buttons
from cogs.ui.replies import Reply, text_file
from cogs.ui.text import escape, fitted
from podjudge.errors import Refusal
from podjudge.game.game import Game
from podjudge.game.log import LogEntry
from podjudge.play.export import export
from podjudge.storage.league import League
from podjudge.table import Table

_ENTRIES_PER_PAGE = 10


async def status(ctx: Context) -> None:
    table, boards = await table_here(ctx), boards_of(ctx.client)
    with channels_of(ctx.client).answering(ctx.interaction):
        await boards.answer_with_board(ctx.interaction, table.load())
    await boards.catch_up(table.channel_id)


@control("status")
async def press_status(ctx: Context) -> None:
    await status(ctx)


@control("errand.board")
async def _show_board(ctx: Context, game_id: int) -> None:
    await status(ctx)


@control("errand.log")
async def _show_log(ctx: Context, game_id: int) -> None:
    await log(ctx, await _game_with_id(ctx, game_id))


async def numbered(ctx: Context, number: int | None) -> Table:
    """The server's game of that number, or else this channel's current or latest."""
    if number is None:
        return await table_here(ctx)
    past = await League(ctx.services.db, ctx.guild_id or 0).numbered(number)
    return await _game_with_id(ctx, past.id)


async def log(ctx: Context, table: Table, last: int | None = None, page: int = 0) -> None:
    """A page of the log, newest first.

    Pages count back from `last`, so they hold still while play goes on.
    """
    last = last or table.seq
    newest = last - page * _ENTRIES_PER_PAGE
    entries = await ctx.services.games.log(table.id, newest - _ENTRIES_PER_PAGE + 1, newest)
    game = table.game()
    plain = [_line(game, entry) for entry in reversed(entries)]
    whole = [
        f"`{f'T{entry.turn}' if entry.turn else 'Lobby'}` {escape(line)}"
        for entry, line in zip(reversed(entries), plain, strict=True)
    ]
    lines = fitted(whole, 1950)
    files = [text_file("\n".join(plain), "log.txt")] if lines != whole else []
    more = newest > _ENTRIES_PER_PAGE
    buttons = page_buttons(page, more, partial(press_log, table.id, last)) if more or page else []
    await ctx.show(Reply("\n".join(lines), rows=[buttons], files=files))


@control("log")
async def press_log(ctx: Context, game_id: int, last: int, page: int) -> None:
    await log(ctx, await _game_with_id(ctx, game_id), last, page)


async def export_game(ctx: Context, table: Table) -> None:
    """Send a game's export. Another channel's goes to the asker alone, as others here may not see it."""
    services, private = ctx.services, table.channel_id != ctx.channel_id
    entries = await services.games.log(table.id, 1, table.seq)
    text = await ctx.run_heavy(partial(_as_json, table, entries))
    await ctx.send(Reply("The game, as data.", files=[text_file(text, "game.json")]), private=private)


async def _game_with_id(ctx: Context, game_id: int) -> Table:
    """A game of any channel, if the asker may see it. Every command and button comes through here."""
    table = await ctx.services.games.with_id(game_id)
    if table is None or table.guild_id != ctx.guild_id:
        raise Refusal("That game is no longer kept. /history lists those that are.")
    if not await may_see(ctx, table):
        raise HiddenGame
    return table


def _as_json(table: Table, entries: list[LogEntry]) -> str:
    return json.dumps(export(table, entries), ensure_ascii=False, indent=1)


def _line(game: Game, entry: LogEntry) -> str:
    said = " ".join(note.text for note in entry.notes if note.kind != "tip")
    return f"{game.named(said)} (by {game.people[entry.actor].name})"
