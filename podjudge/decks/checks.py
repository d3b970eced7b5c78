"""The checks that every format makes."""

from collections.abc import Iterator
from dataclasses import replace

from podjudge.decks.commander_checks import check_command_zone
from podjudge.decks.deck import Deck, Listed, lines_of, total
from podjudge.decks.decklist import Zone
from podjudge.decks.findings import Finding
from podjudge.decks.rules import DeckRules
from podjudge.house import HouseRules
from podjudge.words import listed, plural


def common_checks(rules: DeckRules, deck: Deck, house: HouseRules) -> Iterator[Finding]:
    yield from check_size(rules, deck)
    yield from check_cards(rules, deck, house)
    if rules.limits.commanders:
        yield from check_command_zone(rules, deck, house)
    yield from note_left_out(rules, deck)


def check_size(rules: DeckRules, deck: Deck) -> Iterator[Finding]:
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


def check_cards(rules: DeckRules, deck: Deck, house: HouseRules) -> Iterator[Finding]:
    """Each card's own standing, and its number of copies. A companion is a copy where it can be played."""
    cards = dict(deck.cards)
    for companion in deck.companions:
        if companion.card:
            cards[companion.card] = [*cards.get(companion.card, ()), companion]
    for card, lines in cards.items():
        for finding in rules.check_card(card, house):
            yield replace(finding, cards=(card.name,), lines=lines_of(lines))
        copies = total(lines if rules.limits.companions else deck.cards.get(card, ()))
        if copies > 1 and (limit := rules.copies_allowed(card)) and copies > limit:
            yield _too_many(rules, lines, limit)


def _too_many(rules: DeckRules, lines: list[Listed], limit: int) -> Finding:
    name, copies = lines[0].name, total(lines)
    names = dict.fromkeys(each.match.other_name or name for each in lines)
    as_names = f", listed as {listed(names)}" if list(names) != [name] else ""
    if limit != rules.limits.copies:
        law = f"Its own text allows {limit}."
    else:
        also = " and cards that say so" if rules.limits.cards_may_allow_more else ""
        law = f"A deck may hold {limit} of each card, except basic lands{also}."
    text = f"{copies:,} copies of {name}{as_names}."
    fix = f"Keep {limit}."
    return Finding(
        "singleton", "error", text, law, fix, rules.spec.cite("singleton"), (name,), lines_of(lines)
    )


def note_left_out(rules: DeckRules, deck: Deck) -> Iterator[Finding]:
    rule = rules.spec.cite("sideboard") or rules.spec.cite("deck")
    marked, unmarked = list[Listed](), list[Listed]()
    for each in deck.left_out:
        apart = each.entry.zone is Zone.MAIN and each.count and not (each.card and each.card.is_accessory)
        (unmarked if apart else marked).append(each)
    if marked:
        text = f"Left out {plural(total(marked), 'card')} of sideboard, maybeboard or extras."
        yield Finding("not-checked", "note", text, rule=rule, lines=lines_of(marked))
    if unmarked:
        text = f"Left out {plural(total(unmarked), 'card')} after a blank line, as a sideboard."
        fix = "If that is part of the deck, remove the blank line."
        yield Finding("not-checked", "note", text, fix=fix, rule=rule, lines=lines_of(unmarked))
    if deck.companions and not rules.limits.companions:
        text = f"Left out {listed(each.name for each in deck.companions)}: this format has no companions."
        yield Finding("not-checked", "note", text, lines=lines_of(deck.companions))
