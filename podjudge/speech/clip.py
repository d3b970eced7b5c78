"""A clip of speech, what may be said in it, and what it may be written down as."""

from typing import NamedTuple

import msgspec

# A clip is 16-bit little-endian samples of one channel, with no header.
SAMPLE_RATE = 16_000
BYTES_A_SECOND = 2 * SAMPLE_RATE
LONGEST_SECONDS = 15
LETTERS_IN_A_FIGURE = 4
"""For judging how much was said: about as many as the figure would have as a word."""
_SOUND, _FAVOUR, _SLIP = 0.27, 0.49, 0.63
"""Fitted to the tuning lines. The model is too sure of its own spelling, so its odds count for little."""


class TableVocabulary(msgspec.Struct, frozen=True):
    """What one speaker can say at one table. It holds their deck, so it is for them alone."""

    words: frozenset[str]
    """Those of the format's phrases, in lower case with no apostrophes."""
    samples: str
    """The format's usual clauses, from its `samples.txt` files."""
    players: tuple[str, ...]
    cards_in_play: tuple[str, ...]
    """Those that are being counted, and the commanders."""
    own_cards: tuple[str, ...]
    """The speaker's deck or, without one, the cards that they have entered before."""
    has_deck: bool
    all_cards: str
    """Every card's name, each on a line, the best known first."""


class Transcript(NamedTuple):
    """One way to write a clip down."""

    text: str
    sound: float
    """Its log-probability by the model alone."""
    favour: float
    """What it earns for being likely talk at the table."""
    slips: float
    """How far its sounds are from those of the plainest, which owes least to steering."""

    @property
    def score(self) -> float:
        """Its weight among the clip's transcripts, as a logarithm."""
        return _SOUND * self.sound + _FAVOUR * self.favour - _SLIP * self.slips
