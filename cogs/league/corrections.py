"""Organisers correct, void, restore and add results, by command, button or form."""

import asyncio
from collections.abc import Callable

import discord

from cogs.client import Interaction
from cogs.league import retractions
from cogs.league.history import add_game
from cogs.league.people import caller, league, person_named, server_id
from cogs.table import painter
from cogs.ui.controls import Field, answers, control, rows_of
from cogs.ui.options import implied_format, require_organizer
from cogs.ui.replies import Offer, Reply, in_time, send
from cogs.ui.text import escape
from podjudge.errors import Refusal
from podjudge.format import Format
from podjudge.game import lobby
from podjudge.game.admission import Request
from podjudge.game.naming import split_people
from podjudge.game.rules import Game
from podjudge.league import results
from podjudge.league.players import identity
from podjudge.league.records import PastGame
from podjudge.league.results import Verdict
from podjudge.storage.results import Results
from podjudge.words import listed

_NOBODY = 0
_LONGEST_BOX = 1000


async def set_result(interaction: Interaction, number: int, verdict: Verdict) -> None:
    """With no verdict, a voided game gets its result back, and any other asks who won."""
    await require_organizer(interaction)
    past = await league(interaction).numbered(number)
    if verdict != Verdict():
        await _decide(interaction, number, verdict)
    elif past.voided:
        await _correct(interaction, number, results.restore, "Restored the result.")
    else:
        await send(interaction, _who_won(interaction, past), private=True)


async def void(interaction: Interaction, number: int) -> None:
    await require_organizer(interaction)
    done = "Voided the result. /result set restores it."
    await _correct(interaction, number, lambda game, _: results.void(game), done)


async def add(interaction: Interaction, key: str | None, players: str | None, verdict: Verdict) -> None:
    """Without players, it opens a form."""
    await require_organizer(interaction)
    format = await implied_format(interaction, key)
    if format is None and players:
        raise Refusal("Say which format it was, with the format option.")
    if format is None:
        formats = interaction.client.services.formats.values()
        raise Offer("Which format was it?", *rows_of(_open_form(f.key).button(f.name) for f in formats))
    if players:
        await _record(interaction, format, players, verdict)
    else:
        await _ask(interaction, format, verdict)


def _who_won(interaction: Interaction, past: PastGame) -> Reply:
    people = [finish.person for finish in past.finishes]
    buttons = [_won(past.number, identity(person)).button(f"{person.name} won") for person in people]
    buttons.append(_won(past.number, _NOBODY).button("Draw"))
    return Reply(
        "Who won? A correction is final for the players.", [_embed(interaction, past)], rows_of(buttons, 3)
    )


@control("result.won")
async def _won(interaction: Interaction, number: int, winner: int) -> None:
    await require_organizer(interaction)
    past = await league(interaction).numbered(number)
    names = {identity(finish.person): finish.person.name for finish in past.finishes}
    if winner != _NOBODY and winner not in names:
        raise Refusal("That game's players have changed. Use /result set again.")
    await _decide(interaction, number, Verdict(names.get(winner), draw=winner == _NOBODY))


@control("result.form")
async def _open_form(interaction: Interaction, key: str) -> None:
    await add(interaction, key, None, Verdict())


async def _ask(interaction: Interaction, format: Format, given: Verdict) -> None:
    winner = "draw" if given.draw else given.winner
    fields = [
        Field("players", "Players, in turn order, with commas", "Ana, Ben, Sam", max_length=_LONGEST_BOX),
        _box("winner", "Winner, or the word draw", winner, required=True),
        _box("losers", "Who lost, if the others drew", given.losers),
    ]
    if format.deck.limits.commanders:
        fields.append(_box("commanders", "Commanders in that order, with ; between", given.commanders))
    await _typed(format.key).ask(interaction, f"{format.name}: a game played elsewhere", *fields)


def _box(name: str, label: str, given: str | None, *, required: bool = False) -> Field:
    return Field(name, label, None, given and given[:_LONGEST_BOX], required, _LONGEST_BOX)


@control("result.typed")
async def _typed(interaction: Interaction, key: str) -> None:
    form = answers(interaction)
    draw = form["winner"].casefold() == "draw"
    verdict = Verdict(None if draw else form["winner"], draw, form.get("losers"), form.get("commanders"))
    if not form["players"]:
        raise Refusal("Name the players, with commas between them.")
    await add(interaction, key, form["players"], verdict)


async def _decide(interaction: Interaction, number: int, verdict: Verdict) -> None:
    catalogue = interaction.client.services.cards.current
    await _correct(
        interaction, number, lambda game, _: results.decide(game, verdict, catalogue), "Corrected the result."
    )


async def _correct(
    interaction: Interaction, number: int, change: Callable[[Game, PastGame], None], done: str
) -> None:
    services = interaction.client.services
    async with in_time(interaction):
        past = await league(interaction).numbered(number)
        if past.format not in services.formats:
            raise Refusal(f"That game is in the format {past.format}, which is not installed.")
        async with services.tables.altering(past.channel_id or 0):
            # Read again: a player may have undone the ending while this waited for the channel.
            past = await league(interaction).numbered(number)
            await Results(services.db).correct(
                past, services.formats[past.format], _request(interaction), lambda game: change(game, past)
            )
            corrected = await league(interaction).numbered(number)
    await send(interaction, Reply(done, [_embed(interaction, corrected)]))
    if (table := await services.tables.at(interaction.channel_id or 0)) and table.id == past.id:
        await painter.redraw(interaction, table)
    await retractions.amend(interaction, corrected)


async def _record(interaction: Interaction, format: Format, players: str, verdict: Verdict) -> None:
    services, names = interaction.client.services, split_people(players)
    if len(names) > format.spec.table.max_seats:
        raise lobby.no_room(format.spec)
    async with in_time(interaction):
        roster = await league(interaction).roster()
        people = await asyncio.gather(*(person_named(interaction, roster, name) for name in names))
        game = format.play(format.spec, "{}", {}, b"")
        with game.naming_refusals():
            results.seat(game, people, caller(interaction))
            results.decide(game, verdict, services.cards.current)
        past = await league(interaction).numbered(await Results(services.db).add(game, _request(interaction)))
    new = [person.name for person in people if not person.user_id and not roster.matching(person.name)]
    guests = f"\n-# New guests: {escape(listed(new))}. A member needs a mention." if new else ""
    await send(interaction, Reply(f"Recorded the game.{guests}", [_embed(interaction, past)]))


def _embed(interaction: Interaction, game: PastGame) -> discord.Embed:
    embed = discord.Embed()
    add_game(interaction, embed, game)
    return embed


def _request(interaction: Interaction) -> Request:
    channel_id = interaction.channel_id or 0
    return Request(
        interaction.id, server_id(interaction), channel_id, caller(interaction), interaction.created_at
    )
