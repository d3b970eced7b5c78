"""Options that several terminal commands share."""

import typer

from formats import find_formats
from podjudge.format import Format


def named_format(key: str) -> Format:
    formats = find_formats()
    if key.lower() not in formats:
        raise typer.BadParameter(f"choose one of {', '.join(formats)}.", param_hint="--format")
    return formats[key.lower()]
