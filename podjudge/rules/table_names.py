"""The reader of the words in a question that name a player at the table, or a card in play there."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from rapidfuzz.distance import OSA

from podjudge.cards.names.sounds import sound_of
from podjudge.game.game import Game
from podjudge.game.people import people_matching
from podjudge.live.question import OTHER_CARD, Named
from podjudge.rules.card_mentions.spotter import BREAK, SOME_CARD, SpottedCards
from podjudge.rules.words.lexicon import Lexicon
from podjudge.rules.words.vocabulary import is_common, tidied, without_contractions
from podjudge.words import front_face

SOME_PLAYER = "john"
"""The word that stands for any player's name. The embedding model knows it for a name."""
SOME_COMMANDER = f"{SOME_PLAYER} 's commander"
SOME_ROLE = "traitor"
"""The word that stands for the name of any of the format's roles."""

_ASKER = frozenset(["i", "me", "my", "mine", "myself"])
# Beside these, "me" and "I" are only who wants to know.
_BEFORE_ME = frozenset(["tell", "show", "remind", "give", "let", "help", "read"])
_AFTER_I = frozenset(["see", "want", "forget", "forgot", "know", "check", "wonder", "mean"])
_LONGEST_NAME = 4
"""The most words in a name."""
_SHORTEST_START, _SHORTEST_SLIP, _SHORTEST_ID = 3, 5, 10

Words = tuple[str | Named, ...]


