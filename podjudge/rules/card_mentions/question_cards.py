"""The cards in a question, and whether all that it asks is how one of them stands."""

from dataclasses import dataclass

from podjudge.cards.card import Card
from podjudge.cards.catalogue import Catalogue
from podjudge.cards.finder import Finder
from podjudge.cards.names.typo_scoring import Typed
from podjudge.rules.card_mentions.spotter import CardSpotter, Mention, SpottedCards, has_a_short_name
from podjudge.rules.card_mentions.standing_question import StandingQuestion
from podjudge.rules.words.lexicon import Lexicon
from podjudge.rules.words.vocabulary import is_common

_LONGEST_UNKNOWN_NAME = 3
"""The most words in an unknown name."""


@dataclass(frozen=True)
class CardName:
    """A name as it was typed, and what it means."""

    typed: str
    cards: tuple[Card, ...]
    """One card, or all the legends that share a short name, the best known first."""

    def replaced(self, text: str, by: str) -> str:
        return f" {text} ".replace(f" {self.typed} ", f" {by} ").strip()


@dataclass(frozen=True)
class QuestionCards:
    spotted: SpottedCards
    """Every name in the question, at its place among the words."""
    main: CardName | None = None
    """The name that passages are chosen for."""
    asks_standing: bool = False
    """True if it asks only whether a card is legal, Fragile or the like, even one that was not found."""
    unknown_name: str = ""
    """The name whose standing is asked, if it is neither a known card nor plain words."""

    @property
    def card(self) -> Card | None:
        """The main card, unless several legends share its name."""
        return self.main.cards[0] if self.main and len(self.main.cards) == 1 else None


def find_cards(question: str, text: str, spotter: CardSpotter, lexicon: Lexicon) -> QuestionCards:
    """The cards that a question names.

    `question` is as it was typed, with its punctuation. `text` is tidied, and names no format.
    """
    spotted = spotter.spot(question).without(lexicon.is_rules_wording)
    certain = [_name(spotted, each) for each in spotted.mentions if len(each.cards) == 1]
    # A name such as Dredge or Earthquake says more to a search as the plain word that it also is.
    unusual = (each for each in certain if not _is_a_plain_word(each.typed, lexicon))
    main = max(unusual, key=lambda each: len(each.typed.split()), default=None)
    if len({each.cards for each in spotted.mentions}) > 1:
        return QuestionCards(spotted, main)

    standing = StandingQuestion(text, lexicon)
    if asked := next((each for each in certain if standing.is_about(each.typed)), None):
        return QuestionCards(spotted, asked, asks_standing=True)
    # Where the wording shows which words are a name, even everyday or misspelt ones may be a card's.
    if name := _name_in_frame(standing, spotter.catalogue):
        is_a_term = len(name.cards) == 1 and lexicon.is_term(name.typed)  # "is persist robust"
        is_spotted = len(name.cards) == 1 and any(name.cards[0] in each.cards for each in spotted.mentions)
        if not (is_a_term or is_spotted):
            spotted = spotted.naming(name.typed, name.cards)
        return QuestionCards(spotted, name, asks_standing=True)
    if main := main or _name_alone(text, spotter.catalogue, lexicon):
        return QuestionCards(spotted, main)

    words = lexicon.mended(standing.subject).split()
    is_name = len(words) <= _LONGEST_UNKNOWN_NAME and not all(map(lexicon.is_plain, words))
    unknown_name = standing.subject if standing.has_unusual_subject and is_name else ""
    return QuestionCards(spotted, None, standing.has_unusual_subject, unknown_name)


def card_named(typed: str, catalogue: Catalogue) -> Card | None:
    """The card that has exactly this name or nickname, or whose name this is the plural of."""
    card = catalogue.find(Typed(typed).nickname_of or typed)
    if not card and " " in typed and typed.endswith("s"):
        card = catalogue.find(typed[:-1])
    # "Urza" and "Oracle" are not the Vanguard cards.
    is_passed_over = card and not catalogue.is_real(card) and Finder(catalogue).find(typed).card != card
    return None if is_passed_over else card


def legends_called(typed: str, catalogue: Catalogue) -> tuple[Card, ...]:
    """All the legends that go by this short name, the best known first."""
    if catalogue.is_starter or is_common(typed):  # the starter cards cannot tell who else goes by it
        return ()
    named = (each for each in catalogue.candidates(Typed(typed)) if each.fame and each.likeness.whole)
    legends = tuple(each.card for each in named if not each.likeness.slipped and has_a_short_name(each.card))
    # Few who say "vault" mean Vault of Catlacan.
    found = Finder(catalogue).find(typed) if legends else None
    return legends if found and any(card in legends for card in (found.card, *found.choices)) else ()


def _name(spotted: SpottedCards, mention: Mention) -> CardName:
    return CardName(spotted.typed(mention), mention.cards)


def _is_a_plain_word(typed: str, lexicon: Lexicon) -> bool:
    return lexicon.is_plain(typed) or (" " not in typed and lexicon.is_plain(lexicon.mended(typed)))


def _name_in_frame(standing: StandingQuestion, catalogue: Catalogue) -> CardName | None:
    """The X of "is X legal?": a full name, else legends' short name, else a misspelt name."""
    for typed in standing.possible_names():
        if card := card_named(typed, catalogue):
            return CardName(typed, (card,))
    if not standing.has_unusual_subject:
        return None
    if legends := legends_called(standing.subject, catalogue):
        return CardName(standing.subject, legends)
    card = Finder(catalogue).find(standing.subject).card if standing.may_be_misspelt else None
    return CardName(standing.subject, (card,)) if card else None


def _name_alone(text: str, catalogue: Catalogue, lexicon: Lexicon) -> CardName | None:
    """A whole question that is a card's name, though made of everyday words: "time walk"."""
    if lexicon.is_plain(text) and not lexicon.is_only_in_names(text):
        return None
    if card := card_named(text, catalogue):
        return CardName(text, (card,))
    legends = () if " " in text else legends_called(text, catalogue)
    return CardName(text, legends) if len(legends) == 1 else None
