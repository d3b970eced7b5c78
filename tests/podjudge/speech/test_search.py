"""The search for transcripts, with a model whose odds are scripted."""

from types import SimpleNamespace

import numpy as np

from podjudge.speech import search
from podjudge.speech.clip import BYTES_A_SECOND, TableVocabulary
from podjudge.speech.model import END

WORDS = ["zorp", "blick", "frungle", "snib", "I", "gain", "five"]
TOKENS = ["<unk>", "<s>", "</s>", *(f" {word}" for word in WORDS)]


class SkippingDecoding:
    """A model that leans to four strange words before "I gain five", but may skip them."""

    def __init__(self, *_):
        pass

    def advance(self, rows, tokens):
        odds = np.full((len(tokens), len(TOKENS)), -60, np.float32)
        for row, token in zip(odds, tokens, strict=True):
            if TOKENS[token] == "<s>":
                row[[TOKENS.index(" zorp"), TOKENS.index(" I")]] = -1, -3
            elif token == len(TOKENS) - 1:
                row[END] = 0
            else:
                row[token + 1] = 0 if token >= TOKENS.index(" I") else -2
        return odds

    def odds_of(self, texts):
        return [-99] * len(texts)


def test_first_words_that_the_model_could_skip_are_in_the_plainest(monkeypatch):
    monkeypatch.setattr(search, "Decoding", SkippingDecoding)
    table = TableVocabulary(frozenset(), "", ("Ana", "Ben"), (), ("Sol Ring",), True, "Sol Ring")

    found = search.TranscriptSearch(SimpleNamespace(tokens=TOKENS)).transcripts(bytes(BYTES_A_SECOND), table)

    assert [each.text for each in found if not each.slips] == [" ".join(WORDS)]
