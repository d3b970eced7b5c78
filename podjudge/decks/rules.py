"""The deck rules that a `format.toml` can set, and the hooks that a format's `deck.py` may override."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from podjudge.cards.card import Card
from podjudge.cards.spelling import key_of
from podjudge.decks import commanders
from podjudge.decks.blueprint import Blueprint
from podjudge.decks.commanders import Colors
from podjudge.decks.deck import Deck, Setting
from podjudge.decks.findings import Code, Finding, Section, Standing, sentences
from podjudge.decks.spec import DeckSpec
from podjudge.house import HouseRules
from podjudge.spec import FormatSpec


class DeckRules:
    limits: DeckSpec
    """The [deck] table, read into `SPEC`."""

    SPEC: ClassVar[type[DeckSpec]] = DeckSpec
    FACTS: ClassVar[tuple[str, ...]] = ()
    """The keys of `Standing.facts`."""
    commander_law = (
        "A commander is a legendary creature, Vehicle or Spacecraft with power and toughness, "
        "or a card that says it can be one."
    )

    def __init__(self, spec: FormatSpec) -> None:
        self.spec = spec
        self.limits = self.SPEC.model_validate(spec.deck)
        self._pool, self._own_pool = self.limits.pool.title(), self.limits.pool == spec.key
        self._bans: dict[str, bool] = {}
        for ancestor in reversed(spec.lineage):
            inherited = ancestor.parent.deck if ancestor.parent else {}
            for table, banned in (("banned", True), ("unbanned", False)):
                if ancestor.deck.get(table) != inherited.get(table):
                    self._bans |= dict.fromkeys(map(key_of, ancestor.deck[table]), banned)

    @property
    def blueprint(self) -> Blueprint | None:
        """A format that gives one has a deck builder."""
        return None

    def standing(self, card: Card, house: HouseRules) -> Standing:
        findings = sorted(self.check_card(card, house), key=lambda finding: finding.severity != "error")
        legal = all(finding.severity != "error" for finding in findings)
        certain = not legal or not any(finding.leaves_open for finding in findings)
        said = [sentences([finding.text, finding.law]) for finding in findings]
        cited = [finding.rule for finding in findings]
        if legal and certain:
            said.insert(0, f"{card.name} is legal in {self.spec.name}.")
            cited += [self.spec.cite("pool"), self.spec.cite("bans")]
            if self.limits.commanders and self.can_command(card):
                said.append(f"It can be a {self.limits.commander_title}.")
        return Standing(legal, certain, sentences(said), tuple(dict.fromkeys(filter(None, cited))))

    def check_card(self, card: Card, house: HouseRules) -> Iterator[Finding]:
        """All that there is to say about a card, whatever the deck."""
        if card.name in house.banned:
            yield Finding("banned", "error", f"{card.name} is banned on this server.", fix="Replace it.")
        elif bar := next(self.bars(card), None):
            if card.name not in house.allowed:
                yield bar
            elif bar.severity == "error":
                yield Finding(bar.code, "note", f"This server allows {card.name}, which the format does not.")
        yield from self.remarks(card)

    def bars(self, card: Card) -> Iterator[Finding]:
        """Why the card may not be played, the plainest reason first. A server can overrule these."""
        listed = self._listed_ban(card)
        if listed:
            yield self.bar("banned", f"{card.name} is on the {self.spec.name} ban list.", anchor="bans")
        pool, status = self._pool, self.pool_status(card)
        if status == "banned" and listed is None:
            law = "" if self._own_pool else f"{pool}'s bans apply here."
            yield self.bar("banned", f"{card.name} is banned in {pool}.", law, anchor="bans")
        elif card.is_meld_result:
            yield self.bar("not-in-pool", f"{card.name} is the back of two melded cards, not a card itself.")
        elif status == "not_legal" or (status is None and not card.sets):
            why = "" if card.sets else ": it has no ordinary paper printing"
            law = "" if self._own_pool else f"A card must be legal in {pool}."
            yield self.bar("not-in-pool", f"{card.name} is not legal in {pool}{why}.", law)
        if self.limits.sets and not card.is_basic and card.sets.isdisjoint(map(str.lower, self.limits.sets)):
            yield self.bar("not-in-pool", f"{card.name} was not printed in any of this format's sets.")
        yield from self.own_bars(card)
        if status is None:
            text = f"My card data does not say whether {card.name} is legal in {pool}."
            yield Finding("not-checked", "warning", text, rule=self.spec.cite("pool"), leaves_open=True)

    def bar(self, code: Code, text: str, law: str = "", *, anchor: str = "pool") -> Finding:
        return Finding(code, "error", text, law, "Replace it.", self.spec.cite(anchor))

    def pool_status(self, card: Card) -> str | None:
        """Scryfall's word for the card in the pool's format, if known."""
        return card.legalities.get(self.limits.pool)

    def own_bars(self, card: Card) -> Iterator[Finding]:
        """Bans and pool limits that a list cannot express."""
        return iter(())

    def remarks(self, card: Card) -> Iterator[Finding]:
        if card.name in self.limits.watch_list:
            text = f"{card.name} is on the watch list, which is not a ban."
            yield Finding("watch-list", "note", text, rule=self.spec.cite("watch-list"))
        if card.name in self.limits.banned_as_companion:
            text = f"{card.name} cannot be a companion."
            yield Finding("banned", "note", text, rule=self.spec.cite("bans"))

    def check_deck(self, deck: Deck, setting: Setting) -> Iterator[Finding | Section]:
        """The format's own checks, which the judge makes after those that every format has."""
        return iter(())

    def copies_allowed(self, card: Card) -> int | None:
        """None for any number."""
        if card.is_basic:
            return None
        own_limit = self.limits.cards_may_allow_more and card.copy_limit != 1
        return card.copy_limit if own_limit else self.limits.copies

    def can_command(self, card: Card) -> bool:
        return commanders.can_command(card)

    def colors_allowed(self, leaders: Sequence[Card], deck: Deck, house: HouseRules) -> Colors:
        return commanders.identity(leaders, deck.cards)

    def colors_needed(self, card: Card, house: HouseRules) -> Colors:
        return card.identity

    def _listed_ban(self, card: Card) -> bool | None:
        """True if a format lists it as banned, False if as unbanned."""
        if not self._bans:
            return None
        by_front = self._bans.get(key_of(card.front.name)) if len(card.faces) > 1 else None
        return self._bans.get(key_of(card.name), by_front)
