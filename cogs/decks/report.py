"""The private report on a list, and the controls under it."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager

from cogs.client import Interaction
from cogs.decks.checking import checking
from cogs.decks.embed import MARKS, report_embed, verdict_embed
from cogs.ui.controls import Field, Style, answers, chosen, control, option, rows_of
from cogs.ui.replies import Item, Offer, Reply, replace, send
from cogs.ui.text import escape
from podjudge.decks.judge import Report
from podjudge.decks.report import headline, summary
from podjudge.errors import Refusal
from podjudge.heavy import Lane
from podjudge.storage.decks import MAX_NAME, Draft, SavedDecks
from podjudge.words import clipped, one_line, plural

_MENU = 25
_FORMAT_BUTTONS = 15
# In faults. A list that shows no commander was probably not built around one.
_NO_COMMANDER = 10


async def report_on(
    interaction: Interaction, text: str, name: str, format: str, commanders: Sequence[str]
) -> None:
    """Answer a deferred interaction with the report. With no `format`, it is in each of them."""
    await send(interaction, await _first_reply(interaction, text, name, format, commanders), private=True)


async def _first_reply(
    interaction: Interaction, text: str, name: str, format: str, commanders: Sequence[str]
) -> Reply:
    async with _checking(interaction, text, commanders, format) as (reports, lane):
        report = min(reports, key=_distance)
        name = one_line(name or report.title or " and ".join(report.commanders))[:MAX_NAME].strip()
        draft = await _decks(interaction).add_draft(interaction.user.id, name, text, commanders)
        interaction.client.dispatch("deck_draft")
        return await lane.run(lambda: _reply(draft.id, report, reports))


def _reply(draft: int, report: Report, reports: list[Report]) -> Reply:
    key, several = report.rules.spec.key, len(reports) > 1
    embed, files = report_embed(report)
    others = [each.rules.spec for each in reports if each is not report][:_FORMAT_BUTTONS]
    rows: list[list[Item]] = [
        _commander_menu(draft, report, several),
        [
            _share(draft, key).button("Share verdict"),
            _ask_name(draft, key).button("Save deck", Style.primary),
        ],
        *rows_of(_show(draft, spec.key).button(spec.name) for spec in others),
    ]
    verdicts = [f"{MARKS[each.verdict]} {escape(headline(each))}" for each in sorted(reports, key=_distance)]
    return Reply(clipped("\n".join(verdicts), 2000) if several else "", [embed], rows, files)


def _commander_menu(draft: int, report: Report, several: bool) -> list[Item]:
    candidates = {} if report.deck.marked else report.commander_candidates()
    if set(candidates) <= set(report.commanders):
        return []
    options = [
        option(name, name[:100], plural(misfits, "off-colour card") if misfits else "Fits the deck's colours")
        for name, misfits in list(candidates.items())[:_MENU]
    ]
    limits = report.rules.limits
    prompt = f"Choose {'another' if report.commanders else 'your'} {limits.commander_title}"
    route = _choose_commanders(draft, report.rules.spec.key, several)
    return [route.menu(prompt, options, most=limits.commanders)]


@control("deck.show")
async def _show(interaction: Interaction, draft: int, format: str) -> None:
    await interaction.response.defer()
    await replace(interaction, await _redrawn(interaction, draft, format, several=True))


@control("deck.commanders")
async def _choose_commanders(interaction: Interaction, draft: int, format: str, several: bool) -> None:
    await interaction.response.defer()
    await _decks(interaction).set_draft_commanders(interaction.user.id, draft, chosen(interaction))
    await replace(interaction, await _redrawn(interaction, draft, format, several))


async def _redrawn(interaction: Interaction, draft_id: int, format: str, several: bool) -> Reply:
    draft = await _draft(interaction, draft_id)
    checked_as = "" if several else format
    async with _checking(interaction, draft.text, draft.commanders, checked_as) as (reports, lane):
        report = next((each for each in reports if each.rules.spec.key == format), reports[0])
        return await lane.run(lambda: _reply(draft.id, report, reports))


@control("deck.share")
async def _share(interaction: Interaction, draft_id: int, format: str) -> None:
    draft = await _draft(interaction, draft_id)
    await interaction.response.defer(thinking=True)
    async with _checking(interaction, draft.text, draft.commanders, format) as ([report], _):
        embed = verdict_embed(report, escape(summary(report)))
    await send(interaction, Reply(f"{escape(interaction.user.display_name)}'s deck:", [embed]))


@control("deck.name")
async def _ask_name(interaction: Interaction, draft_id: int, format: str) -> None:
    draft = await _draft(interaction, draft_id)
    field = Field("name", "Name", default=draft.name or "My deck", max_length=MAX_NAME)
    await _save(draft_id, format).ask(interaction, "Save this deck, for your eyes only", field)


@control("deck.save")
async def _save(interaction: Interaction, draft_id: int, format: str) -> None:
    await interaction.response.defer(ephemeral=True, thinking=True)
    name = one_line(answers(interaction)["name"])
    if old := await _decks(interaction).named(interaction.user.id, name):
        overwrite = _overwrite(draft_id, format, old.id).button("Replace it", Style.danger)
        rename = _ask_name(draft_id, format).button("Use another name")
        raise Offer(f"You already have a deck named {old.name}.", [overwrite, rename])
    await send(interaction, await _saved(interaction, draft_id, format, name), private=True)


@control("deck.overwrite")
async def _overwrite(interaction: Interaction, draft_id: int, format: str, deck_id: int) -> None:
    await interaction.response.defer()
    if not (old := await _decks(interaction).get(interaction.user.id, deck_id)):
        raise Offer("That deck is gone.", [_ask_name(draft_id, format).button("Save deck")])
    await replace(interaction, await _saved(interaction, draft_id, format, old.name))


async def _saved(interaction: Interaction, draft_id: int, format: str, name: str) -> Reply:
    draft = await _draft(interaction, draft_id)
    async with _checking(interaction, draft.text, draft.commanders, format) as ([report], _):
        commanders, cards = report.commanders, report.card_names
    await _decks(interaction).save(interaction.user.id, name, format, draft.text, commanders, cards)
    return Reply(f"Saved **{escape(name)}**. Only you can see it, with /deck list.")


def _checking(
    interaction: Interaction, text: str, commanders: Sequence[str], format: str
) -> AbstractAsyncContextManager[tuple[list[Report], Lane]]:
    services = interaction.client.services
    if format and format not in services.formats:
        raise Refusal("That format is no longer offered. Send the list to /validate again.")
    formats = [services.formats[format]] if format else services.formats.values()
    return checking(services, interaction.guild_id, interaction.user.id, text, formats, commanders)


def _distance(report: Report) -> int:
    """How far from legal, which tells the format that the deck was built for."""
    leaderless = bool(report.rules.limits.commanders and not report.commanders)
    return sum(finding.severity == "error" for finding in report.findings) + _NO_COMMANDER * leaderless


async def _draft(interaction: Interaction, draft_id: int) -> Draft:
    return await _decks(interaction).draft(interaction.user.id, draft_id)


def _decks(interaction: Interaction) -> SavedDecks:
    return SavedDecks(interaction.client.services.db)
