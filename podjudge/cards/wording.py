"""Facts that are read from a card's mana cost and Oracle text."""

import functools
import re

_SYMBOL = re.compile(r"\{([WUBRGCPH\d/]+)\}")
_REMINDER = re.compile(r" ?\([^()]*\)")
_FADING = re.compile(r"(?:^|[,;] )fading (\d+)(?=$|[,;])", re.I | re.M)
# A keyword that the card has itself stands in a line of keywords, and such a line is no sentence.
_RETURNS = re.compile(r'^(?:[^.:"\n]{0,200}[,;] )?(persist|undying)(?:[,;] [^.:"\n]*)?$', re.I | re.M)
_COMPANION = re.compile(r"^Companion —", re.M)
_COPIES = re.compile(r"A deck can have (?:any number of|up to (\w+)) cards named")
_COMMANDER = re.compile(r"can be your commander\.|isn't on the battlefield, it's an? [^.]{0,80}creature")
_PARTNER = re.compile(
    r"^(?:[^.:\n]{0,200}, )??"
    r"(partner(?: with [^\n]+|—[^\n]+)?|friends forever|choose a Background|Doctor's companion)$",
    re.I | re.M,
)
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
_COLORS = frozenset("WUBRG")


def without_reminders(text: str) -> str:
    return _REMINDER.sub("", text) if "(" in text else text


def reminders(text: str) -> str:
    return "".join(_REMINDER.findall(text))


def colors_in(text: str) -> frozenset[str]:
    """The colours of the mana symbols in a cost or a text."""
    return _colors("".join(_SYMBOL.findall(text)))


@functools.lru_cache(maxsize=4096)
def _colors(symbols: str) -> frozenset[str]:
    return _COLORS.intersection(symbols)


@functools.lru_cache(maxsize=4096)
def colors_of_cost(cost: str) -> frozenset[str]:
    return colors_in(cost)


@functools.lru_cache(maxsize=4096)
def types_in(type_line: str) -> tuple[frozenset[str], frozenset[str]]:
    """The words before the dash, and those after it."""
    types, _, subtypes = type_line.partition("—")
    return frozenset(types.split()), frozenset(subtypes.split())


def mana_value(cost: str) -> int:
    """X is 0, and a hybrid symbol counts as its larger half."""
    halves = (symbol.partition("/")[0] for symbol in re.findall(r"\{([^{}]+)\}", cost))
    return sum(int(half) if half.isdecimal() else half not in ("X", "Y", "Z") for half in halves)


# Each of these takes text without reminders. The plain test before a pattern halves an import's time.


def fading(text: str) -> int | None:
    found = "ading " in text and _FADING.search(text)
    return int(found[1]) if found else None


def returns_by(text: str) -> str | None:
    found = ("ersist" in text or "ndying" in text) and _RETURNS.search(text)
    return found[1].capitalize() if found else None


def is_companion(text: str) -> bool:
    return "Companion" in text and bool(_COMPANION.search(text))


def copy_limit(text: str) -> int | None:
    found = "A deck can" in text and _COPIES.search(text)
    if not found:
        return 1
    number = found[1] or ""
    return int(number) if number.isdecimal() else _NUMBERS.index(number) if number in _NUMBERS else None


def says_commander(text: str) -> bool:
    return ("your commander" in text or "isn't on the" in text) and bool(_COMMANDER.search(text))


def partners(text: str) -> tuple[str, ...]:
    if not ("artner" in text or "forever" in text or "Background" in text or "companion" in text):
        return ()
    found = (ability[0].upper() + ability[1:] for ability in _PARTNER.findall(text))
    return tuple("Partner—Friends forever" if ability == "Friends forever" else ability for ability in found)
