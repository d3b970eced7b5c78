"""What the spoken benchmarks need: their tables, the speech model, which is downloaded once, and Piper."""

import asyncio
import json
import sys
from importlib.util import find_spec
from pathlib import Path

from benchmarks import say_lines
from harness.paths import ROOT
from podjudge.runtime.settings import Settings
from podjudge.speech.download import SPEECH
from podjudge.sync.update import update

FOLDERS = say_lines.FOLDER, Path(__file__).with_name("spoken")
TABLES = say_lines.TABLES | json.loads((FOLDERS[1] / "tables.json").read_text(encoding="utf-8"))


def require_piper() -> None:
    """Without it, the benchmark ends here and does not count as failed."""
    if not find_spec("piper"):
        print("Skipped: this benchmark speaks its lines with Piper. To run it, pip install piper-tts.")
        sys.exit()


def speech_model() -> Path:
    settings = Settings(data_dir=ROOT / ".cache" / "speech")
    if not SPEECH.path(settings).exists():
        asyncio.run(update(SPEECH, settings))
    return SPEECH.path(settings)
