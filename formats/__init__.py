"""One folder per format. A folder with a `format.toml` is a format: nothing else lists them."""

from functools import cache
from pathlib import Path

from podjudge.format import Format, load_formats
from podjudge.homebrew.file import Document, read


def find_formats() -> dict[str, Format]:
    folders = [file.parent for root in __path__ for file in Path(root).glob("*/format.toml")]
    return load_formats(folders, __name__)


@cache
def find_templates() -> dict[str, Document]:
    """Community formats for a server to start from, by key. Each is a file such as `/format export` gives."""
    files = sorted(file for root in __path__ for file in Path(root).glob("templates/*.toml"))
    return {file.stem: read(file.read_bytes()) for file in files}
