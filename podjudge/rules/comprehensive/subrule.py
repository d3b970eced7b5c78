"""One numbered rule or subrule of the Comprehensive Rules, without those under it."""

import re
from typing import NamedTuple

_EXAMPLE = "\nExample: "
_CROSS_REFERENCE = re.compile(
    r" ?\(?(?:See|For more information[^.]{0,200}see) (?:also )?(?:rules?|section) \d.{0,600}?"
    r"(?:\.”\)?|\.\)|\.(?= [A-Z]|$))"
    r"| \(see (?:rules?|section) \d[^()]{0,600}\)",
    re.MULTILINE,
)
_KEYWORD_SECTIONS = ("701.", "702.")


class Subrule(NamedTuple):
    number: str
    title: str
    """The title of its keyword, or else of its section."""
    text: str
    """Its words, and any examples."""

    @property
    def paragraphs(self) -> list[str]:
        """The rule and then each example, without their pointers to other rules."""
        return _CROSS_REFERENCE.sub("", self.text).split(_EXAMPLE)

    @property
    def keyword(self) -> str:
        """The keyword that it is about, if any."""
        is_general = self.title.startswith("Keyword")
        return self.title if self.number.startswith(_KEYWORD_SECTIONS) and not is_general else ""
