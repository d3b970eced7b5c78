"""Streams the rows of one of Scryfall's bulk files: JSON Lines, gzipped or not."""

import codecs
import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, TypeVar, cast

import msgspec

from podjudge.errors import Refusal

_Row = TypeVar("_Row")

_LONGEST_LINE = 1 << 20
_TOLERATED_SHARE = 0.05


def read_rows(path: Path, shape: type[_Row], noun: str, progress: Callable[[float], None]) -> Iterator[_Row]:
    """The rows that have this shape. A few odd ones are skipped; a broken file is refused at its fault."""
    decode = msgspec.json.Decoder(shape).decode
    good = odd = 0
    for number, line in _lines(path, progress):
        try:
            row = decode(line)
        except msgspec.ValidationError as error:
            odd += 1
            fault = f"line {number:,}: {error}"
        except (msgspec.DecodeError, UnicodeDecodeError):
            cause = "is cut off or damaged" if good else "is not JSON Lines"
            raise Refusal(f"{path.name} {cause}: line {number:,} is not a JSON object.") from None
        else:
            good += 1
            yield row
    if odd > good * _TOLERATED_SHARE:
        raise Refusal(f"{path.name} does not hold Scryfall's {noun} ({fault}).")
    if not good:
        raise Refusal(f"{path.name} is empty.")


def _lines(path: Path, progress: Callable[[float], None]) -> Iterator[tuple[int, bytes]]:
    size = path.stat().st_size or 1
    with path.open("rb") as file:
        stream: IO[bytes] = file
        if file.peek(2).startswith(b"\x1f\x8b"):
            stream = io.BufferedReader(cast(io.RawIOBase, gzip.GzipFile(fileobj=file)), 1 << 18)
        try:
            for number, line in enumerate(iter(lambda: stream.readline(_LONGEST_LINE), b""), 1):
                if number == 1:
                    line = line.removeprefix(codecs.BOM_UTF8)
                    if line.startswith(b"["):
                        raise Refusal(f"{path.name} is a JSON array. Use Scryfall's .jsonl.gz file instead.")
                if not number % 2048:
                    progress(file.tell() / size)
                if not line.isspace():
                    yield number, line
        except (EOFError, zlib.error, gzip.BadGzipFile):
            raise Refusal(f"{path.name} is cut off or damaged: it does not unzip to its end.") from None
