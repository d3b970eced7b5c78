"""`/format create`."""

from discord.app_commands import Choice

from cogs.client import Interaction
from cogs.formats.access import organizers_workshop
from cogs.formats.editor import show_editor
from cogs.ui.completion import containing, suggestions
from cogs.ui.options import server_formats
from cogs.ui.replies import in_time
from formats import find_templates
from podjudge.cards.spelling import key_of
from podjudge.errors import Refusal
from podjudge.homebrew.file import Document
from podjudge.homebrew.lineup import Lineup
from podjudge.homebrew.workshop import Workshop
from podjudge.mistakes import Mistake
from podjudge.words import first_few, one_line, quoted

_USUAL_BASE = "commander"


async def create(interaction: Interaction, name: str, base: str | None) -> None:
    workshop, lineup = await organizers_workshop(interaction), await server_formats(interaction)
    async with in_time(interaction, private=True):
        start = await _start(base, lineup, workshop) if base else _template(name) or {"extends": _USUAL_BASE}
        try:
            format = await workshop.create({"name": ""} | start | {"name": one_line(name)}, trusted=start)
        except Mistake as mistake:
            raise Refusal(f"That {mistake}") from None
    news = f"Made **{format.name}**. /game start offers it now, and each form here saves at once."
    await show_editor(interaction, format, news)


async def complete_base(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return suggestions(containing(typed, _bases(await server_formats(interaction))))


def _bases(lineup: Lineup) -> list[str]:
    installed = [each.name for each in lineup.in_use if not each.revision]
    own = [each.name for each in lineup.in_use if each.revision]
    return [*installed, *(f"{each['name']} (template)" for each in find_templates().values()), *own]


async def _start(typed: str, lineup: Lineup, workshop: Workshop) -> Document:
    """One of the server's own formats is copied, so that its later edits leave this one alone."""
    if not (lineup.called(typed) or _template(typed)):
        fitting = containing(typed, _bases(lineup))
        if len(fitting) != 1:
            choices = first_few(fitting or _bases(lineup), 12, "or")
            raise Refusal(f"I cannot tell which base you mean by {quoted(typed)}. Choose {choices}.")
        [typed] = fitting
    if format := lineup.called(typed):
        return await workshop.document(format) if format.revision else {"extends": format.key}
    return _template(typed)


def _template(typed: str) -> Document:
    """Empty if there is none of that name."""
    wanted = key_of(typed).removesuffix("template")
    return next((each for each in find_templates().values() if key_of(each["name"]) == wanted), {})
