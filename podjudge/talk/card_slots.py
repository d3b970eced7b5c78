"""The slots for cards, tokens and anything else on the table: "Tom's angel", "the big flyer", "it"."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from podjudge.cards.card import Card
from podjudge.cards.names.plain_forms import words_of
from podjudge.talk.asides import COUNTED, is_chat
from podjudge.talk.card_names import CardGuess, CardNames
from podjudge.talk.hedges import HEDGES
from podjudge.talk.numbers import is_number
from podjudge.talk.player_names import PlayerMention, PlayerNames
from podjudge.talk.slots import OWNERS, Fits, LineSlots
from podjudge.talk.words import Word, spelling_of

ARTICLES = {"the": "the", "that": "the", "this": "the", "those": "the", "these": "the", "its": "the"}
ARTICLES |= {"a": "a", "an": "a", "another": "a", "some": "a"}
_NOUNS = """
    creature creatures token tokens land lands artifact artifacts enchantment enchantments permanent
    permanents planeswalker walker card cards spell spells guy guys dude dudes team board everything flyer
    flyers flier fliers attacker attackers blocker blockers commander general other big little new tapped
    untapped basic basics fetch shock n/n rock rocks dork dorks fatty beater bomb attack swing emblem dark
    light combat flying mana ability trigger copy pain white blue black red green
"""
NOUNS = frozenset(_NOUNS.split())
"""Words of the grammar that may also describe a thing."""
_LONGEST_NAME, _LONGEST_ROUGH_NAME = 9, 5
_UNKNOWN_WORD = 1.6
_MOST_LISTS = 6
_NEVER_LOST = frozenset({*HEDGES, "dead", "dies", "gone", "got", "gets"} - {"would", "or"})
"""The words that no rough name may take in. Dictation writes "would elves"."""


@dataclass(frozen=True)
class Thing:
    """Words that stand for something on the table."""

    text: str = ""
    """Without its article or owner. It is empty for "it"."""
    guess: CardGuess | None = None
    owner: PlayerMention | None = None
    article: str = ""
    """`the`, `a` or nothing. A count is taken as `a`."""
    count: int = 1
    on_table: bool = False
    """It fits the name of a card that is being counted."""
    is_token_name: bool = False
    every: str = ""
    """`both` or `all`, if it stands for each permanent that it fits."""
    is_personal: bool = False
    """It is "he" or "she", and so a thing only if a creature has just been spoken of."""

    @property
    def card(self) -> Card | None:
        """The card, if there is no doubt which it is."""
        return self.guess.cards[0] if self.guess and self.guess.sure and len(self.guess.cards) == 1 else None

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards of which it is surely one."""
        return self.guess.cards if self.guess and self.guess.sure else ()

    @property
    def is_bare(self) -> bool:
        """Whether it is a name alone, as a card is announced."""
        return bool(self.text) and not (self.owner or self.every) and self.article != "the"

    @property
    def is_token(self) -> bool:
        """Whether it is said to be one. "The goblin" may be a token or a card."""
        return not {"token", "tokens"}.isdisjoint(self.text.split())

    @property
    def is_known(self) -> bool:
        is_card = self.on_table or (self.guess is not None and not self.guess.is_wild)
        return is_card or self.is_token or self.is_token_name

    @property
    def is_spell(self) -> bool:
        """Whether it is surely an instant or a sorcery."""
        return bool(self.cards) and not self.on_table and not any(card.is_permanent for card in self.cards)

    @property
    def is_chat(self) -> bool:
        """Whether it is no part of the game, as "my phone" is not."""
        is_card = self.on_table or self.is_token_name or bool(self.guess and self.guess.in_full)
        return bool(self.text) and not is_card and all(map(is_chat, self.text.split()))

    @property
    def is_generic(self) -> bool:
        """Whether it names only a kind of thing, such as "a big creature"."""
        return NOUNS.issuperset(self.text.split())


Things = tuple[Thing, ...]


