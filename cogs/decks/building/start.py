"""The ways into the builder: /deck build, and the buttons under a report."""

from typing import NamedTuple

import discord

from cogs.decks.building.panel import first_reply, setting_for
from cogs.decks.checking import checking_for
from cogs.decks.drafts import own_draft
from cogs.ui.cards import choice_buttons, close_question
from cogs.ui.commands import content_of
from cogs.ui.context import Context
from cogs.ui.controls import Style, control
from cogs.ui.replies import Item
from cogs.ui.text import escape
from podjudge.building.builder import WhichToKeep, build, order_for, order_to_fix
from podjudge.building.built_deck import Built
from podjudge.building.collection import LIMITS
from podjudge.building.order import blueprint_of, can_build, new_seed
from podjudge.decks.judge import Report
from podjudge.decks.name_messages import which_card
from podjudge.decks.readers import decode, refuse_if_too_big
from podjudge.errors import Refusal
from podjudge.format import Format
from podjudge.game.view import RefusalWithOffers

_FAR_OVER = 1.25
"""The multiple of a deck's size from which a list is taken for a collection to build from."""


class _BuildOptions(NamedTuple):
    collection: discord.Attachment | None
    keep: list[str]
    key: str | None


async def build_deck(
    ctx: Context, collection: discord.Attachment | None, keep: list[str], key: str | None
) -> None:
    try:
        await _build(ctx, _BuildOptions(collection, keep, key))
    except WhichToKeep as unclear:
        # Kept, so that the file need not be sent again.
        ctx.client.set_aside[ctx.interaction.id] = _BuildOptions(collection, unclear.others, key)
        buttons = choice_buttons(unclear.found, lambda name: _keep(ctx.interaction.id, name))
        raise RefusalWithOffers(which_card(unclear.found), drawn=[buttons]) from None


@control("build.keep")
async def _keep(ctx: Context, question: int, name: str) -> None:
    options: _BuildOptions | None = ctx.client.set_aside.pop(question, None)
    if not options:
        raise Refusal("That question is answered or has lapsed. For another deck, use /deck build.")
    await close_question(ctx, name)
    await build_deck(ctx, options.collection, [*options.keep, name], options.key)


async def _build(ctx: Context, options: _BuildOptions) -> None:
    collection = options.collection
    format, remark = await _format_to_build(ctx, options.key)
    if collection:
        refuse_if_too_big(collection.size, LIMITS)
    setting = await setting_for(ctx, format.deck)
    # The file is fetched in its turn, so that those waiting hold no memory.
    async with ctx.services.heavy.turn(user_id=ctx.user.id, long=True) as queue:
        data = await content_of(collection) if collection else None

        def work() -> Built:
            text = None if data is None else decode(data, LIMITS)
            return build(order_for(format.deck, setting, text, options.keep, new_seed()))

        reply = await first_reply(ctx, queue, await queue.run(work), remark=remark)
    await ctx.send(reply, private=True)


def builder_buttons(draft: int, shown: Report, reports: list[Report]) -> list[Item]:
    """The buttons under a report that open the builder. A collection may use a report that is not shown."""
    for report in (shown, *reports):
        if report.verdict == "illegal" and can_build(report.rules):
            key = report.rules.spec.key
            if report.deck.count > _FAR_OVER * report.rules.limits.size:
                return [_build_from(draft, key).button("Build from this", Style.success)]
            if report is shown:
                return [_fix(draft, key).button("Fix my deck", Style.success)]
    return []


@control("build.fix", private=True)
async def _fix(ctx: Context, draft_id: int, format: str) -> None:
    draft = await own_draft(ctx, draft_id)
    async with checking_for(ctx, draft.text, draft.commanders, format) as ([report], queue):
        order = await queue.run(lambda: order_to_fix(report, new_seed()))
    async with ctx.services.heavy.turn(user_id=ctx.user.id, long=True) as queue:
        reply = await first_reply(ctx, queue, await queue.run(lambda: build(order)), draft.name)
    await ctx.send(reply, private=True)


@control("build.from", private=True)
async def _build_from(ctx: Context, draft_id: int, key: str) -> None:
    draft, (format, _) = await own_draft(ctx, draft_id), await _format_to_build(ctx, key)
    setting = await setting_for(ctx, format.deck)
    async with ctx.services.heavy.turn(user_id=ctx.user.id, long=True) as queue:
        built = await queue.run(lambda: build(order_for(format.deck, setting, draft.text, (), new_seed())))
        reply = await first_reply(ctx, queue, built)
    await ctx.send(reply, private=True)


async def _format_to_build(ctx: Context, key: str | None) -> tuple[Format, str]:
    """The format to build in, and a remark if it is not the one that this channel or server plays."""
    implied = await ctx.implied_format(key)
    if implied and (key or can_build(implied.deck)):
        blueprint_of(implied.deck)
        return implied, ""
    formats = (await ctx.formats()).in_use
    if not (format := next((each for each in formats if can_build(each.deck)), None)):
        raise Refusal("There is no format here that I can build a deck for.")
    if not implied:
        return format, ""
    return format, escape(f"I cannot build decks for {implied.name}, so this one is for {format.name}.")
