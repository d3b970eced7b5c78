"""One folder per format. A folder with a `format.toml` is a format: nothing else lists them."""

from pathlib import Path

from podjudge.format import Format, load_formats


def find_formats() -> dict[str, Format]:
    folders = [file.parent for root in __path__ for file in Path(root).glob("*/format.toml")]
    return load_formats(folders, __name__)
