"""Options that several terminal commands share."""

from pathlib import Path

import typer

from formats import find_formats
from podjudge.format import Format


def named_format(key: str) -> Format:
    formats = find_formats()
    if key.lower() not in formats:
        raise typer.BadParameter(f"choose one of {', '.join(formats)}.", param_hint="--format")
    return formats[key.lower()]


def read_file(file: str, most: int) -> bytes:
    """Its first bytes. `-` is standard input."""
    try:
        with typer.get_binary_stream("stdin") if file == "-" else Path(file).open("rb") as stream:
            return stream.read(most)
    except OSError as error:
        link = "://" in file and "I cannot fetch links. Export the list from the site, and give that file."
        raise typer.BadParameter(link or f"{file}: {error.strerror}.", param_hint="FILE") from None
