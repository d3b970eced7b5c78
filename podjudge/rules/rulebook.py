"""A format's `rules.md`, cut into passages, and its optional `search.toml`."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict, ValidationError

from podjudge.cards.spelling import words_of
from podjudge.errors import Refusal
from podjudge.rules.paging import pages_of
from podjudge.rules.passage import Passage
from podjudge.spec import FormatSpec

_HEADING = re.compile(r"^#{1,6}[ \t]+(.+?)[ \t#]*(?:\{#([a-z0-9-]+)\})?[ \t]*$", re.MULTILINE)
_UNDERLINED_HEADING = re.compile(r"^(\S.*)\n(?:={3,}|-{3,})[ \t]*$", re.MULTILINE)
# With the format's key, an id has to fit in a button.
_LONGEST_ANCHOR = 40


class _SearchFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    names: list[str] = []
    traits: list[str] = []
    by_card: dict[str, dict[str, bool]] = {}
    asked: dict[str, list[str]] = {}


@dataclass(frozen=True)
class Rulebook:
    passages: dict[str, Passage]
    """By anchor. A format's own passage hides the one with the same anchor in the format that it extends."""
    asked: dict[str, list[str]]
    """By anchor, the ways that players ask for a passage."""
    names: list[str]
    """What players call the format."""
    by_card: dict[str, dict[str, bool]]
    """By anchor, for passages that turn on a card's standing: the facts of the cards that they apply to."""
    traits: list[str]
    """The words that ask what the format makes of a card, beyond whether it is legal."""

    @classmethod
    def of(cls, spec: FormatSpec) -> "Rulebook":
        parent = cls.of(spec.parent) if spec.parent else cls({}, {}, [], {}, [])
        passages = dict(_passages(spec))
        # A plain rulebook has no anchors to match, so the same title hides a passage too.
        titles = {each.title.casefold(): anchor for anchor, each in passages.items()}
        search = _search_file(spec)
        asked = {anchor: search.asked.get(anchor, []) for anchor in passages}
        for anchor, inherited in parent.passages.items():
            heir = anchor if anchor in passages else titles.get(inherited.title.casefold(), anchor)
            passages.setdefault(heir, inherited)
            asked[heir] = asked.get(heir, []) + parent.asked[anchor]
        names = search.names or [spec.name, spec.key]
        return cls(passages, asked, names, parent.by_card | search.by_card, parent.traits + search.traits)


def _passages(spec: FormatSpec) -> Iterator[tuple[str, Passage]]:
    page = _UNDERLINED_HEADING.sub(r"# \1", spec.rulebook.read_text(encoding="utf-8-sig"))
    preamble, *parts = _HEADING.split(page)
    sections = [(spec.name, None, preamble), *zip(parts[::3], parts[1::3], parts[2::3], strict=True)]
    taken = set(spec.passages)
    for title, given, body in sections:
        for place, text in enumerate(pages_of(body.strip())):
            anchor = given if given and not place else _unused(given or title, taken)
            taken.add(anchor)
            heading = f"{title} (continued)" if place else title
            yield anchor, Passage(f"{spec.key}.{anchor}", heading, text, spec.name)


def _unused(title: str, taken: set[str]) -> str:
    anchor = stem = words_of(title)[:_LONGEST_ANCHOR].strip().replace(" ", "-") or "rule"
    number = 1
    while anchor in taken:
        number += 1
        anchor = f"{stem}-{number}"
    return anchor


def _search_file(spec: FormatSpec) -> _SearchFile:
    file = spec.rulebook.with_name("search.toml")
    if not file.exists():
        return _SearchFile()
    try:
        return _SearchFile.model_validate(tomllib.loads(file.read_text(encoding="utf-8-sig")))
    except (UnicodeError, tomllib.TOMLDecodeError, ValidationError) as error:
        raise Refusal(f"The search.toml of {spec.name} cannot be read: {error}") from error
