"""Asking in a form which player is meant."""

from cogs.client import Interaction
from cogs.ui.controls import Field, Picker, answers, option, picks
from podjudge.errors import Refusal
from podjudge.events.event import Event

MENU_LENGTH = 25


def player_box(event: Event, name: str, label: str, players: list[int]) -> Field | Picker:
    """A menu, or a box to type in where there are too many for one."""
    if not players:
        raise Refusal("Nobody is in this event.")
    if len(players) > MENU_LENGTH:
        return Field(name, label, "A name, or its first letters")
    return Picker(
        name, label, [option(each, each) for each in sorted(event.names(players), key=str.casefold)]
    )


def typed_or_picked(interaction: Interaction, name: str) -> str:
    given = answers(interaction).get(name) or "".join(picks(interaction).get(name, ()))
    if not given:
        raise Refusal("Nothing changed, since the form named nobody.")
    return given
