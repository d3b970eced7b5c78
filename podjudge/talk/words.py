"""A line of table talk as a list of words, with its punctuation kept beside them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from podjudge.cards.names.plain_forms import words_of

_PIECE = re.compile(
    r"(?P<size>[+-]?[\dx]{1,2}/[+-]?[\dx]{1,2}\b)"
    r"|(?P<number>\d{1,3}(?:,\d{3}){1,4}\b|\d{1,20}(?:[.:/-]\d+)+)"
    r"|(?P<sign>(?<![\w])[+-](?=\d)|(?<=[a-z])[+-](?=\d))"
    r"|(?P<word>[^\W_]+(?:'[^\W\d_]+)*)"
    r"|(?P<pause>[,;:.!?\n…—()]|\s-+\s)"
    r"|(?P<symbol>->|[^\s\"'`*_@/-])"
)
_PLAIN = str.maketrans("’‘ʼ´“”−–？，", "''''\"\"--?,")
_SYMBOLS = {"+": "and", "&": "and", "->": "to", "→": "to", "=": "at", "×": "x"}
_GLUED = re.compile(r"(x)(\d+)|(\d+)(x|dmg|hp|life)|(takes|gains|loses|for|to|at)(\d+)")
_SPOKEN_PAUSE = re.compile(r"\b(?:comma|period|full stop)\b")
_SHORT_VERB = re.compile(
    r"(?<!\bit)(?<!\bthat)(?<!here)(?<!\bhe)(?<!\bshe)(?<!\bwho)(?<!\bwhat)'s"
    r"(?= (?:(been)|gone|dead|toast|coming|unblockable|blocked|unblocked|destroyed|in(?=$|[,.]))\b)"
)
"""An apostrophe and an s that can only be "is" or "has": "the signet's gone"."""
_HAS_GOT = re.compile(r"\b(s?he|it)'s(?= got\b)")
_COUNT_IS = re.compile(r"\b(pile|graveyard|yard|exile|total|devotion)'s\b")
_EMOJI = re.compile(r"[\u2600-\u27bf\ufe0f\u200d\U0001f300-\U0001faff]|<a?:\w+:\d+>")
_HESITATION = re.compile(r"u+[hm]+|e+r+m*|h*m{2,}|hm+|a+h+|e+h+")
_CONTRACTIONS = {
    "im": "i am", "ive": "i have", "ill": "i will", "id": "i would", "imma": "i will", "ima": "i will",
    "youre": "you are", "youve": "you have", "youll": "you will", "youd": "you would", "hes": "he is",
    "shes": "she is", "theyre": "they are", "theyll": "they will", "wont": "will not", "cant": "can not",
    "cannot": "can not", "aint": "is not", "gonna": "going to", "wanna": "want to", "lemme": "let me",
    "u": "you", "ur": "your", "ya": "you", "n": "and", "w": "with", "yall": "you all",
    "thatll": "that will", "gotta": "have to", "em": "them", "yer": "your", "gimme": "give me",
    "shall": "will", "cuz": "because", "coz": "because", "bc": "because", "altogether": "total",
}  # fmt: skip
_NEGATED = re.compile(r"(do|does|did|is|are|was|were|has|have|had|would|should|could)nt")
_ENDINGS = {"ll": "will", "d": "would", "re": "are", "ve": "have"}


@dataclass(frozen=True, slots=True)
class Word:
    """One word of a line."""

    text: str
    """In lower case, with no accent or apostrophe. Each part of a contraction is a word."""
    spelt: str
    """As it was written. It is empty for the second part of a contraction."""
    after_pause: bool = False
    asks: bool = False
    """A question mark follows it."""
    slip_for: frozenset[str] = frozenset()
    """If it is no word at all, the verbs that it is one slip of the thumb away from."""


def words_in(line: str) -> list[Word]:
    """The words of a line, without hesitations such as "um"."""
    words: list[Word] = []
    pause = hesitated = False
    plain = _SPOKEN_PAUSE.sub(",", _EMOJI.sub(" ", line.translate(_PLAIN).lower()))
    plain = _SHORT_VERB.sub(lambda verb: " has" if verb[1] else " is", _COUNT_IS.sub(r"\1 is", plain))
    for piece in _PIECE.finditer(_HAS_GOT.sub(r"\1 has", plain)):
        if piece["pause"]:
            pause = True
            if piece[0] == "?" and words:
                words[-1] = replace(words[-1], asks=True)
        elif _HESITATION.fullmatch(piece[0]):
            hesitated = True
        else:
            first, *rest = _parts(piece)
            # The commas around "um" part nothing: "Ben takes, um, four".
            words += [Word(first, piece[0], pause and not hesitated), *(Word(part, "") for part in rest)]
            pause = hesitated = False
    return words


def spelling_of(words: Sequence[Word]) -> str:
    return " ".join(word.spelt for word in words if word.spelt)


def singulars(text: str) -> list[str]:
    """What the words may be the plural of."""
    endings = (("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"))
    return [text.removesuffix(plural) + one for plural, one in endings if text.endswith(plural)]


def sentences(words: Sequence[Word]) -> list[range]:
    """The stretches of a line between its pauses."""
    starts = [place for place, word in enumerate(words) if word.after_pause or not place]
    return [range(start, end) for start, end in zip(starts, [*starts[1:], len(words)], strict=False)]


def _parts(piece: re.Match[str]) -> list[str]:
    text = piece[0]
    if piece["sign"]:
        return ["plus" if text == "+" else "minus"]
    if piece["size"]:
        return ["n/n"]
    if not piece["word"]:
        return [_SYMBOLS.get(text, text.replace(",", ""))]
    stem, _, ending = text.rpartition("'")
    if ending == "d" and len(stem) > 4 and stem.endswith("s"):
        return [words_of(stem)]  # "swords'd"
    if stem and ending in _ENDINGS:
        return [words_of(stem), _ENDINGS[ending]]
    text = words_of(text).replace(" ", "") or text
    if text.endswith(("aaa", "ooo", "yyy")):  # "gooo"
        text = text.rstrip(text[-1]) + text[-1]
    if glued := _GLUED.fullmatch(text):
        return [part for part in glued.groups() if part]
    if negated := _NEGATED.fullmatch(text):
        return [negated[1], "not"]
    return _CONTRACTIONS.get(text, text).split()
