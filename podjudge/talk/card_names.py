"""The cards that words may name, by spelling or by sound: the table's and the speaker's first."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import filterfalse

from podjudge.cards.card import Card
from podjudge.cards.finder import Found
from podjudge.cards.names.plain_forms import key_of, words_of
from podjudge.cards.names.sounds import SoundIndex, likeness_by_sound, sound_of
from podjudge.cards.names.typo_scoring import SMALL_WORDS, Typed, among
from podjudge.cards.wanted import ANY
from podjudge.game.game import Game
from podjudge.game.named_cards import finder_at
from podjudge.talk.asides import is_everyday
from podjudge.talk.words import Word, singulars, spelling_of
from podjudge.words import front_face

_MOST_SEARCHES = 150
"""For one line. It takes nonsense to need more, and that is then left unread."""
_WELL_KNOWN = 8
"""In printings."""
_PERHAPS, _PERHAPS_ANYWHERE = 0.7, 0.8
_LIKELY = 0.75
_NEARLY_THE_SAME = 0.85
"""As "would elves" is to Wood Elves, and "Krenko is" is not to Krenko, Mob Boss."""
_THE_SAME = 0.95
_CLEAR_LEAD = 0.06
_UNSURE = 3.5
_SHORTEST_ENDING = 5
_VERBS_BEFORE_A_NAME = frozenset({"sac", "sack", "kill", "blink", "play", "cast"})


@dataclass(frozen=True)
class CardGuess:
    """The cards that some words may mean, the best first."""

    cards: tuple[Card, ...]
    cost: float
    sure: bool = True
    """The card is all but surely one of these."""
    in_full: bool = False
    """The words are a card's whole name, rightly spelt."""
    by_chance: bool = False
    """The words may well be ordinary ones that happen to fit a name."""

    @property
    def is_firm(self) -> bool:
        return self.sure and not self.by_chance

    @property
    def best_known(self) -> Card | None:
        """The one card of several that has been printed far more often than the rest."""
        first, *rest = sorted(self.cards, key=lambda card: -card.times_printed)
        least = max([_WELL_KNOWN, *(3 * card.times_printed for card in rest)])
        return first if rest and not self.by_chance and first.times_printed >= least else None

    @property
    def is_wild(self) -> bool:
        """Whether it is too faint to ask about, unless a verb says that a card is meant."""
        return self.by_chance and not self.sure


@dataclass(frozen=True)
class Fit:
    """Those of a few names that some words may mean."""

    names: tuple[str, ...] = ()
    sure: bool = True


