"""Follow-ups: questions that lean on the same player's last one, such as "and if it gets countered?"."""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from cachetools import TTLCache

from podjudge.card_rulings.question import CardRuling, called
from podjudge.cards.card import Card
from podjudge.live.question import LiveAnswer
from podjudge.rules.passage import Answer
from podjudge.rules.query import Query
from podjudge.rules.words.vocabulary import key_words, spelled_out

REMEMBERED_SECONDS = 5 * 60
_SPEAKERS_KEPT = 5000

# All of these read a question that is `spelled_out`.
_OPENING = re.compile(
    r"^(?:(?:ok|okay|so|wait|hm+|oh|then|right) )*"
    r"(?:(?:and|but|or) (?:what about |how about )?|(?:what|how) about |same (?:for|with) |(?=what if|even ))"
)
_WHAT_IF = re.compile(r"^(?:what (?:happens )?)?(?=(?:if|when) )")
_INSTEAD = re.compile(r" (?:instead|then|though)$")
_IT = re.compile(r"\b(?:it(?:'?s)?|(?:that|this) (?:card|one))\b")
_IT_IS_NO_CARD = re.compile(
    r"\bit(?:'?s| is)? (?:still |ever |not )?(?:legal|ok|okay|fine|possible|true|allowed|better|take|cost)"
    r" (?:to|that|for|if)\b|\bit (?:matter|mean)\b"
    r"|\bit(?:'?s| is)? (?:still )?(?:\w+'?s|my|a) (?:turn|draw)\b"
)
"""An "it" that stands for nothing, as in "is it legal to mulligan twice"."""
_OTHER_SUBJECT = re.compile(
    r"\b(?:an?|my|the|his|her|their|your|\w+'s) (?:\w+ )?(?:creature|commander|general|spell|permanent|token"
    r"|card|land|artifact|enchantment|planeswalker|aura|equipment|deck|library|ability|trigger)s?\b"
    r"|\b(?:players|we|everyone|game)\b"
)
"""Something else that "it" may stand for, as in "if my commander dies, where does it go"."""


class Previews(NamedTuple):
    """The parts of an answer that take no search, by which one wording of a follow-up is chosen."""

    live: Callable[[Query], LiveAnswer | None]
    ruling: Callable[[Query], CardRuling | None]


@dataclass(frozen=True)
class _Wording:
    """One way to put a question in full."""

    text: str
    query: Query
    previews: Previews
    assumed: Card | None = None
    """The card of the last question, if it was put in."""

    @cached_property
    def live(self) -> LiveAnswer | None:
        return self.previews.live(self.query)

    @cached_property
    def ruling(self) -> CardRuling | None:
        return None if self.live else self.previews.ruling(self.query)

    @property
    def card(self) -> Card | None:
        named = (each.cards[0] for each in self.query.cards.spotted.mentions if len(each.cards) == 1)
        return self.query.cards.card or next(named, None)


@dataclass(frozen=True)
class _LastQuestion:
    """The little that is kept of a question."""

    text: str
    card: Card | None
    live_topic: str


class FollowUps:
    """Each speaker's last question, which is kept in memory for a few minutes."""

    def __init__(self, previews: Previews) -> None:
        self._previews = previews
        self._last: TTLCache[Hashable, _LastQuestion] = TTLCache(_SPEAKERS_KEPT, REMEMBERED_SECONDS)

    def answer(
        self,
        question: str,
        speaker: Hashable,
        read: Callable[[str], Query],
        answer: Callable[[Query], Answer],
    ) -> Answer:
        """Answer the question as it stands or, if it follows up the last one, with that one's card."""
        last = self._last.get(speaker)

        def word(text: str) -> _Wording:
            return _Wording(
                text, replace(read(text), earlier_topic=last.live_topic if last else ""), self._previews
            )

        asked = word(question)
        if last and last.card and not asked.query.is_a_story:
            asked = _as_follow_up(asked, last.text, last.card, word) or asked
        found = answer(asked.query)
        live, ruling = found.live, found.ruling
        if speaker is not None:
            card = ruling.card if ruling else asked.card
            # The table knows a card in play by fewer words than the catalogue does: "Ben's elves".
            card = card or (read(live.card).cards.card if live and live.card else None)
            self._last[speaker] = _LastQuestion(asked.text, card, live.topic if live else "")
        if asked.assumed and not (live or ruling):
            notice = f"I take this to be about {called(asked.assumed)}. {found.notice}"
            return replace(found, notice=notice.rstrip())
        return found


def _as_follow_up(
    alone: _Wording, earlier: str, card: Card, word: Callable[[str], _Wording]
) -> _Wording | None:
    """The question with what the earlier one adds, or None if it stands alone."""
    text = spelled_out(alone.text)
    rest, goes_on = _OPENING.subn("", _INSTEAD.sub("", text))
    if it := _pronoun_for_card(rest, alone.query):
        named = _with_card_named(alone, rest, it, card, word)
        return named and replace(named, assumed=card)
    if not (goes_on or text.endswith("instead")):
        return None
    if alone.card and _is_only_a_card(alone.query) and not alone.query.earlier_topic:
        swapped = _with_card_swapped(word(earlier).query, alone.card)
        return word(swapped) if swapped else None
    if _OTHER_SUBJECT.search(rest) or alone.live or alone.ruling:
        return None
    # "What if I am LIGHT" adds a circumstance. Only a ruling shows that it bears on the card.
    joined = word(f"{earlier}, {_WHAT_IF.sub('', rest)}")
    bears_on_it = joined.ruling and joined.ruling.card == card
    return replace(joined, text=earlier, assumed=card) if bears_on_it else None


def _pronoun_for_card(text: str, query: Query) -> re.Match[str] | None:
    """The first "it", unless that means nothing, or something that this question has named already."""
    if not (it := _IT.search(text)) or _IT_IS_NO_CARD.search(text):
        return None
    before, spotted = text[: it.start()], query.cards.spotted
    has_named_one = any(spelled_out(spotted.typed(each)) in before for each in spotted.mentions)
    return None if has_named_one or _OTHER_SUBJECT.search(before) else it


def _with_card_named(
    alone: _Wording, text: str, it: re.Match[str], card: Card, word: Callable[[str], _Wording]
) -> _Wording | None:
    if _WHAT_IF.match(text) and not alone.live:
        its_fate = word(_WHAT_IF.sub(lambda _: f"what happens to {called(card)} ", text))
        if its_fate.ruling:
            return its_fate
    verb = " is" if it[0] in ("it's", "its") else ""
    named = word(f"{text[: it.start()]}{called(card)}{verb}{text[it.end() :]}")
    if live := alone.live:  # "how long does it have" is about the card, but "whose go is it" is not
        return named if live.about is None and named.live and named.live.topic == live.topic else None
    return named


def _is_only_a_card(query: Query) -> bool:
    """Whether it asks the last question again of another card, as "what about Sol Ring" does."""
    plain = [word for word in query.words if isinstance(word, str)]
    return "if" not in plain and set(key_words(" ".join(plain))) <= {"same", "instead"}


def _with_card_swapped(earlier: Query, card: Card) -> str | None:
    """The earlier question with this card in place of the one that it named, if it named just one."""
    spotted = earlier.cards.spotted
    if len(spotted.mentions) != 1:
        return None
    [mention] = spotted.mentions
    return " ".join([*spotted.words[: mention.start], called(card), *spotted.words[mention.end :]])
