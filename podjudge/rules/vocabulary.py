"""Players' words: slang, card nicknames, and the words that carry no meaning."""

import re
import tomllib
import unicodedata
from pathlib import Path

_FILE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

GENERAL_QUESTIONS: list[str] = _FILE["general"]
NICKNAMES: dict[str, str] = _FILE["nicknames"]

_SLANG: dict[str, str] = _FILE["slang"]
_ANY_SLANG = re.compile(rf"(?<![\w'])({'|'.join(sorted(map(re.escape, _SLANG), reverse=True))})(?![\w'])")
SLANG_WORDS = frozenset(" ".join(_SLANG).split())
_FILLER = frozenset(_FILE["filler"])
_NOISE = re.compile(r"[^\w'+/-]+|_|(?<!\w)'|'(?!\w)")
_WORD = re.compile(r"[^\W_]+")


def tidied(text: str) -> str:
    """In lower case, without accents, emoji, markup or most punctuation."""
    text = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return " ".join(_NOISE.sub(" ", "".join(c for c in text if not unicodedata.combining(c))).split())


def spelled_out(text: str) -> str:
    """Tidied, with slang put into the rulebooks' words."""
    return _ANY_SLANG.sub(lambda found: _SLANG[found[0]], tidied(text))


def key_words(text: str) -> list[str]:
    """The words of tidied text that say what it is about."""
    return [word for word in _WORD.findall(text) if word not in _FILLER]
