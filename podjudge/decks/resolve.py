"""The look-up of the card that each line names, with an account of every line that names none."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from podjudge.cards.catalogue import Catalogue
from podjudge.cards.finder import Finder, Found
from podjudge.decks.commanders import can_command
from podjudge.decks.deck import Listed, lines_of, total
from podjudge.decks.decklist import Decklist, Entry, Unreadable, Zone
from podjudge.decks.findings import Finding
from podjudge.decks.name_messages import how_read, why_unknown
from podjudge.decks.readers import read_decklist
from podjudge.runtime.heavy_work import giving_way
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
    translated: int = 0
    """The number of lines that are in another language, and were told by their set and number."""


def resolve(text: str, catalogue: Catalogue) -> Resolved:
    resolved = look_up(read_decklist(text, catalogue.has), catalogue)
    if not catalogue.is_starter and all(each.entry.bare and each.match.unknown for each in resolved.listed):
        raise Unreadable("I found no card names in that. Send one to a line, in English: “1 Sol Ring”.")
    return resolved


def look_up(decklist: Decklist, catalogue: Catalogue, typo_searches: int = TYPO_SEARCHES) -> Resolved:
    names = dict.fromkeys(entry.name for entry in decklist.entries)
    matches = {name: Found(name, card, exact=True) for name, card in catalogue.find_each(names).items()}
    # A name in another language may be like, or even be, the English name of another card.
    foreign = _is_most(len(names) - len(matches), len(names))
    printed = catalogue.find_printed(_places(decklist.entries)) if foreign else {}
    translated = 0
    listed = []
    for entry in giving_way(decklist.entries):
        found = matches.get(entry.name, Found(entry.name))
        if (card := printed.get((entry.set_code, entry.number))) and card != found.card:
            found = Found(entry.name, card, exact=True)
            translated += 1
        elif _in_token_set(entry) and not (found.card and entry.set_code.lower() in found.card.sets):
            found = Found(entry.name, token=True)
        listed.append(Listed(entry, found, entry.count))
    return Resolved(decklist, _with_near_names(listed, catalogue, typo_searches), catalogue, translated)


def _with_near_names(listed: list[Listed], catalogue: Catalogue, searches: int) -> list[Listed]:
    """The lines, with each misspelt name matched to the nearest card, or else by its set and number."""
    # The deck's own cards come first, in case a long maybeboard uses up the searches.
    unknown = sorted((e.entry for e in listed if e.match.unknown), key=lambda e: e.zone is Zone.MAYBEBOARD)
    near = {
        name: _nearest(name, catalogue) if place < searches else Found(name, catalogue.find(name), exact=True)
        for place, name in giving_way(enumerate(dict.fromkeys(entry.name for entry in unknown)))
    }
    printed = catalogue.find_printed(_places(entry for entry in unknown if not near[entry.name].card))

    def mended(entry: Entry) -> Listed:
        found, card = near[entry.name], printed.get((entry.set_code, entry.number))
        return Listed(entry, Found(entry.name, card) if card and not found.card else found, entry.count)

    return [mended(each.entry) if each.match.unknown else each for each in listed]


def _places(entries: Iterable[Entry]) -> list[tuple[str, str]]:
    return [(entry.set_code, entry.number) for entry in entries if entry.set_code and entry.number]


def _in_token_set(entry: Entry) -> bool:
    """Whether the line's set is one of tokens. Kaldheim is KHM, and its tokens are TKHM."""
    return len(entry.set_code) == 4 and entry.set_code[0] in "Tt" and bool(entry.number)


def _is_most(some: int, names: int) -> bool:
    return some > 1 and 2 * some > names


def _without_remarks(name: str) -> str:
    """The name without the remarks around it.

    They go word by word, since one pattern for a run of remarks would try every way to read them.
    """
    words = _ASIDE.split(name, maxsplit=1)[0].removesuffix("+").split()
    while len(words) > 1 and _REMARK.fullmatch(words[-1]):
        words.pop()
    return " ".join(words[1:] if words and words[0].casefold() == "basic" else words)


