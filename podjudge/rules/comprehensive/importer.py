"""The importer that turns Wizards' text file of the Comprehensive Rules into a database."""

import re
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from podjudge.errors import Refusal
from podjudge.runtime.text_files import text_of
from podjudge.sync.cache import CacheReader, new_cache
from podjudge.sync.source import Contents

VERSION = 1

_LARGEST_FILE = 16 << 20
_DATE = re.compile(r"effective as of\s+(\w+ \d{1,2}, \d{4})")
_SECTION = re.compile(r"(\d{3})\. +(\S.*)")
# The dot after a rule's number is sometimes missing, and a subrule's sometimes has one.
_RULE = re.compile(r"(\d{3}\.\d+)([a-z]{0,2})(?:\.\s*|\s+)(\S.*)")
_CHAPTER = re.compile(r"\d\. .+")
_SCHEMA = """
CREATE TABLE edition (date TEXT NOT NULL, words TEXT NOT NULL);
CREATE TABLE rules (number TEXT NOT NULL, parent TEXT NOT NULL, title TEXT NOT NULL, text TEXT NOT NULL);
CREATE INDEX rules_by_number ON rules (number);
CREATE INDEX rules_by_parent ON rules (parent);
CREATE TABLE glossary (term TEXT NOT NULL, text TEXT NOT NULL);
"""


def import_edition(file: Path, target: Path, progress: Callable[[float], None]) -> None:
    wrong = f"{file.name} is not the text file of the Comprehensive Rules"
    if not file.is_file() or file.stat().st_size > _LARGEST_FILE:
        raise Refusal(f"{wrong}, which is one file of about 1 MB.", code="not_the_rules")
    text = "\n".join(" ".join(line.split()) for line in text_of(file.read_bytes()).splitlines())
    if not (date := _DATE.search(text)):
        raise Refusal(f"{wrong}: it does not say when it is effective.", code="not_the_rules")
    # The table of contents names the glossary and the credits too.
    *_, rules, glossary, _credits = ["", "", *re.split(r"\n(?:Glossary|Credits)$", text, flags=re.MULTILINE)]
    rows = list(_rules(rules))
    if not rows:
        raise Refusal(
            f"{wrong}, or it is cut off: the rules, the glossary or the credits are missing.",
            code="not_the_rules",
        )
    entries = [block.partition("\n") for block in re.split(r"\n\n+", glossary.strip())]
    with new_cache(target, VERSION) as db:
        db.executescript(_SCHEMA)
        words = sorted(set(re.findall(r"[a-z]{3,}", f"{rules} {glossary}".lower())))
        db.execute("INSERT INTO edition VALUES (?, ?)", [date[1], " ".join(words)])
        db.executemany("INSERT INTO rules VALUES (?, ?, ?, ?)", rows)
        db.executemany(
            "INSERT INTO glossary VALUES (?, ?)", [(term, body) for term, _, body in entries if body]
        )


def inspect_edition(path: Path) -> Contents:
    with closing(CacheReader.open(path, VERSION, verify=True)) as reader:
        date, rules, terms = reader.one(
            "SELECT date, (SELECT count(*) FROM rules), (SELECT count(*) FROM glossary) FROM edition"
        )
    return Contents(rules, f"{rules:,} rules and {terms:,} glossary terms, effective {date}")


def _rules(text: str) -> Iterator[list[str]]:
    """Each rule and subrule as its number, its parent's, its title, and its text with any examples."""
    rule: list[str] = []
    section = title = ""
    for line in filter(None, text.split("\n")):
        if found := _RULE.fullmatch(line):
            number, letter, body = found.groups()
            if rule:
                yield rule
            if not letter:
                # A keyword's rule is just its name: `702.19. Trample`.
                title = body if len(body) < 50 and not body.endswith((".", ":", ".”", ")")) else section
            rule = [number + letter, number if letter else number[:3], title, body]
        elif found := _SECTION.fullmatch(line):
            section = found[2]
        elif rule and not _CHAPTER.fullmatch(line):
            rule[-1] += f"\n{line}"
    if rule:
        yield rule
