"""The slots for remarks that may be put in any words: a reason for a move, or an excuse for an Undo."""

from podjudge.talk.asides import ADJECTIVES, is_everyday
from podjudge.talk.card_slots import ThingSlots
from podjudge.talk.hedges import HEDGES
from podjudge.talk.numbers import is_number
from podjudge.talk.slots import Fits
from podjudge.talk.wording import verb_forms

_LONGEST_REASON, _WORD_OF_A_REASON = 9, 0.7
_JOINTS = frozenset({"and", "so", "then", "but"})
_MOVES = "done turn undo monarch monarchy initiative poison energy commander dead life if unless"
_NO_REASON = frozenset(_MOVES.split()).union(
    *map(verb_forms, ("pass", "die", "take", "gain", "lose", "double"))
)
"""The words that may make a move, or take one back, even in a reason."""
_LEADS_ON = frozenset({*HEDGES, *ADJECTIVES, "a", "an", "the", "to", "i", "will"})
"""The words after which "undo" is no order: "I was going to undo"."""
_OF_THE_PAST = frozenset({"was", "were", "meant", "should", "did", "put", "typed", "said", "went", "gone"})


class RemarkSlots(ThingSlots):
    """All the slots of one line: those for numbers, players and cards, and these."""

    def reason(self, at: int) -> Fits[None]:
        """What follows "because" or "before": plain words that name no amount, no new card and no move."""
        for end, _ in self._runs(at, _LONGEST_REASON):
            if not self._may_be_in_a_reason(end - 1):
                return
            if end == len(self._words) or self._words[end].after_pause or self._texts[end] in _JOINTS:
                yield end, _WORD_OF_A_REASON * (end - at), None
                return

    def excuse(self, at: int) -> Fits[None]:
        """What a line that says "undo" tells of the mistake, in any words: "that was meant for Ben"."""
        if "undo" not in self._texts or self._texts[at] not in ("that", "thats", "it", "i", "this"):
            return
        for end, text in self._runs(at, _LONGEST_REASON):
            if (last := self._texts[end - 1]) in ("undo", "if", "unless"):
                return
            is_whole = end == len(self._words) or self._words[end].after_pause or self._texts[end] == "undo"
            if is_whole and last not in _LEADS_ON and _OF_THE_PAST.intersection(text.split()):
                yield end, _WORD_OF_A_REASON * (end - at), None

    def _may_be_in_a_reason(self, at: int) -> bool:
        text = self._texts[at]
        if is_number(text) or text in _NO_REASON or HEDGES.get(text) == "denial":
            return False
        is_card = any(thing.cards and thing.guess and thing.guess.in_full for *_, thing in self("_names", at))
        return not is_card and (self._is_grammar(text) or is_everyday(text) or self._players.is_name(text))
