"""The checks that every format makes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from podjudge.decks.deck import Deck, Listed, lines_of, total
from podjudge.decks.findings import Finding
from podjudge.house import HouseRules
from podjudge.words import listed, plural

if TYPE_CHECKING:
    from podjudge.decks.rules import DeckRules


def check_size(rules: "DeckRules", deck: Deck) -> Iterator[Finding]:
    limits = rules.limits
    over = deck.count - limits.size
    if not over or (over > 0 and limits.size_is_minimum):
        return
    # In a list without counts, an unknown line may be a heading.
    doubtful = total(each for each in deck.listed if each.entry.bare and not each.card)
    uncertain = over <= doubtful if over > 0 else deck.may_be_longer
    included = f", counting its {limits.commander_title}" if limits.commanders else ""
    yield Finding(
        "size",
        "warning" if uncertain else "error",
        f"{'I counted' if uncertain else 'The deck has'} {plural(deck.count, 'card')}.",
        f"A deck has {'at least' if limits.size_is_minimum else 'exactly'} {limits.size}{included}.",
        f"{'Remove' if over > 0 else 'Add'} {plural(abs(over), 'card')}.",
        rules.spec.cite("deck"),
        leaves_open=uncertain,
    )


def check_cards(rules: "DeckRules", deck: Deck, house: HouseRules) -> Iterator[Finding]:
    """Each card's own standing, and its number of copies. A companion is held to both."""
    cards = dict(deck.cards)
    for companion in deck.companions:
        if companion.card:
            cards[companion.card] = [*cards.get(companion.card, ()), companion]
    for card, lines in cards.items():
        for finding in rules.check_card(card, house):
            yield replace(finding, cards=(card.name,), lines=lines_of(lines))
        if (copies := total(lines)) > 1 and (limit := rules.copies_allowed(card)) and copies > limit:
            yield _too_many(rules, lines, limit)


def _too_many(rules: "DeckRules", lines: list[Listed], limit: int) -> Finding:
    name, copies = lines[0].name, total(lines)
    names = dict.fromkeys(each.match.other_name or name for each in lines)
    as_names = f", listed as {listed(names)}" if list(names) != [name] else ""
    if limit != rules.limits.copies:
        law = f"Its own text allows {limit}."
    else:
        also = " and cards that allow more" if rules.limits.cards_may_allow_more else ""
        law = f"A deck may hold {plural(limit, 'copy', 'copies')} of each card, basic lands{also} aside."
    text = f"{copies:,} copies of {name}{as_names}."
    fix = f"Keep {limit}, and replace the rest."
    return Finding(
        "singleton", "error", text, law, fix, rules.spec.cite("singleton"), (name,), lines_of(lines)
    )


def note_left_out(rules: "DeckRules", deck: Deck) -> Iterator[Finding]:
    if deck.left_out:
        text = f"Left out {plural(total(deck.left_out), 'card')} of sideboard or maybeboard."
        rule = rules.spec.cite("sideboard") or rules.spec.cite("deck")
        yield Finding("not-checked", "note", text, rule=rule, lines=lines_of(deck.left_out))
    if deck.companions and not rules.limits.companions:
        text = f"Left out {listed(each.name for each in deck.companions)}: this format has no companions."
        yield Finding("not-checked", "note", text, lines=lines_of(deck.companions))
