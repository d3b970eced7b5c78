"""Buttons, menus and forms that outlive a restart: all that one needs is in its custom id.

    @control("deck.delete")
    async def delete(interaction: Interaction, deck: int) -> None: ...

    delete(7).button("Delete")

A control's name and arguments are stored in Discord's messages, so they never change once released.
"""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, cast
from urllib.parse import unquote

import discord

from cogs.client import Interaction
from cogs.ui.replies import Item
from podjudge.errors import Refusal
from podjudge.words import clipped

_P = ParamSpec("_P")
Style = discord.ButtonStyle

_BUTTON, _MENU = discord.ComponentType.button.value, discord.ComponentType.string_select.value

_handlers: dict[str, Callable[[Interaction, list[str]], Awaitable[None]]] = {}
_PARSERS: dict[type, Callable[[str], object]] = {int: int, str: unquote, bool: "1".__eq__}


@dataclass(frozen=True)
class Field:
    """One box of a form."""

    name: str
    label: str
    placeholder: str | None = None
    default: str | None = None
    required: bool = True
    max_length: int = 100
    long: bool = False


@dataclass(frozen=True)
class Route:
    """A handler with its arguments, ready to stand behind a button, a menu or a form."""

    custom_id: str

    def button(self, label: str, style: Style = Style.secondary, *, disabled: bool = False) -> Item:
        button = {
            "type": _BUTTON,
            "custom_id": self.custom_id,
            "label": clipped(label, 80),
            "style": style.value,
        }
        return button | {"disabled": True} if disabled else button

    def menu(self, placeholder: str, options: Sequence[discord.SelectOption], *, most: int = 1) -> Item:
        return {
            "type": _MENU,
            "custom_id": self.custom_id,
            "placeholder": clipped(placeholder, 150),
            "options": [option.to_dict() for option in options],
            "min_values": 1,
            "max_values": min(most, len(options)),
        }

    async def ask(self, interaction: Interaction, title: str, *fields: Field) -> None:
        """Open a form, which Discord allows only as the first response."""
        modal = discord.ui.Modal(title=clipped(title, 45), custom_id=self.custom_id)
        for field in fields:
            box = discord.ui.TextInput[Any](
                custom_id=field.name,
                placeholder=field.placeholder,
                default=field.default,
                required=field.required,
                max_length=field.max_length,
                style=discord.TextStyle.long if field.long else discord.TextStyle.short,
            )
            modal.add_item(discord.ui.Label(text=clipped(field.label, 45), component=box))
        modal.stop()
        await interaction.response.send_modal(modal)


def option(
    label: str, value: object, description: str | None = None, *, chosen: bool = False
) -> discord.SelectOption:
    description = description and clipped(description, 100)
    return discord.SelectOption(
        label=clipped(label, 100), value=str(value), description=description, default=chosen
    )


def rows_of(buttons: Iterable[Item], width: int = 5) -> list[list[Item]]:
    items = list(buttons)
    return [items[start : start + width] for start in range(0, len(items), width)]


def control(
    name: str,
) -> Callable[[Callable[Concatenate[Interaction, _P], Awaitable[None]]], Callable[_P, Route]]:
    """Register a handler whose other arguments are positional `int`, `str` or `bool`."""

    def register(handler: Callable[Concatenate[Interaction, _P], Awaitable[None]]) -> Callable[_P, Route]:
        _, *parameters = inspect.signature(handler, eval_str=True).parameters.values()
        parsers = [_PARSERS[parameter.annotation] for parameter in parameters]
        call = cast("Callable[..., Awaitable[None]]", handler)
        _handlers[name] = lambda interaction, words: call(
            interaction, *(parse(word) for parse, word in zip(parsers, words, strict=False))
        )

        def route(*args: _P.args, **_: _P.kwargs) -> Route:
            return Route(":".join([name, *map(_word, args)]))

        return route

    return register


async def dispatch(interaction: Interaction) -> None:
    """Run the handler behind a pressed button, a menu choice or a submitted form."""
    name, *words = _data(interaction)["custom_id"].split(":")
    if name not in _handlers:
        raise Refusal("That button is out of date. /game status posts a fresh board.")
    await _handlers[name](interaction, words)


def chosen(interaction: Interaction) -> list[str]:
    """The values picked in a menu."""
    return list(_data(interaction).get("values", ()))


def answers(interaction: Interaction) -> dict[str, str]:
    """What was typed in a form, by field name."""
    return {box["custom_id"]: (box["value"] or "").strip() for box in _boxes(_data(interaction))}


def _word(argument: object) -> str:
    if isinstance(argument, int):
        return f"{argument:d}"
    return str(argument).replace("%", "%25").replace(":", "%3A")


def _boxes(part: dict[str, Any]) -> Iterator[dict[str, Any]]:
    if "value" in part:
        yield part
    for child in [part["component"]] if "component" in part else part.get("components", ()):
        yield from _boxes(child)


def _data(interaction: Interaction) -> dict[str, Any]:
    return cast("dict[str, Any]", interaction.data)
