"""The sorting of a list's cards into the deck, its commanders, its companion and what is left out."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from podjudge.cards.card import Card
from podjudge.cards.catalogue import Catalogue
from podjudge.cards.finder import Finder, Found
from podjudge.cards.names.plain_forms import key_of
from podjudge.cards.wanted import COMMANDER, Near, Wanted
from podjudge.decks.commanders import can_command
from podjudge.decks.deck import Deck, Listed, known, lines_of, total
from podjudge.decks.decklist import Entry, Zone
from podjudge.decks.findings import Finding
from podjudge.decks.guess_commanders import CommanderGuesser
from podjudge.decks.resolve import Resolved, sift
from podjudge.decks.rules import DeckRules
from podjudge.runtime.heavy_work import giving_way
from podjudge.words import quoted

_SMALLEST_DECK = 40
_SIDEBOARD = 15


def lay_out(resolved: Resolved, rules: DeckRules, named: Sequence[str]) -> tuple[Deck, list[Finding]]:
    """The deck, with the commanders `named` if any are, and notes on how the list was read."""
    spec = rules.limits
    cards, findings = sift(resolved, spec.size)
    unread = any(finding.leaves_open for finding in findings)
    piles = _Piles(cards, rules, resolved.catalogue)
    if not resolved.decklist.has_headings:
        piles.split_off_last_blocks()
    marked = bool(piles.commanders)
    if not marked:
        piles.guess_commanders(resolved.decklist.order_matters)
    piles.settle_last_blocks()
    findings += piles.count_commanders_once()
    if not spec.commanders:
        findings += [_counted_in(each) for each in piles.commanders if each.entry.zone is Zone.SIDEBOARD]
    if named and spec.commanders:
        meant = [_named(name, piles, resolved, rules) for name in named]
        if unclear := [each for each in meant if isinstance(each, Finding)]:
            findings += unclear
        else:
            piles.replace_commanders([each for each in meant if isinstance(each, Listed)])
    command_zone = piles.commanders if spec.commanders else []
    return Deck(
        listed=piles.commanders + piles.main,
        commanders=[each for each in command_zone if not rules.is_signature_type(each.card)],
        signature_spells=[each for each in command_zone if rules.is_signature_type(each.card)],
        companions=piles.companions,
        left_out=piles.side + piles.maybe,
        marked=marked,
        may_be_longer=unread or piles.sideboard_hides_commander(),
        has_proxy_column=resolved.decklist.has_proxy_column,
    ), findings


class _Piles:
    def __init__(self, cards: list[Listed], rules: DeckRules, catalogue: Catalogue) -> None:
        self._rules, self._spec, self._catalogue = rules, rules.limits, catalogue
        zones = defaultdict(list)
        for each in giving_way(cards):
            zone = each.entry.zone if each.count else Zone.MAYBEBOARD
            if zone is Zone.TOKENS:
                zone = Zone.MAYBEBOARD if each.match.token else Zone.MAIN
            if zone is Zone.SIGNATURE:
                zone = Zone.COMMANDER if self._spec.signature_spell else Zone.MAIN
            if each.card and each.card.is_accessory:
                zone = Zone.MAYBEBOARD
            zones[zone].append(each)
        self.main, self.side, self.maybe = zones[Zone.MAIN], zones[Zone.SIDEBOARD], zones[Zone.MAYBEBOARD]
        marked = zones[Zone.COMMANDER]
        most = 4 if self._spec.signature_spell else 3
        self.commanders = [*map(self._in_full, marked[:most]), *marked[most:]]
        """The cards of the command zone, which include any signature spells."""
        companions: list[Listed] = []
        # A deck that needs both to be whole means both as commanders.
        if self._missing:
            self.commanders, companions = self._guesser([]).without_companion(self.commanders)
        self.companions = zones[Zone.COMPANION] or companions
        self._last_blocks: list[Listed] = []
        if len(self.commanders) > most:
            # Nothing ended the Commander heading, so the deck ran on under it.
            first = self._guesser(self.commanders).on_first_lines() or self.commanders[:1]
            self.commanders, self.main = first, self.commanders[len(first) :] + self.main

    def _guesser(self, main: list[Listed]) -> CommanderGuesser:
        return CommanderGuesser(main, self._leads, self._rules.is_signature_type)

    def _leads(self, card: Card) -> bool:
        """Whether the card may be meant as the commander.

        A legend may be, even where the format does not let it lead.
        """
        return can_command(card) or self._rules.can_command(card)

    def _in_full(self, commander: Listed) -> Listed:
        """The list's own card for a short name, such as its one Krenko for `Commander: Krenko`."""
        card = commander.card
        if card and commander.match.exact and (self._leads(card) or self._rules.is_signature_type(card)):
            return commander
        found = _commander(commander.entry.name, self.main, self._catalogue, self._rules)
        if found.card not in known(self.main):
            return commander
        return Listed(commander.entry, found, commander.count)

    @property
    def _missing(self) -> int:
        return self._spec.size - total(self.main) - total(self.commanders)

    def split_off_last_blocks(self) -> None:
        """Set apart the blocks after the deck.

        Magic Online puts nothing but a blank line before a sideboard or a commander.
        """
        blocks = _blocks(self.main)
        if not blocks or total(body := max(blocks, key=total)) < _SMALLEST_DECK:
            return
        end = self.main.index(body[-1]) + 1
        deck, rest = self.main[:end], self.main[end:]
        playsets = sum(each.count > 1 for each in body) > len(body) / 3 > 2
        if playsets and len(blocks) == 2 and total(rest) <= _SIDEBOARD and self._missing:
            self.main, self.side = deck, self.side + rest
        elif self._missing + total(rest) <= 2:
            self.main, self._last_blocks = deck, rest

    def settle_last_blocks(self) -> None:
        """Make those last blocks a sideboard if the deck is whole without them, or else part of the deck."""
        (self.main if self._missing > 0 else self.side).extend(self._last_blocks)
        self._last_blocks = []

    def guess_commanders(self, order_matters: bool) -> None:
        guesser, missing, blocks = self._guesser(self.main), self._missing, _blocks(self.main)
        in_main = {each.name for each in self.main}
        # A title that names a card of the list names its commander.
        if self.main and self.main[0].entry.may_be_heading and self._repeats_as_title(self.main[0]):
            self.commanders = [self.main.pop(0)]
            return
        if len(blocks) > 1 and len(blocks[0]) <= 3 and self._take(guesser, blocks[0], 0, self.main):
            return
        on_top = guesser.on_first_lines() if order_matters else []
        for pile in (self._last_blocks, self.side, self.maybe):
            parts = _blocks(pile)
            # After a sideboard or a maybeboard, a last block of its own is no part of it.
            for group in [*parts[1:][-1:], *([] if pile is self.maybe else [pile])]:
                repeated = all(each.name in in_main for each in group)
                room = missing > 0 or repeated or (self._spec.commanders and not on_top)
                if group and room and self._take(guesser, group, missing, pile):
                    return
        if len(blocks) > 1 and len(blocks[-1]) <= 3 and self._take(guesser, blocks[-1], 0, self.main):
            return
        self.commanders = on_top or (guesser.on_last_lines() if order_matters else [])
        self.main = [each for each in self.main if each not in self.commanders]

    def _repeats_as_title(self, first: Listed) -> bool:
        repeated = any(each.card == first.card and not each.entry.bare for each in self.main[1:])
        return repeated and first.card is not None and self._leads(first.card)

    def _take(self, guesser: CommanderGuesser, group: list[Listed], missing: int, pile: list[Listed]) -> bool:
        if pile is self.main and not self._spec.commanders:
            return False
        self.commanders = list(guesser.set_apart(group, missing))
        if self.commanders:
            companions = (
                guesser.without_companion(group)[1] if pile is not self.main or self._missing < -1 else []
            )
            self.companions = self.companions or companions
            pile[:] = [each for each in pile if each not in self.commanders + companions]
        return bool(self.commanders)

    def count_commanders_once(self) -> list[Finding]:
        findings = []
        for commander in list(self.commanders):
            others = [each for each in self.main + self.commanders if each is not commander]
            twin = next((each for each in others if _same_card(each, commander)), None)
            if twin and commander in self.commanders and not (twin.card and twin.card.is_basic):
                pile = self.main if twin in self.main else self.commanders
                # Other formats read the same lines, so this one is replaced, not changed.
                at = pile.index(twin)
                pile[at : at + 1] = [Listed(twin.entry, twin.match, twin.count - 1)] if twin.count > 1 else []
                text = f"{commander.name} is listed twice, and was counted once."
                lines = lines_of([commander, twin])
                findings.append(Finding("commander", "note", text, cards=(commander.name,), lines=lines))
        return findings

    def replace_commanders(self, named: list[Listed]) -> None:
        """Put these in the command zone. A commander alone leaves the spell there, and the reverse."""
        is_spell = self._rules.is_signature_type
        kinds = {is_spell(each.card) for each in named}
        named = [*named, *(each for each in self.commanders if is_spell(each.card) not in kinds)]
        for former in self.commanders:
            (self.side if former.entry.zone is Zone.SIDEBOARD else self.main).append(former)
        self.commanders = list({each.name: each for each in named}.values())
        for pile in (self.main, self.side, self.maybe, self.companions):
            pile[:] = [each for each in pile if each not in self.commanders]

    def sideboard_hides_commander(self) -> bool:
        undecided = not self.commanders and 0 < self._missing <= self._spec.commanders
        return undecided and any(not each.card or self._leads(each.card) for each in self.side)


