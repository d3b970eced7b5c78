"""The demo in a browser."""

import typer

from cli.demo.stage import EXAMPLES, open_stage

_TO_TRY = f"""
You are Ana. Switch to Ben, Cy or Dee with "Viewing as" at the top. In the message box, try:

  /game start   format: Stained Glass Sparks, then Join as the others and press Begin
  /fade add     card: Mind Stone, then /fade tick
  /validate     attach {EXAMPLES / "sparks-illegal.txt"}
  /rule         query: bolas

Nothing here reaches Discord, and these games are thrown away. Ctrl+C stops it."""


async def serve() -> None:
    async with open_stage() as stage:
        await stage.people[0].slash(stage.channel, "help")
        async with stage.env.preview(stage.channel, viewers=stage.people, layout="channel") as preview:
            typer.echo(f"Podjudge is running on a simulated Discord. Open:\n\n  {preview.url}\n{_TO_TRY}")
            await preview.wait_closed()
