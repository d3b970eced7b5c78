"""The command and form by which organisers record a game that was played elsewhere."""

import asyncio
from functools import partial

from cogs.league.commanders import asking_which, unknown_cards
from cogs.league.history import game_embed
from cogs.league.people import known, organizers_request, person_named
from cogs.league.reservation_news import news_lines
from cogs.table.people import person
from cogs.ui.context import Context
from cogs.ui.controls import Picker, control
from cogs.ui.replies import Reply
from cogs.ui.text import escape, fitted
from podjudge.errors import Refusal
from podjudge.format import Format
from podjudge.game import lobby
from podjudge.game.view import FormField, RefusalWithOffers, rows_of
from podjudge.league.players import Roster
from podjudge.league.results import OrganizerVerdict, RecordGame
from podjudge.typed_input import joined_people, split_people
from podjudge.words import listed, quoted

_LONGEST_BOX = 1000


async def add(ctx: Context, key: str | None, players: str | None, verdict: OrganizerVerdict) -> None:
    """Record a game that was played elsewhere. With no players given, open a form for it."""
    format = await ctx.implied_format(key)
    if format is None and players:
        raise Refusal("Say which format it was, with the format option.")
    if format is None:
        formats = (await ctx.formats()).in_use[:25]
        raise RefusalWithOffers(
            "Which format was it?", drawn=rows_of(_open_form(f.key).button(f.name) for f in formats)
        )
    if players:
        with asking_which(ctx, verdict, partial(add, key=format.key, players=players)):
            await _record(ctx, format, players, verdict)
    else:
        await _ask(ctx, format, verdict)


@control("result.form", organizer=True)
async def _open_form(ctx: Context, key: str) -> None:
    await add(ctx, key, None, OrganizerVerdict())


async def _ask(ctx: Context, format: Format, given: OrganizerVerdict) -> None:
    winner = "draw" if given.draw else given.winner
    fields: list[FormField | Picker] = [
        Picker("members", "Members who played", required=False, most=format.spec.table.max_seats),
        FormField("players", "Guests, or everyone in turn order", "Ana, Ben, Sam", None, False, _LONGEST_BOX),
        _box("winner", "Winner or winners, or the word draw", winner, required=True),
        _box("losers", "Who lost, if the others drew", given.losers),
    ]
    if format.deck.limits.commanders:
        fields.append(_box("commanders", "Commanders in that order, with ; between", given.commanders))
    await _typed(format.key).ask(ctx, f"{format.name}: a game played elsewhere", *fields)


def _box(name: str, label: str, given: str | None, *, required: bool = False) -> FormField:
    return FormField(name, label, None, given and given[:_LONGEST_BOX], required, _LONGEST_BOX)


@control("result.typed", organizer=True)
async def _typed(ctx: Context, key: str) -> None:
    form = ctx.answers
    draw = form["winner"].casefold() == "draw"
    verdict = OrganizerVerdict(
        None if draw else form["winner"], draw, form.get("losers"), form.get("commanders")
    )
    players = await _players(ctx, ctx.picks.get("members", []), form.get("players", ""))
    if not players:
        raise Refusal("Pick the members who played, and name any guests with commas between them.")
    await add(ctx, key, joined_people(players), verdict)


async def _players(ctx: Context, picked: list[str], typed: str) -> list[str]:
    """The form's players: members as mentions, then guests. A member typed too takes that place instead."""
    members = Roster(await asyncio.gather(*(person(ctx, f"<@{each}>") for each in picked)))
    roster, named = await ctx.league.roster(), []
    for name in split_people(typed, [*members.labels, *roster.labels]):
        if member := known(ctx, members, name):
            name = f"<@{member.person.user_id}>"
        elif name.startswith("@") and not roster.matching(name):
            raise Refusal(
                f"A form cannot mention {quoted(name)}. Pick them under Members who played.",
                code="mention_in_a_form",
            )
        named.append(name)
    return [mention for each in picked if (mention := f"<@{each}>") not in named] + named


async def _record(ctx: Context, format: Format, players: str, verdict: OrganizerVerdict) -> None:
    services = ctx.services
    roster = await ctx.league.roster()
    if len(names := split_people(players, roster.labels)) > format.spec.table.max_seats:
        raise lobby.no_room(format.spec)
    people = await asyncio.gather(*(person_named(ctx, roster, name) for name in names))
    record = RecordGame(format=format.key, players=tuple(people), verdict=verdict)
    outcome = await services.tables.make(organizers_request(ctx), record)
    past = await ctx.league.with_id(outcome.table.id)
    assert past
    lines = [
        "Recorded the game.",
        *unknown_cards(outcome.game),
        *await news_lines(services.db, outcome.table, past, outcome.request.at),
    ]
    if new := [each.name for each in people if not each.user_id and not roster.matching(each.name)]:
        lines.append(
            f"-# New guests: {escape(listed(new))}. /result merge gives a guest's games to a member."
        )
    await ctx.send(Reply("\n".join(fitted(lines, 2000)), [await game_embed(ctx, past)]))