class CardNames:
    """The finder of card names for one speaker. `is_grammar` tells the words that phrases are made of."""

    def __init__(self, game: Game, is_grammar: Callable[[str], bool]) -> None:
        self._catalogue, self._is_grammar = game.catalogue, is_grammar
        commanders = game.commanders(game.actor) if game.state.is_seated(game.actor) else []
        self._own = (*commanders, *(game.own_cards or game.earlier_cards))
        self._has_deck = bool(game.own_cards)
        self._table = tuple(game.cards_on_table())
        self._finder = finder_at(game, ANY, arriving=True)
        self._guesses: dict[str, CardGuess | None] = {}
        self._searches = 0

    def guess(self, text: str) -> CardGuess | None:
        """For a card that may be anywhere, such as one that is being played."""
        if text not in self._guesses:
            self._guesses[text] = self._guess(text)
        return self._guesses[text]

    def whole_name(self, text: str, commas: int) -> CardGuess | None:
        """For words that are a name only if they are all of it. "Fire, Ice" is two cards."""
        card = self._exactly(text)
        if card is None or commas > card.name.count(",") or (" " not in text and card.name not in self._own):
            return None
        return CardGuess((card,), 0.9 if all(map(self._is_grammar, text.split())) else 0.1, in_full=True)

    def is_whole_name(self, text: str) -> bool:
        return self._catalogue.has(text) or Typed(text).nickname_of is not None

    def meant_by(self, text: str) -> list[Card]:
        """The cards that the words surely mean: those on the table, or else any."""
        if on_table := self.on_table(text).names:
            return list(self._catalogue.find_each(on_table).values())
        return list(guess.cards) if text and (guess := self.guess(text)) and guess.sure else []

    def is_expected(self, card: Card) -> bool:
        """Whether it is on the table, the speaker's own, or known to most players."""
        return card.name in (*self._own, *self._table) or card.times_printed >= _WELL_KNOWN

    def is_token(self, text: str) -> bool:
        return any(map(self._catalogue.is_token, (text, text.removesuffix("s"))))

    def may_be_part_of_a_name(self, word: str) -> bool:
        return bool(self.on_table(word).names) or not (self._is_grammar(word) or is_everyday(word))

    def on_table(self, text: str) -> Fit:
        return self.among(text, self._table)

    def ending_in(self, word: str, *, apart: bool) -> list[str]:
        """The cards on the table whose names end in this part of a word or, with `apart`, this word."""
        ending = [name for name in self._table if words_of(name).endswith(word)]
        is_long = len(word) >= _SHORTEST_ENDING
        return [name for name in ending if (apart if word in words_of(name).split() else is_long)]

    def among(self, text: str, names: Iterable[str]) -> Fit:
        """For a card that must be one of these. The whole name of another card is no slip for one."""
        names, typed = tuple(dict.fromkeys(names)), Typed(text.removesuffix("'s"))  # "the angel's dead"
        if not names or not typed.words:
            return Fit()
        if whole := tuple(name for name in names if typed.key in map(key_of, name.split(" // "))):
            return Fit(whole)
        if all(map(self._is_grammar, typed.words)) and not typed.nickname_of:
            return Fit()
        spelt = among(" ".join(typed.words), names) if _has_firm_ends(typed.words) else []
        if by_words := tuple(name for name in spelt if _has_words(name, typed)):
            return Fit(by_words)
        if self._exactly(text) or typed.nickname_of:
            return Fit()
        is_ordinary = all(map(is_everyday, typed.words))
        if spelt and len(typed.key) >= 4:
            return Fit(tuple(spelt), sure=not (is_ordinary or self.is_token(text)))
        heard, sure = _heard(text, _sounds_of(names), _PERHAPS, 0.8)
        return Fit(tuple(heard), sure and not (is_ordinary and len(typed.words) == 1))

    def has_spare_word(self, words: Sequence[Word], name: str) -> bool:
        """Whether words that roughly fit a name fit it as well without some at their start or end."""
        if len(words) < 2 or _has_words(name, Typed(spelling_of(words))):
            return False

        def likeness(part: Sequence[Word]) -> float:
            return likeness_by_sound(sound_of(spelling_of(part)), sound_of(front_face(name)))

        cuts = [(words[:cut], words[cut:]) for cut in range(1, len(words))]
        for spare, rest in (*cuts, *(cut[::-1] for cut in cuts)):
            is_padding = all(self._is_grammar(word.text) for word in spare)
            is_padding = is_padding and _has_words(name, Typed(spelling_of(rest)))
            is_apart = likeness(words) < _NEARLY_THE_SAME or spare[0].text in _VERBS_BEFORE_A_NAME
            if likeness(rest) >= likeness(words) or (is_padding and is_apart):
                return True
            if self._is_basic_land(spelling_of(spare)) and name not in (*self._own, *self._table):
                return True  # "forest birds" is not Forest Bear
            if name not in self._own and self._is_own(spelling_of(spare)) and self._is_own(spelling_of(rest)):
                return True  # "sphere boots" is two cards of the deck
        return False

    def _guess(self, text: str) -> CardGuess | None:
        words = words_of(text).split()
        exact, is_grammar = self._exactly(text), all(map(self._is_grammar, words))
        if exact and words[0] == "the" and exact.name not in self._own and self._exactly(" ".join(words[1:])):
            return CardGuess((exact,), 0.6, in_full=True)  # "the mind stone" is seldom The Mind Stone
        if exact and (len(words) > 1 or exact.name in self._own):
            return CardGuess((exact,), 0.9 if is_grammar else 0.1, in_full=True)
        is_other_word = is_grammar or (self.is_token(text) and not self._is_own(text))
        if is_other_word and not (exact or Typed(text).nickname_of):
            return None
        self._searches += 1
        if len(words) > 5 or self._searches > _MOST_SEARCHES:
            return None
        found = self._finder.find(text) if _has_firm_ends(words) else Found(text)
        if exact and not (found.card and found.card.name in self._own):
            is_rare = exact.times_printed < _WELL_KNOWN or len(exact.faces) > 1
            is_half = len(exact.faces) > 1 and not exact.is_permanent  # as "driven" is of Driven // Despair
            by_chance = is_half or (is_rare and (is_grammar or is_everyday(words[0])))
            if by_chance and is_grammar:
                return None  # "turn" is not Turn // Burn
            return CardGuess((exact,), 0.2 + is_grammar + by_chance, in_full=True, by_chance=by_chance)
        spelt = self._by_spelling(text, words, found)
        if spelt and spelt.sure and (not found.slipped or spelt.cards[0].name in self._own):
            return spelt
        guesses = [
            each for each in (self._own_by_sound(text), spelt, self._any_by_sound(text, words)) if each
        ]
        if any(map(self._is_grammar, words)):
            guesses = [
                each for each in guesses if each.sure or not (each.by_chance or self._is_padded(words, each))
            ]
        return min(guesses, key=lambda guess: guess.cost, default=None)

    def _is_padded(self, words: list[str], guess: CardGuess) -> bool:
        """Whether all that is not grammar is a part of the name as it is spelt: "ring is"."""
        return _has_words(guess.cards[0].name, Typed(" ".join(filterfalse(self._is_grammar, words))))

    def _by_spelling(self, text: str, words: list[str], found: Found) -> CardGuess | None:
        if not (cards := (found.card,) if found.card else found.likely or found.choices):
            return None
        typed, best = Typed(text), cards[0]
        likeness = typed.likeness(best.front.name, legend="Legendary" in best.types)
        is_own, is_ordinary = best.name in self._own, all(map(is_everyday, words))
        is_cut = not _has_words(best.name, typed)
        is_mixed = any(map(self._is_grammar, words))
        is_whole = likeness.whole and not likeness.slipped
        if not found.likely or (is_ordinary and not is_whole and (found.slipped or not is_own)):
            return CardGuess(
                cards,
                _UNSURE + 2 * (len(words) - 1) * is_cut,
                sure=False,
                by_chance=is_cut
                or is_mixed
                or not all(_has_words(card.name, typed) for card in cards)
                or best.times_printed < _WELL_KNOWN,
            )
        by_chance = len(words) == 1 and not is_whole and (is_cut or not is_own)
        by_chance &= (
            is_ordinary or (is_cut and len(text) < 4) or not (is_own or best.times_printed >= _WELL_KNOWN)
        )
        # A word of the grammar is seldom the start of another, or a slip for one: "sol ring go".
        strays = sum(self._is_grammar(word) and word not in words_of(best.name).split() for word in words)
        cost = (0.3 if is_own or is_whole else 0.6) + 0.4 * is_cut + 2 * strays
        return CardGuess(cards, cost, by_chance=by_chance)

    def _own_by_sound(self, text: str) -> CardGuess | None:
        return self._by_sound(text, *_heard(text, _sounds_of(self._own), _PERHAPS, 0.8), cost=0.7)

    def _any_by_sound(self, text: str, words: list[str]) -> CardGuess | None:
        if len(sound_of(text)) < 6:
            return None
        least_sure = 0.88 if len(words) > 1 else 0.94
        heard, sure = _heard(text, self._catalogue.sounds, _PERHAPS_ANYWHERE, least_sure)
        guess = self._by_sound(text, heard, sure, cost=1.1)
        # Some rare card outside the speaker's deck sounds nearly like any words: "soul sister", Soul Seizer.
        is_unlikely = guess and self._has_deck and not self.is_expected(guess.cards[0])
        if is_unlikely and max(heard.values()) < _THE_SAME:
            return self._by_sound(text, heard, sure=False, cost=1.1)
        return guess

    def _by_sound(self, text: str, heard: dict[str, float], sure: bool, cost: float) -> CardGuess | None:
        if not (cards := tuple(dict.fromkeys(self._catalogue.find_each(heard).values()))):
            return None
        likeness = max(heard.values())
        cost += 2 * (1 - likeness) + (0 if sure else _UNSURE - 1)
        is_faint = not sure and not (cards[0].name in self._own and likeness >= _LIKELY)
        return CardGuess(cards, cost, sure, by_chance=is_faint or (" " not in text and is_everyday(text)))

    def _is_basic_land(self, text: str) -> bool:
        return (card := self._exactly(text)) is not None and "Basic" in card.types

    def _is_own(self, text: str) -> bool:
        return any(_has_words(name, Typed(text)) for name in self._own)

    def _exactly(self, text: str) -> Card | None:
        return self._catalogue.find_each([text]).get(text) if self._catalogue.has(text) else None


