"""Finds the card that each line names, and accounts for every line that names none."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from podjudge.cards.catalogue import Catalogue
from podjudge.cards.finder import Finder, Found
from podjudge.decks.commanders import can_command
from podjudge.decks.deck import Listed, lines_of, total
from podjudge.decks.decklist import Decklist, Unreadable, Zone
from podjudge.decks.findings import Finding
from podjudge.decks.lookup import how_read, why_unknown
from podjudge.decks.readers import read_decklist
from podjudge.words import clipped, first_few, plural, quoted

# A search for near names costs a thousand look-ups, and no real deck has more typos than this.
TYPO_SEARCHES = 120
_ASIDE = re.compile(r"\s(?:[-–—]|//)\s")
_REMARK = re.compile(r"[A-Z\d]{2,5}|\d[\d.,]*|(?i:foil|etched|promo|borderless|english)")
_NAMES_SHOWN = 5


@dataclass(frozen=True)
class Resolved:
    """A list with its names looked up, which is the same in every format."""

    decklist: Decklist
    listed: list[Listed]
    catalogue: Catalogue


def resolve(text: str, catalogue: Catalogue) -> Resolved:
    decklist = read_decklist(text, lambda name: catalogue.find(name) is not None)
    resolved = look_up(decklist, catalogue)
    if not catalogue.is_starter and all(
        each.entry.bare and not _may_be_card(each) for each in resolved.listed
    ):
        raise Unreadable("I found no card names in that. Send one card to a line, as in “1 Sol Ring”.")
    return resolved


def look_up(decklist: Decklist, catalogue: Catalogue, typo_searches: int = TYPO_SEARCHES) -> Resolved:
    exact = catalogue.find_each(entry.name for entry in decklist.entries)
    matches = {name: Found(name, card, exact=True) for name, card in exact.items()}
    inexact = [entry for entry in decklist.entries if entry.name not in matches]
    # The deck's own cards come first, in case a long maybeboard uses up the searches.
    inexact.sort(key=lambda entry: entry.zone is Zone.MAYBEBOARD)
    for searches, name in enumerate(dict.fromkeys(entry.name for entry in inexact)):
        if searches < typo_searches:
            matches[name] = _nearest(name, catalogue)
        else:
            matches[name] = Found(name, catalogue.find(name), exact=True)
    found = [Listed(entry, matches[entry.name], entry.count) for entry in decklist.entries]
    return Resolved(decklist, found, catalogue)


def _without_remarks(name: str) -> str:
    """Word by word, since one pattern for a run of remarks would try every way to read them."""
    words = _ASIDE.split(name, maxsplit=1)[0].removesuffix("+").split()
    while len(words) > 1 and _REMARK.fullmatch(words[-1]):
        words.pop()
    return " ".join(words[1:] if words and words[0].casefold() == "basic" else words)


def _nearest(name: str, catalogue: Catalogue) -> Found:
    if not catalogue.find(name) and (card := catalogue.find(_without_remarks(name))):
        return Found(name, card)
    return Found(name) if catalogue.is_starter else Finder(catalogue, in_full=True).find(name)


def _may_be_card(each: Listed) -> bool:
    return not each.match.unknown


def sift(resolved: Resolved, size: int) -> tuple[list[Listed], list[Finding]]:
    """The lines that are cards, and what became of the others."""
    counted = 2 * sum(each.entry.bare for each in resolved.listed) < len(resolved.listed)
    starter = resolved.catalogue.is_starter
    doubtful = {
        each
        for place, each in enumerate(resolved.listed)
        # A title may begin with a number: "5 Colour Sparks".
        if (each.entry.may_be_heading or (not place and each.count > 1 and not _may_be_card(each)))
        # A heading may be a card's name too: "Sacrifice".
        and (not each.card or each.match.corrected or (counted and not can_command(each.card)))
    }
    zones = (Zone.MAIN, Zone.COMMANDER)
    rest = total(each for each in resolved.listed if each not in doubtful and each.entry.zone in zones)
    cards, unread, findings = [], dict(resolved.decklist.unread), []
    for each in resolved.listed:
        prose = counted and each.entry.bare and not _may_be_card(each)
        if each in doubtful and (rest == size or (prose and not starter)):
            name = each.entry.name if each.entry.bare else f"{each.count} {each.entry.name}"
            text = f"{quoted(name)} was read as a title or heading."
            findings.append(Finding("unread-line", "note", text, lines=(each.entry.line,)))
        elif prose and not starter:
            unread[each.entry.line] = each.entry.name
        else:
            cards.append(each)
    for line, words in resolved.decklist.commented_out.items():
        findings.append(Finding("unread-line", "note", f"{quoted(words)} is commented out.", lines=(line,)))
    fix = "Write a card as “1 Sol Ring”, and begin a comment with //."
    for line, words in sorted(unread.items()):
        text = f"I could not read {quoted(words)}."
        findings.append(Finding("unread-line", "warning", text, fix=fix, lines=(line,), leaves_open=True))
    return cards, findings


def check_names(cards: list[Listed], catalogue: Catalogue) -> Iterator[Finding]:
    unknown: dict[str, list[Listed]] = {}
    for each in cards:
        if not each.card:
            unknown.setdefault(each.name, []).append(each)
        elif each.match.corrected:
            text = how_read(each.match)
            fix = "If you meant another card, correct the line."
            yield Finding("corrected-name", "warning", text, "", fix, None, (each.name,), lines_of([each]))
    if unknown and catalogue.is_starter:
        yield _not_downloaded(list(unknown))
        return
    for name, lines in unknown.items():
        text = why_unknown(lines[0].match, catalogue)
        fix = "Correct the name or remove the line. A card newer than my data cannot be checked yet."
        yield Finding("unknown-card", "warning", text, "", fix, None, (name,), lines_of(lines), True)


def _not_downloaded(names: list[str]) -> Finding:
    shown = first_few([clipped(name, 60) for name in names], _NAMES_SHOWN)
    text = f"{plural(len(names), 'card')} not checked: card data not downloaded yet ({shown})."
    fix = "Try again once the bot has downloaded it. In a terminal, “podjudge sync cards” does so."
    return Finding("not-checked", "warning", text, fix=fix, cards=tuple(names), leaves_open=True)
