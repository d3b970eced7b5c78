"""The words that make a line a question, a denial or a supposition, so that it changes nothing."""

import re
from collections.abc import Callable, Sequence
from itertools import dropwhile
from typing import Literal

from podjudge.talk.words import Word

Hedge = Literal["question", "denial", "supposition"]

_QUESTION_WORDS = "what whats who whos whose whom which why how hows where wheres when"
_DENIALS = (
    "not no nope nah never nobody noone none neither nor without instead cancel ignore disregard nevermind"
    " nvm "
    "kidding joking jk psych sike wrong false lied fake stop prevent prevents prevented fog fogged countered "
    "fizzle fizzles fizzled survive survives survived saved except"
)
_SUPPOSITIONS = (
    "if would could should might may can must maybe perhaps probably possibly hopefully suppose supposing "
    "supposed imagine assume assuming pretend say said says saying hypothetically theoretically unless until "
    "whenever whoever whether or either want wants wanted wish hope hoping plan planning think thinking "
    "thought wonder wondering considering consider tempted try trying tried about almost nearly need needs "
    "bet dare threatening promise next last later soon eventually someday tomorrow yesterday earlier ago "
    "already before previously always usually sometimes often every was were had did remember ever lethal"
)
HEDGES: dict[str, Hedge] = {
    **dict.fromkeys(_QUESTION_WORDS.split(), "question"),
    **dict.fromkeys(_DENIALS.split(), "denial"),
    **dict.fromkeys(_SUPPOSITIONS.split(), "supposition"),
}
_LEAD_INS = frozenset("so and but ok okay wait hey well oh sorry then judge now".split())  # noqa: SIM905
_SHORT_QUESTIONS = ("my target", "my targets", "my role", "whose turn")
_GOING_ON = re.compile(r"[aeiouy][a-z]{0,12}ing$")
_BEFORE_RIGHT = ("all", "thats", "is", "my", "the")
_AUXILIARIES = "do does did is are am was were can could should would will shall may has have"
_SUBJECTS = "i you he she it we they that this there the my your his her their anyone anybody everyone"


def is_question(words: Sequence[Word], names_player: Callable[[str], bool]) -> bool:
    """Whether a sentence asks something, with a question mark or by its first words."""
    # Dictation leaves the question mark off "Max takes four, right?".
    if words[-1].asks or (
        len(words) > 2 and words[-1].text == "right" and words[-2].text not in _BEFORE_RIGHT
    ):
        return True
    if asks_for_a_fact(words):
        return True
    if len(texts := _without_lead_ins(words)) < 3:
        return False
    if texts[0] == "you" and _GOING_ON.search(texts[1]):
        return True  # "you taking the four", but not "you swing for four"
    if texts[1] == "not" and texts[2] not in _SUBJECTS.split():
        return False  # "can't block"
    is_subject = texts[1] in _SUBJECTS.split() or (names_player(texts[1]) and texts[1] != texts[0])
    if texts[0] in _AUXILIARIES.split():
        # "Will takes 6" is about a player, and "do four to Ben" is an order.
        is_subject |= texts[0] == "do" and texts[1].endswith("s")  # "do tokens count"
        return is_subject or (texts[0] in ("does", "is", "can", "are") and not texts[1].isdecimal())
    return False


def asks_for_a_fact(words: Sequence[Word]) -> bool:
    """Whether a sentence asks who, what or how, and not for a yes or a no."""
    if " ".join(texts := _without_lead_ins(words)) in _SHORT_QUESTIONS:
        return True
    return len(texts) > 2 and HEDGES.get(texts[0]) == "question" and texts[0] != "when"


def _without_lead_ins(words: Sequence[Word]) -> list[str]:
    return list(dropwhile(_LEAD_INS.__contains__, (word.text for word in words)))
