"""The demo in the terminal: a short game, a deck check and a rules question."""

import re

from rich.console import Console
from rich.markdown import Markdown
from rich.panel import Panel
from rich.text import Text
from simcord import InteractionResult, ResponseMessage

from cli.demo.stage import EXAMPLES, open_stage


async def play() -> None:
    console = Console(width=min(Console().width, 100))
    async with open_stage() as stage:
        ana, ben, *_ = stage.people

        def show(typed: str, result: InteractionResult) -> InteractionResult:
            console.print(Text(f"\n{typed}", style="bold cyan"))
            for message in filter(None, [result.response, *result.followups]):
                console.print(_drawn(message))
            return result

        async def run(command: str, **options: str | tuple[str, bytes]) -> InteractionResult:
            typed = (
                f"{name}:{value[0] if isinstance(value, tuple) else value}" for name, value in options.items()
            )
            return show(
                " ".join([f"Ana: /{command}", *typed]), await ana.slash(stage.channel, command, **options)
            )

        lobby = (await run("game start", format="sparks")).response
        assert lobby
        show("Ben presses Join", await ben.click(lobby, label="Join"))
        show("Ana presses Begin", await ana.click(lobby, label="Begin"))
        await run("fade add", card="Mind Stone; Blastoderm; Kitchen Finks")
        await run("fade tick")
        offered = (await run("fade tick")).response
        assert offered
        show("Ana presses Tick again", await ana.click(offered, label="Tick again"))
        await run("undo")
        await run("validate", decklist=("sparks-illegal.txt", (EXAMPLES / "sparks-illegal.txt").read_bytes()))
        await run("rule", query="bolas")
        await run("game status")


def _drawn(message: ResponseMessage) -> Panel:
    parts = [message.content]
    for embed in message.embeds:
        parts += [f"**{embed.title}**" if embed.title else "", embed.description or ""]
        parts += [f"**{field.name}**\n{field.value}" for field in embed.fields]
        parts.append(embed.footer.text or "")
    labels = [
        item.get("label") or item["placeholder"] for row in message.components for item in row["components"]
    ]
    parts.append(" ".join(f"`[{label}]`" for label in labels))
    # Discord keeps every line break, and has small print where Markdown has none.
    lines = [re.sub(r"^-# ", "", line) for part in parts for line in (part or "").splitlines()]
    text = "  \n".join(
        re.sub(r"^#+ (.*)", r"**\1**", line).replace("> ", "· ", line.startswith("> ")) for line in lines
    )
    return Panel(
        Markdown(text), title="only you see this" if message.ephemeral else None, title_align="right"
    )
