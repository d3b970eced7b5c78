"""Hold to talk: how many labelled lines are heard rightly at once, in synthetic voices with noise.

    pip install piper-tts
    python -m benchmarks.spoken_lines [--lines FILE] [--voices tuning|held-out] [--deck yes|no]

A clip in doubt is heard twice, as the bot hears it. The two tuning voices take the lines in turn.
Misses are listed only for the tuning lines in those voices.
"""

import argparse
import json
import statistics
import time
from collections import Counter
from itertools import cycle, product
from pathlib import Path

from benchmarks._speech import TABLES, require_piper, speech_model
from benchmarks.say_lines import FOLDER
from harness.card_files import DEFAULT_CARDS, imported
from harness.table_talk import outcome, reader_at
from harness.voices import HELD_OUT_VOICE, TUNING_VOICES, spoken
from podjudge.cards.catalogue import Catalogue
from podjudge.cards.library import CardLibrary
from podjudge.speech.hearing import ClipHearer, vocabulary
from podjudge.speech.model import SpeechModel, slowed
from podjudge.speech.search import TranscriptSearch

_VOICES = {"tuning": TUNING_VOICES, "held-out": (HELD_OUT_VOICE,)}


def score(search: TranscriptSearch, cards: Catalogue, lines: Path, voices: str, *, with_deck: bool) -> None:
    outcomes, times = Counter[str](), []
    rows = map(json.loads, lines.read_text(encoding="utf-8").splitlines())
    for row, voice in zip(rows, cycle(_VOICES[voices])):
        reader = reader_at(TABLES[row["table"]], row["speaker"], cards, with_deck=with_deck)
        clip, is_unclear = spoken(row["line"], voice), row.get("unclear", False)
        start = time.process_time()
        hearer, table = ClipHearer(reader), vocabulary(reader)
        heard = hearer.hear(search.transcripts(clip, table))
        if not heard.is_settled:
            heard = hearer.hear(search.transcripts(slowed(clip), table))
        times.append(time.process_time() - start)
        if heard.choices or not heard.line:
            result = "right" if is_unclear else "asked"
        else:
            result = outcome(reader, reader.read(heard.line), row["effects"], unclear=is_unclear)
        outcomes[result] += 1
        if result != "right" and voices == "tuning" and "held_out" not in lines.name:
            print(f"  {result}: {row['line']} => {' | '.join(heard.choices) or heard.line}")
    counts = ", ".join(f"{outcomes[each]} {each}" for each in ("right", "asked", "missed", "wrong"))
    print(
        f"{lines.name}, {voices} voices, {'with a' if with_deck else 'with no'} saved deck: "
        f"{outcomes['right'] / len(times):.1%} right and {outcomes['wrong'] / len(times):.1%} wrong "
        f"({counts}); {statistics.median(times):.2f} s of one core at the median, "
        f"and {statistics.quantiles(times, n=10)[-1]:.2f} s at the 90th percentile",
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--lines", type=Path, default=FOLDER / "lines_held_out.jsonl")
    parser.add_argument("--voices", nargs="+", choices=_VOICES, default=list(_VOICES))
    parser.add_argument("--deck", nargs="+", choices=("yes", "no"), default=["yes", "no"])
    parser.add_argument("--cards", type=Path, default=DEFAULT_CARDS, help="a Scryfall default-cards file")
    arguments = parser.parse_args()
    require_piper()
    transcript_search = TranscriptSearch(SpeechModel(speech_model()))
    with imported(arguments.cards) as settings:
        catalogue = CardLibrary(settings).current
        for which, deck in product(arguments.voices, arguments.deck):
            score(transcript_search, catalogue, arguments.lines, which, with_deck=deck == "yes")
