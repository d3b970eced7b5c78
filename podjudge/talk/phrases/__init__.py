"""The phrases that every format understands. A format's `phrases.py` subclasses `Phrases` to add its own."""

from podjudge.spec.format_file import TableSpec
from podjudge.talk.phrases.achievements import AchievementPhrases
from podjudge.talk.phrases.attacks import AttackPhrases
from podjudge.talk.phrases.counters import CounterPhrases
from podjudge.talk.phrases.repeats import RepeatPhrases
from podjudge.talk.phrases.small_talk import SmallTalk
from podjudge.talk.phrases.totals import TotalPhrases
from podjudge.talk.phrases.turns import TurnPhrases


class Phrases(SmallTalk, TurnPhrases, CounterPhrases, AttackPhrases, TotalPhrases):
    """Cards, life, attacks, counters, turns and small talk."""

    example = "hit Ben for 4, I gain 2, pass"
    """A line to show a player who was not understood."""


_COMBINED: dict[tuple[type, ...], type[Phrases]] = {}
"""One class for each combination of phrases, since a grammar is compiled once for each class."""


def phrases_at(table: TableSpec, phrases: type[Phrases]) -> type[Phrases]:
    """A format's phrases, with those for the moves that its settings turn on."""
    settings = ((AchievementPhrases, table.achievements), (RepeatPhrases, table.repetitions))
    bases: tuple[type, ...] = (*(kind for kind, is_on in settings if is_on), phrases)
    if bases not in _COMBINED:
        _COMBINED[bases] = type(phrases.__name__, bases, {}) if bases[1:] else phrases
    return _COMBINED[bases]