@dataclass(frozen=True)
class TableNames:
    """The names at one table, to be looked for in one question."""

    game: Game
    spotted: SpottedCards
    lexicon: Lexicon

    def readings(self) -> list[Words]:
        """The question's mended words, with a `Named` in place of each name.

        There is a second, looser reading if an everyday word may be a name: "Will", or "sigh" for Cy.
        It also takes a public role for its player, and everyday words for no card that is out of play.
        """
        return list(dict.fromkeys(tuple(self._read(loosely)) for loosely in (False, True)))

    def _read(self, loosely: bool) -> Iterator[str | Named]:
        words, plain, place = self.spotted.words, list[str](), 0
        while place < len(words):
            if found := self._name_at(place, loosely):
                yield from self._plain(plain)
                named, place, is_possessive = found
                yield from [named, "'s"] if is_possessive else [named]
                plain = []
            else:
                plain.append(words[place])
                place += 1
        yield from self._plain(plain)

    def _plain(self, words: list[str]) -> Iterator[str | Named]:
        clauses = map(self.lexicon.mended, " ".join(words).split(BREAK))
        mended, game = without_contractions(f" {BREAK} ".join(clauses)).split(), self.game
        if game.sides.has_teams:
            mended = ["my" if word == "our" else word for word in mended]
        for before, word, after in zip(["", *mended], mended, [*mended[1:], ""], strict=False):
            only_asks = (word == "me" and before in _BEFORE_ME) or (word == "i" and after in _AFTER_I)
            is_asker = word in _ASKER and not only_asks and game.state.is_seated(game.actor)
            yield Named(word, game.actor, is_asker=True) if is_asker else word

    def _name_at(self, place: int, loosely: bool) -> tuple[Named | str, int, bool] | None:
        """The name that starts at this word, where it ends, and whether it is possessive."""
        words = self.spotted.words
        mention = next((each for each in self.spotted.mentions if each.start == place), None)
        for end in range(min(place + _LONGEST_NAME, len(words)), place, -1):
            if mention and end < mention.end:  # "Jace Beleren" is a card, even with a Jace at the table
                break
            typed = " ".join(words[place:end])
            for name in dict.fromkeys([typed.removesuffix("'s"), typed.removesuffix("s")]):
                is_everyday = len(name) > 2 and is_common(typed) and not typed.endswith("'s")
                if (number := self._player(name, loosely)) is not None and (loosely or not is_everyday):
                    return Named(SOME_PLAYER, number), end, name != typed
        if words[place].removesuffix("s") in self._roles or words[place] in self._roles:
            holder = self._holder(words[place]) if loosely else None
            return SOME_ROLE if holder is None else Named(SOME_PLAYER, holder), place + 1, False
        if mention:
            in_play = (card.name for card in mention.cards if card.name in self._cards)
            card = next(in_play, None) or self._card(self.spotted.typed(mention), loosely)
            if card or not (loosely and self.lexicon.is_ordinary(self.spotted.typed(mention))):
                return self._cards[card] if card else OTHER_CARD, mention.end, False
        if card := self._card(words[place], loosely):
            own_words, end = tidied(card).split(), place + 1
            while end < len(words) and words[end] in own_words and not is_common(words[end]):
                end += 1
            return self._cards[card], end, False
        return None

    def _player(self, typed: str, loosely: bool) -> int | None:
        """The one player with this name, mention or word in their name, or nearly this name."""
        if typed in _ASKER or typed == BREAK:
            return None
        is_mention = typed.isdecimal() and len(typed) >= _SHORTEST_ID  # tidying leaves only its digits
        people = {seat.number: self.game.people[seat.number] for seat in self.game.state.seats}
        found = people_matching(f"<@{typed}>" if is_mention else typed, people)
        found = found or [number for number, name in self._names.items() if name == typed]
        if not (found or " " in typed or typed.isdecimal() or is_common(typed)):
            is_word = self.lexicon.is_plain(typed)
            found = [
                number
                for number, name in self._names.items()
                if (typed in name.split() and not self.lexicon.is_ordinary(typed))
                or (not is_word and _is_near(typed, name))
                or (len(typed) >= _SHORTEST_START and name.startswith(typed) and self._is_no_term(typed))
            ]
        if loosely and not (found or " " in typed):
            found = [number for number, name in self._names.items() if _sounds_like(typed, name)]
        return found[0] if len(found) == 1 else None

    def _holder(self, role: str) -> int | None:
        """The one player whom everyone knows to have this role."""
        roles = {number: self.game.sides.role(number) for number in self._names}
        holders = [number for number, each in roles.items() if each and tidied(each.name) == role]
        return holders[0] if len(holders) == 1 else None

    def _is_no_term(self, word: str) -> bool:
        return not self.lexicon.is_rules_wording(word) and word not in self.lexicon.magic_words

    def _card(self, typed: str, loosely: bool) -> str | None:
        """The one card in play that has this unusual word in its name, even if no catalogue knows it."""
        word = typed.removesuffix("'s")
        if is_common(word) or not (
            self._is_no_term(word) or (loosely and not self.lexicon.is_ordinary(word))
        ):
            return None
        found = [
            card
            for card in self._cards
            if any(word in (each, f"{each}s") or _is_near(word, each) for each in _words_of(card))
        ]
        return found[0] if len(found) == 1 else None

    @cached_property
    def _names(self) -> dict[int, str]:
        return {seat.number: tidied(self.game.name_of(seat.number)) for seat in self.game.state.seats}

    @cached_property
    def _roles(self) -> set[str]:
        return {tidied(role.name) for role in self.game.spec.table.roles}

    @cached_property
    def _cards(self) -> dict[str, Named]:
        game = self.game
        cards = {card: Named(SOME_CARD, card=card) for card in game.cards_on_table()}
        # The asker comes last, so that of two players with one commander, theirs is meant.
        for seat in sorted(game.state.seats, key=lambda seat: seat.number == game.actor):
            cards |= {card: Named(SOME_COMMANDER, seat.number, card) for card in game.commanders(seat.number)}
        return cards


def as_text(words: Words) -> str:
    """The words as the classifier reads them."""
    return " ".join(word.word if isinstance(word, Named) else word for word in words if word != BREAK)


def _words_of(card: str) -> list[str]:
    return [word.removesuffix("'s") for word in tidied(front_face(card)).split()]


def _is_near(typed: str, name: str) -> bool:
    return len(name) >= _SHORTEST_SLIP and typed[0] == name[0] and OSA.distance(typed, name) <= 1


def _sounds_like(typed: str, name: str) -> bool:
    """Whether dictation may have written the name so: by its sound, or as the letter that it sounds like."""
    if len(typed) == 1:
        return typed.isalpha() and sound_of(f"{typed}ee") == sound_of(name)
    return not is_common(typed) and sound_of(typed) == sound_of(name) != ""
