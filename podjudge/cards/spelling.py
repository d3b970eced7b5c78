"""What is left of a name once case, accents and punctuation are gone."""

import re
import unicodedata

_SILENT = re.compile("['’‘`´ʼ\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+|_")
_BLANK = re.compile("__+")


def words_of(name: str) -> str:
    """`Lim-Dûl's Vault` gives `lim duls vault`."""
    if not name.isascii():
        name = unicodedata.normalize("NFKD", re.sub("[®™]", "", _SILENT.sub("", name)))
        name = _SILENT.sub("", name.casefold()).replace("æ", "ae")
    if "__" in name:
        name = _BLANK.sub("_", name)
    return " ".join(_WORD.findall(name.lower().replace("'", "").replace("`", "")))


def key_of(name: str) -> str:
    """`Lim-Dûl's Vault` gives `limdulsvault`."""
    return words_of(name).replace(" ", "")
