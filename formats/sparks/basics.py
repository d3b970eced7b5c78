"""Five of each basic land, every one with different art."""

from collections.abc import Iterator

from podjudge.decks.art import group_by_art, is_stamped
from podjudge.decks.colors import BASIC_TYPES
from podjudge.decks.deck import Deck, lines_of, total
from podjudge.decks.findings import Finding
from podjudge.spec import FormatSpec
from podjudge.words import listed

_ART_LAW = "Every basic land needs different art."


def check_basic_counts(spec: FormatSpec, needed: int, deck: Deck) -> Iterator[Finding]:
    basics = [(card, lines) for card, lines in deck.cards.items() if card.is_basic]
    for kind in BASIC_TYPES:
        copies = [each for card, lines in basics if kind in card.subtypes for each in lines]
        if (missing := needed - total(copies)) > 0:
            uncertain = missing <= deck.unknown
            yield Finding(
                "basic-count",
                "warning" if uncertain else "error",
                f"{kind}: {total(copies)} of {needed}. Add {missing}.",
                f"A deck needs {needed} of each basic land. Snow-covered ones count; dual lands do not.",
                rule=spec.cite("basics"),
                cards=(kind,),
                lines=lines_of(copies),
                leaves_open=uncertain,
            )


def check_basic_art(spec: FormatSpec, deck: Deck) -> Iterator[Finding]:
    rule, by_eye = spec.cite("basic-art"), []
    for card, lines in deck.cards.items():
        if not card.is_basic or total(lines) < 2:
            continue
        by_art = {} if is_stamped(lines) else group_by_art(card, lines)
        for copies in by_art.values():
            if total(copies) > 1:
                where = listed(dict.fromkeys(f"{e.entry.set_code.upper()} {e.entry.number}" for e in copies))
                text = f"{total(copies):,} copies of {card.name} have the same art ({where})."
                fix = "Keep one, and use other art for the rest."
                yield Finding("basic-art", "error", text, _ART_LAW, fix, rule, (card.name,), lines_of(copies))
        if sum(total(copies) for art, copies in by_art.items() if isinstance(art, str)) < total(lines):
            by_eye.append(card.name)
    if by_eye:
        by_eye.sort()
        text = f"I cannot compare the art on each {listed(by_eye)}."
        fix = "Check by eye, or give each copy's set and number."
        yield Finding("basic-art", "warning", text, _ART_LAW, fix, rule, tuple(by_eye))