class ThingSlots(LineSlots):
    """The slots of one line for things, besides those for numbers and players."""

    def __init__(
        self, words: Sequence[Word], players: PlayerNames, cards: CardNames, is_grammar: Callable[[str], bool]
    ) -> None:
        super().__init__(words, players)
        self._cards, self._is_grammar = cards, is_grammar

    def card(self, at: int) -> Fits[Thing]:
        """A card that is known, with any article or owner."""
        for start, cost, lead in self("_leads", at):
            for end, more, thing in self("_names", start):
                yield (
                    end,
                    cost + more,
                    replace(
                        thing, owner=lead.owner, article=lead.article, count=lead.count, every=lead.every
                    ),
                )
            word = self._text(start)
            if self._is_grammar(word) and word not in NOUNS:
                # "The library" may be Sylvan Library, and "snipe" Guttersnipe, though both are grammar.
                is_definite = bool(lead.owner) or lead.article == "the"
                for name in self._cards.ending_in(word, apart=is_definite):
                    yield (
                        start + 1,
                        cost + (0.25 if is_definite else 1.5),
                        replace(lead, text=name, on_table=True),
                    )

    def spell(self, at: int) -> Fits[Thing]:
        """An instant or a sorcery, whose name may be used as a verb: "bolt", "bolted"."""
        for end, cost, thing in self("_names", at):
            if thing.guess and thing.guess.is_firm and not thing.guess.cards[0].is_permanent:
                yield end, cost, thing
        text = self._texts[at]
        for stem in sorted({text.removesuffix(ending) for ending in ("s", "ed", "d", "ing")} - {text}):
            guess = self._cards.guess(stem) if self._cards.is_whole_name(stem) else None
            if guess and guess.is_firm and not guess.cards[0].is_permanent:
                yield at + 1, guess.cost + 0.2, Thing(stem, guess)

    def thing(self, at: int) -> Fits[Thing]:
        """A card, a pronoun, or a few words that mean nothing else."""
        yield from self("card", at)
        if self._texts[at] in ("it", "that", "them", "this", "itself"):
            yield at + 1, 0.3, Thing()
        if self._texts[at] in ("he", "him", "she", "her") and self("card_again", at):
            yield at + 1, 0.8, Thing(is_personal=True)
        for start, cost, lead in self("_leads", at):
            for end, more, thing in self("_names", start):
                if self._text(end) in ("token", "tokens") and self._may_name_a_token(start, end, thing):
                    yield end + 1, cost + more, replace(lead, text=f"{thing.text} token")
            unknown = 0.0
            for end, text in self._runs(start, 4):
                if not self._may_describe(last := self._texts[end - 1]):
                    break
                unknown += 0.5 if last in NOUNS else _UNKNOWN_WORD
                is_token = self._cards.is_token(text)
                if not (is_token or NOUNS.issuperset(text.split())) and self._is_whole_name(start, end):
                    continue
                yield (
                    end,
                    cost + (0.45 if is_token else unknown),
                    replace(lead, text=text, is_token_name=is_token),
                )

    def card_again(self, at: int) -> Fits[None]:
        """A pronoun that can stand for a card, since one has been named before it."""
        is_pronoun = self._texts[at] in ("it", "he", "him", "she", "her")
        fits = (fit for start in range(at) for fit in self("_names", start))
        if is_pronoun and any(end <= at and (thing.on_table or thing.cards) for end, _, thing in fits):
            yield at + 1, 0, None

    def token(self, at: int) -> Fits[Thing]:
        """A thing that is called a token, or by a token's name: "goblin tokens", "treasure"."""
        for end, cost, thing in self("thing", at):
            is_called_so = self._texts[end - 1] in ("token", "tokens") and not self._has_card_first(at, end)
            if is_called_so or thing.is_token_name:
                yield end, min(cost, 0.5), thing

    def things(self, at: int) -> Fits[Things]:
        """One thing, or a list with "and" before its last."""
        for end, cost, first in self("thing", at):
            yield end, cost, (first,)
            for last, more, rest in self("_more_things", end):
                # After "the elves and", a bare name is as likely to be the next card played.
                bare = [each for each in rest if each.is_bare and each.guess and not each.is_token]
                costs = (1.1, 0) if first.is_bare else (1.3, 0.9)
                more += sum(costs[each.on_table] for each in bare)
                # In "journey on the angel and the elves", the first name runs on into no list.
                more += not (_is_in_play(first) or self._texts[end] == "and" or self._words[end].after_pause)
                yield last, cost + more, (first, *rest)

    def targets(self, at: int) -> Fits[Things]:
        """Things that are plainly on the battlefield, and so no cards that are being announced."""
        return (fit for fit in self("things", at) if all(map(_is_in_play, fit[2])))

    def definites(self, at: int) -> Fits[Things]:
        """Things with "the" or an owner before each."""
        return (fit for fit in self("things", at) if all(each.text and not each.is_bare for each in fit[2]))

    def owned(self, at: int) -> Fits[Things]:
        """Things with an owner before each."""
        return (fit for fit in self("things", at) if all(each.owner for each in fit[2]))

    def seam(self, at: int) -> Fits[None]:
        """A place where one clause may end and the next begin. None parts "three" from "lands"."""
        if self._is_inside_a_name(at):
            return
        text, is_joined = self._texts[at], not self._words[at].after_pause
        is_plural = text.endswith("s") and (text in NOUNS or self._cards.is_token(text))
        if not (
            is_joined
            and is_number(self._texts[at - 1])
            and (is_plural or text in COUNTED - {"turn", "land", "drop", "second"})
        ):
            yield at, 0, None

    def pause(self, at: int) -> Fits[None]:
        """A pause inside a clause. A name after one is likelier to be the next card played."""
        is_name = any(thing.card and thing.is_bare and cost < 1 for _, cost, thing in self("card", at))
        yield at, 1.8 if is_name else 0.6, None

    def _more_things(self, at: int) -> Fits[Things]:
        if self._texts[at] == "and":
            for end, cost, things in sorted(self("things", at + 1), key=lambda fit: fit[1])[:_MOST_LISTS]:
                yield end, cost + 0.3, things
        elif self._words[at].after_pause or self._texts[at] in (*ARTICLES, *OWNERS):
            for end, cost, thing in self("thing", at):
                lists = (
                    sorted(self("_more_things", end), key=lambda fit: fit[1]) if _is_in_play(thing) else []
                )
                for last, more, rest in lists[:_MOST_LISTS]:
                    yield last, cost + more + 0.3, (thing, *rest)

    def _leads(self, at: int) -> Fits[Thing]:
        """What may stand before a name: nothing, an article, a count or an owner, and then adjectives."""
        for start, cost, lead in self("_determiners", at):
            yield start, cost, lead
            for end, more, _ in self("adjectives", start):
                if end < len(self._words) and not self._words[end].after_pause:
                    yield end, cost + more, lead

    def _determiners(self, at: int) -> Fits[Thing]:
        yield at, 0, Thing()
        if article := ARTICLES.get(self._texts[at]):
            yield at + 1, 0, Thing(article=article)
        for end, cost, owner in self("owner", at):
            yield end + (self._text(end) == "own"), cost, Thing(owner=owner)
            if self._text(end) in ("two", "2"):
                yield end + 1, cost + 0.5, Thing(owner=owner, every="both")
        for end, _, count in self("figure", at):
            if end < len(self._words) and not self._words[end].after_pause:
                yield end + (self._text(end) == "more"), 1.3, Thing(article="a", count=count)
        if (every := self._texts[at]) in ("all", "both"):
            for end, cost, lead in self("_determiners", at + 1 + (self._text(at + 1) == "of")):
                yield end, cost + 0.5 * (end == at + 1), replace(lead, every=every)

    def _names(self, at: int) -> Fits[Thing]:
        for end in range(at + 1, min(at + _LONGEST_NAME, len(self._words)) + 1):
            words, texts = self._words[at:end], self._texts[at:end]
            if not words[0].spelt or (end < len(self._words) and not self._words[end].spelt):
                continue  # it would part a contraction
            if "and" in (texts[0], texts[-1]):
                continue  # it may be spelt "+", which no name's key shows
            text, pauses = spelling_of(words), sum(word.after_pause for word in words[1:])
            if pauses or len(words) > _LONGEST_ROUGH_NAME or not self._may_be_rough_name(texts):
                if guess := self._cards.whole_name(text, pauses):
                    yield end, guess.cost, Thing(text, guess, on_table=bool(self._cards.on_table(text).names))
                continue
            guess, fit = self._cards.guess(text), self._cards.on_table(text)
            if guess and not guess.in_full and self._cards.has_spare_word(words, guess.cards[0].name):
                guess = None
            is_faint = not fit.sure and any(map(self._is_grammar, texts))
            if fit.names and not (is_faint or self._cards.has_spare_word(words, fit.names[0])):
                yield (
                    end,
                    min(guess.cost if guess else 3, 0.4 if fit.sure else 3),
                    Thing(text, guess, on_table=True),
                )
            elif guess:
                yield end, guess.cost, Thing(text, guess)

    def _may_name_a_token(self, start: int, end: int, thing: Thing) -> bool:
        is_whole = bool(thing.guess and thing.guess.in_full)
        return is_whole or not self._has_card_first(start, end + 1)

    def _has_card_first(self, at: int, end: int) -> bool:
        """Whether a card is named before the token that ends here: "master splicer and a golem token"."""
        if any(text in ("a", "an") or is_number(text) for text in self._texts[max(at - 1, 0) : at + 1]):
            return False  # "a llanowar elf token"
        return any(
            thing.card and thing.guess and thing.guess.is_firm and not self._cards.is_token(thing.text)
            for stop, _, thing in self("card", at)
            if stop < end - 1
        )

    def _may_be_rough_name(self, texts: list[str]) -> bool:
        """Whether the words could be lost in a name that is only roughly right, with no harm done."""
        if len(texts) > 1 and all(map(self._is_grammar, texts)):
            return False
        if "the" in texts[1:-1] and self._is_aimed(texts):
            return False
        return not any(
            text in _NEVER_LOST or text.isdecimal() or self._players.is_name(text) for text in texts
        )

    def _is_whole_name(self, start: int, end: int) -> bool:
        guesses = (thing.guess for stop, _, thing in self("_names", start) if stop == end)
        return any(guess and guess.in_full and guess.is_firm for guess in guesses)

    def _is_inside_a_name(self, at: int) -> bool:
        """Whether a card's whole name runs across this place, and could not be there by chance."""
        starts = range(max(at - _LONGEST_ROUGH_NAME + 1, 0), at)
        return not self._words[at].after_pause and any(
            end > at and thing.guess and thing.guess.in_full and self._cards.is_expected(thing.guess.cards[0])
            for start in starts
            for end, cost, thing in self("_names", start)
            if cost < 0.5
        )

    def _is_aimed(self, texts: list[str]) -> bool:
        """Whether "path the pyromancer" ends in a card on the table, whose name it does not begin."""
        cut = texts.index("the", 1)
        first, last = (self._cards.on_table(" ".join(part)) for part in (texts[:cut], texts[cut + 1 :]))
        is_spelt = any(texts[-1] in words_of(name).split() for name in last.names)
        return is_spelt and set(first.names).isdisjoint(last.names)

    def _may_describe(self, text: str) -> bool:
        is_player = self._players.is_name(text) or self._players.is_name(text.removesuffix("s"))
        return text in NOUNS or (text.isalpha() and not (self._is_grammar(text) or is_player))


def _is_in_play(thing: Thing) -> bool:
    return thing.on_table or thing.is_token or not thing.is_bare
