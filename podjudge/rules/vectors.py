"""A rulebook's embeddings, kept on disk because they take seconds to make."""

import hashlib
import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from podjudge.rules.model import Model

_log = logging.getLogger(__name__)

Vectors = NDArray[np.floating[Any]]


def embedded(texts: Sequence[str], model: "Model", file: Path) -> Vectors:
    """A row for each text. Only those that the file lacks are embedded, one at a time."""
    keys = [hashlib.sha256(f"{model.fingerprint} {text}".encode()).hexdigest()[:20] for text in texts]
    kept: dict[str, Vectors] = {}
    # However the file is broken, the cure is to write it again.
    with suppress(Exception), file.open("rb") as stream, np.load(stream) as stored:
        kept = dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True))
    vectors = np.stack(
        [kept[key] if key in kept else model.embed(text) for key, text in zip(keys, texts, strict=True)]
    )
    if kept.keys() != set(keys):
        _keep(keys, vectors, file)
    return vectors


def _keep(keys: list[str], vectors: Vectors, file: Path) -> None:
    draft = file.with_suffix(f".{os.getpid()}.npz")
    try:
        np.savez(draft, keys=keys, vectors=vectors)
        draft.replace(file)
    except OSError as error:
        _log.warning("%s cannot be written (%s), so it is made again at each start.", file.name, error)
        with suppress(OSError):
            draft.unlink()
