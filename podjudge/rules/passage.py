"""What the desk answers with."""

from dataclasses import dataclass
from typing import Literal

Authority = Literal["format", "server", "comprehensive"]

LONGEST_PASSAGE = 900
"""Characters: about one screen of a phone."""


@dataclass(frozen=True)
class Passage:
    id: str
    title: str
    text: str
    source: str
    """Whose rule it is, as the player is told: a format's name, an edition, or who ruled and when."""
    authority: Authority = "format"
    is_markdown: bool = False
    """Only a rulebook's text is. Anything else is shown as typed."""


@dataclass(frozen=True)
class Answer:
    results: tuple[Passage, ...] = ()
    """Best first."""
    notice: str = ""
    """What to say before the results: that the format does not cover the question, and what to try."""

    @property
    def answered_by(self) -> Authority | None:
        return self.results[0].authority if self.results else None