def _nearest(name: str, catalogue: Catalogue) -> Found:
    if not catalogue.find(name) and (card := catalogue.find(_without_remarks(name))):
        return Found(name, card)
    if " // " in name and not catalogue.has(name) and all(map(catalogue.is_token, name.split(" // "))):
        return Found(name, token=True)
    return Found(name) if catalogue.is_starter else Finder(catalogue, in_full=True).find(name)


def sift(resolved: Resolved, size: int) -> tuple[list[Listed], list[Finding]]:
    """The lines that are cards, and what became of the others."""
    counted = 2 * sum(each.entry.bare for each in resolved.listed) < len(resolved.listed)
    starter = resolved.catalogue.is_starter
    doubtful = {
        each
        for place, each in enumerate(resolved.listed)
        # A title may begin with a number: "5 Colour Sparks".
        if (each.entry.may_be_heading or (not place and each.count > 1 and each.match.unknown))
        # A heading may be a card's name too: "Sacrifice".
        and (not each.card or each.match.corrected or (counted and not can_command(each.card)))
    }
    zones = (Zone.MAIN, Zone.COMMANDER)
    in_deck = [each for each in resolved.listed if each not in doubtful and each.entry.zone in zones]
    # Where the deck has room for it, a token may be a slip for a card, and is reported as unknown.
    tokens = {each for each in in_deck if each.match.token} if total(in_deck) > size else set()
    rest = total(in_deck) - total(tokens)
    cards, unread, findings = [], dict(resolved.decklist.unread), []
    for each in resolved.listed:
        prose = counted and each.entry.bare and each.match.unknown
        if each in doubtful and (rest == size or (prose and not starter)):
            name = each.entry.name if each.entry.bare else f"{each.count} {each.entry.name}"
            text = f"{quoted(name)} was read as a title or heading."
            findings.append(Finding("unread-line", "note", text, lines=(each.entry.line,)))
        elif prose and not starter:
            unread[each.entry.line] = each.entry.name
        elif each not in tokens:
            cards.append(each)
    if tokens:
        text = f"Left out {plural(total(tokens), 'token')}."
        findings.append(Finding("not-checked", "note", text, lines=lines_of(tokens)))
    if resolved.translated:
        text = f"I read {plural(resolved.translated, 'line')} by set and number, not by name."
        findings.append(Finding("corrected-name", "note", text, "I know only the cards' English names."))
    for line, words in resolved.decklist.commented_out.items():
        findings.append(Finding("unread-line", "note", f"{quoted(words)} is commented out.", lines=(line,)))
    fix = "Write a card as “1 Sol Ring”, and begin a comment with //."
    for line, words in sorted(unread.items()):
        text = f"I could not read {quoted(words)}."
        reason = resolved.decklist.why_unread.get(line)
        advice = f"{reason} Correct that row." if reason else fix
        findings.append(Finding("unread-line", "warning", text, fix=advice, lines=(line,), leaves_open=True))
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
    fix = "Correct the name or remove the line. A card newer than my data cannot be checked yet."
    if _is_most(sum(not each.match.exact or not each.card for each in cards), len(cards)):
        fix = "Card names must be in English, unless lines give set and number, as in “1 Bosque (KHM) 398”."
    for name, lines in unknown.items():
        text = why_unknown(lines[0].match, catalogue)
        yield Finding("unknown-card", "warning", text, "", fix, None, (name,), lines_of(lines), True)


def _not_downloaded(names: list[str]) -> Finding:
    shown = first_few([clipped(name, 60) for name in names], _NAMES_SHOWN)
    text = f"{plural(len(names), 'card')} not checked: card data not downloaded yet ({shown})."
    fix = "Try again once the bot has downloaded it. In a terminal, “podjudge sync cards” does so."
    return Finding("not-checked", "warning", text, fix=fix, cards=tuple(names), leaves_open=True)
