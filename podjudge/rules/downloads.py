"""The two downloads that `/rule` uses: the Comprehensive Rules and the search model."""

import html
import re
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urljoin

from podjudge.errors import Refusal
from podjudge.rules.comprehensive.importer import import_edition, inspect_edition
from podjudge.sync.hub_model import HubModel
from podjudge.sync.source import Source

if TYPE_CHECKING:
    from podjudge.rules.ranking.model import EmbeddingModel
    from podjudge.runtime.settings import Settings
    from podjudge.sync.downloader import Downloader

_TEXT_LINK = re.compile(r"""href\s*=\s*["']([^"'<>?]+\.txt(?:\?[^"'<>]*)?)["']""", re.IGNORECASE)


async def _fetch_rules(web: "Downloader", settings: "Settings") -> Path:
    link = _TEXT_LINK.search(await web.text(settings.rules_url))
    if not link:
        raise Refusal(
            f"{settings.rules_url} has no link to the rules as a .txt file.", code="no_link_to_the_rules"
        )
    return await web.download(urljoin(settings.rules_url, html.unescape(link[1])), "MagicCompRules.txt")


def _try_out(path: Path) -> None:
    from podjudge.rules.ranking.model import EmbeddingModel

    EmbeddingModel(path).embed("Does it run?")


def load_model(path: Path) -> "EmbeddingModel | None":
    """The model in this file, or None on a platform that cannot run it."""
    if not MODEL.is_usable:
        return None
    from podjudge.rules.ranking.model import EmbeddingModel

    return EmbeddingModel(path)


_MINI_LM = HubModel(
    name="Xenova/all-MiniLM-L6-v2",
    revision="751bff37182d3f1213fa05d7196b954e230abad9",
    places=("onnx/model_quantized.onnx", "tokenizer.json"),
    try_out=_try_out,
)

RULES = Source(
    name="rules",
    title="the Comprehensive Rules",
    filename="rules.db",
    fetch=_fetch_rules,
    build=import_edition,
    inspect=inspect_edition,
)

MODEL = Source(
    name="model",
    title="the search model",
    filename="model.zip",
    fetch=_MINI_LM.fetch,
    build=_MINI_LM.pack,
    inspect=_MINI_LM.inspect,
    lifetime=None,
    library="onnxruntime",
)
