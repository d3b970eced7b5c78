"""A format, and how one is loaded from its folder."""

import importlib
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from podjudge.decks.rules import DeckRules
from podjudge.errors import Refusal
from podjudge.game.rules import Game
from podjudge.spec import FormatSpec
from podjudge.topics.base import Topics

_ANCHOR = re.compile(r"^#+ .*\{#([a-z0-9-]+)\}\s*$", re.MULTILINE)
_Rules = TypeVar("_Rules", Game, DeckRules, Topics)


@dataclass(frozen=True)
class Format:
    spec: FormatSpec
    play: type[Game]
    deck: DeckRules
    topics: type[Topics] = Topics
    """What it rules on when a question names a card."""

    @property
    def key(self) -> str:
        return self.spec.key

    @property
    def name(self) -> str:
        return self.spec.name


def load_formats(folders: list[Path], package: str) -> dict[str, Format]:
    """Load each folder, whose `play.py`, `deck.py` and `topics.py` are imported from under `package`."""
    by_key = {folder.name: folder for folder in folders}
    formats: dict[str, Format] = {}

    def load(key: str, heirs: tuple[str, ...] = ()) -> Format:
        if key not in by_key or key in heirs:
            raise Refusal(f"The format {heirs[-1]} extends {key}, which is missing or extends it in turn.")
        if key not in formats:
            folder = by_key[key]
            try:
                toml = tomllib.loads((folder / "format.toml").read_text(encoding="utf-8-sig"))
                parent = load(toml.pop("extends"), (*heirs, key)) if "extends" in toml else None
                spec = _spec(folder, toml, parent.spec if parent else None)
                play = _rules(package, folder / "play.py", parent.play if parent else Game)
                deck = _rules(package, folder / "deck.py", type(parent.deck) if parent else DeckRules)
                topics = _rules(package, folder / "topics.py", parent.topics if parent else Topics)
                formats[key] = Format(spec, play, deck(spec), topics)
            except (OSError, UnicodeError, tomllib.TOMLDecodeError, ValidationError) as error:
                raise Refusal(f"The format in {folder} cannot be read: {error}") from error
        return formats[key]

    return {key: load(key) for key in sorted(by_key)}


def _spec(folder: Path, toml: dict[str, Any], parent: FormatSpec | None) -> FormatSpec:
    toml["options"] = {f"{folder.name}.{name}": option for name, option in toml.get("options", {}).items()}
    if parent:
        for section in ("table", "deck", "options"):
            toml[section] = dict(getattr(parent, section)) | toml.get(section, {})
    rulebook = folder / "rules.md"
    anchors = _ANCHOR.findall(rulebook.read_text(encoding="utf-8-sig"))
    found = {"key": folder.name, "parent": parent, "rulebook": rulebook, "passages": anchors}
    return FormatSpec.model_validate(toml | found)


def _rules(package: str, file: Path, inherited: type[_Rules]) -> type[_Rules]:
    """The class that the file names `RULES`, or without such a file the inherited one."""
    if not file.exists():
        return inherited
    rules: type[_Rules] = importlib.import_module(f"{package}.{file.parent.name}.{file.stem}").RULES
    return rules
