"""`podjudge restore`."""

from pathlib import Path
from typing import Annotated

import typer

from podjudge.settings import Settings
from podjudge.words import plural


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A file made by `backup`.")],
) -> None:
    """Put a backup in place of the database, which is kept. Stop the bot first."""
    from podjudge.storage.backup import put_back

    games, aside = put_back(file, Settings().database)
    typer.echo(f"Restored {plural(games, 'game')} and everything else from {file}.")
    if aside:
        typer.echo(f"The database that it replaced is in {aside}.")
