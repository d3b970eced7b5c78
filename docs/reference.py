"""Writes commands.md from the bot itself: `python -m docs.reference`. A test keeps the two in step."""

import asyncio
import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer
from discord import app_commands

from cli.app import app
from cli.demo.stage import open_stage
from cogs.client import Client

PAGE = Path(__file__).with_name("commands.md")
_HEAD = """# Command reference

`[x]` is optional. Commands and options keep their names from release to release.
This page is written by `python -m docs.reference`."""


def reference(bot: Client) -> str:
    slash = [command for command in bot.tree.walk_commands() if isinstance(command, app_commands.Command)]
    slash.sort(key=lambda command: (command.root_parent or command).name)
    table = "| Command | Does | Options |\n|---|---|---|"
    parts = [_HEAD, "## In Discord", "\n".join([table, *map(_slash_row, slash)])]
    return "\n\n".join([*parts, "## In the terminal", "\n".join([table, *_terminal_rows()])]) + "\n"


def _slash_row(command: app_commands.Command[Any, ..., Any]) -> str:
    usage, options = [f"/{command.qualified_name}"], {}
    for parameter in command.parameters:
        usage.append(parameter.display_name if parameter.required else f"[{parameter.display_name}]")
        values = ", ".join(str(choice.value) for choice in parameter.choices if parameter.name != "format")
        options[parameter.display_name] = parameter.description.rstrip(".") + (values and f" ({values})")
    return _row(usage, command.description, options)


def _terminal_rows() -> Iterator[str]:
    for name, command in typer.main.get_group(app).commands.items():
        usage, options = [f"podjudge {name}"], {}
        for parameter in command.params:
            word = parameter.opts[0] if parameter.opts[0].startswith("-") else parameter.opts[0].upper()
            usage.append(word if parameter.required else f"[{word}]")
            options[word] = (getattr(parameter, "help", None) or "").rstrip(".")
        yield _row(usage, " ".join(inspect.cleandoc(command.help or "").split()), options)


def _row(usage: list[str], does: str, options: dict[str, str]) -> str:
    described = "<br>".join(f"`{name}`: {meaning}" for name, meaning in options.items())
    return f"| `{' '.join(usage)}` | {does.rstrip('.')}. | {described} |"


async def main() -> None:
    async with open_stage() as stage:
        assert isinstance(stage.env.bot, Client)
        text = reference(stage.env.bot)
    await asyncio.to_thread(PAGE.write_text, text, encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