def _counted_in(card: Listed) -> Finding:
    text = f"{card.name} is in the sideboard, where deck sites put a commander, and was counted in the deck."
    return Finding("commander", "note", text, cards=(card.name,), lines=lines_of([card]))


def _same_card(one: Listed, other: Listed) -> bool:
    return one.name == other.name or (not one.card and key_of(one.name) == key_of(other.name))


def _blocks(pile: list[Listed]) -> list[list[Listed]]:
    return [list(block) for _, block in groupby(pile, lambda each: each.entry.block)]


def _named(name: str, piles: _Piles, resolved: Resolved, rules: DeckRules) -> Listed | Finding:
    """The line that a player means by a commander's name, however short. Else a new one."""
    lines = piles.commanders + piles.main + piles.side + piles.maybe + piles.companions
    found = _commander(name, lines, resolved.catalogue, rules)
    wanted = key_of(found.card.name if found.card else name)
    if line := next((each for each in lines if key_of(each.name) == wanted), None):
        return line
    if not found.card and not resolved.catalogue.is_starter:
        near = [card.name for card in found.choices]
        hint = f"Did you mean {' or '.join(near)}?" if near else "Give its full name."
        text = f"I cannot tell which commander you mean by {quoted(name)}."
        return Finding("commander", "warning", text, fix=hint, leaves_open=True)
    return Listed(Entry(0, name[:200], zone=Zone.COMMANDER), found, 1)


def _commander(typed: str, lines: list[Listed], catalogue: Catalogue, rules: DeckRules) -> Found:
    """The card that a short name means. In some formats any creature leads, so a legend is only likelier."""

    def is_own_kind(card: Card) -> bool:
        return rules.is_leader_type(card) or rules.is_signature_type(card)

    cards = [card for card in known(lines) if card.types & {"Creature", "Legendary"} or is_own_kind(card)]
    legends = {card.name for card in cards if "Legendary" in card.types}

    def fits(card: Card) -> bool:
        return "Creature" in card.types or COMMANDER.fits(card) or card.name in legends or is_own_kind(card)

    wanted = Wanted(fits).preferring(is_own_kind if rules.limits.commander_types else can_command)
    return Finder(catalogue, wanted, Near(deck=legends, earlier={card.name for card in cards})).find(typed)