def _heard(text: str, index: SoundIndex, least: float, least_sure: float) -> tuple[dict[str, float], bool]:
    """The names that sound most like the text, and whether one of them is surely meant."""
    length = len(sound_of(text))
    if length < 7:  # short words sound alike by chance
        least, least_sure = max(least, 0.8 if length > 3 else 1), max(least_sure, 0.9)
    heard = index.like(text, least)
    best = max(heard.values(), default=0)
    close = {name: each for name, each in list(heard.items())[:3] if each > best - _CLEAR_LEAD}
    return close, best >= least_sure or not close


@lru_cache(maxsize=256)
def _sounds_of(names: tuple[str, ...]) -> SoundIndex:
    """Each name under its whole sound, and under that of any one or two words of it."""
    pairs = {(sound_of(part), name) for name in names for part in _ways_to_say(name)}
    ordered = sorted(pair for pair in pairs if len(pair[0]) > 2)
    return SoundIndex([sound for sound, _ in ordered], [name for _, name in ordered])


def _ways_to_say(name: str) -> list[str]:
    words = words_of(front_face(name)).split()
    runs = (words[start : start + count] for count in (1, 2) for start in range(len(words)))
    return [" ".join(run) for run in (words, *filter(_has_firm_ends, runs))]


def _has_firm_ends(words: Sequence[str]) -> bool:
    return bool(words) and words[0] not in SMALL_WORDS and words[-1] not in SMALL_WORDS


def _has_words(name: str, typed: Typed) -> bool:
    is_nickname = typed.nickname_of == front_face(name)
    words = words_of(name).split()
    return is_nickname or set(typed.words) <= {*words, *(one for word in words for one in singulars(word))}
