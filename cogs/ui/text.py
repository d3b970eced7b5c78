"""Plain text, made safe for a Discord message."""

import re
from collections.abc import Sequence

from podjudge.words import length, start_of

_SUSPECT = re.compile(r"[\\*_~`|\[\]<>#@-]")  # far quicker than the next two, and most text has none
_MARKUP = re.compile(r"[\\*_~`|\[\]<>]|:(?=//)|(?:^|(?<=\n))[#-]")
_PING = re.compile(r"@(?=everyone|here|[!&]?\d)")


def escape(text: str) -> str:
    """Show text as typed: no formatting, links or mentions."""
    if not _SUSPECT.search(text) and "://" not in text:
        return text
    return _PING.sub("@\u200b", _MARKUP.sub(r"\\\g<0>", text))


def fitted(lines: Sequence[str], limit: int) -> list[str]:
    """Lines of markup that fit `limit` once joined. The longest give way first, and none is dropped."""
    room, longest = limit - len(lines), limit
    if sum(map(length, lines)) <= room:
        return list(lines)
    for place, size in enumerate(sorted(map(length, lines))):
        longest = room // (len(lines) - place)
        if size > longest:
            break
        room -= size
    return [
        line if length(line) <= longest else start_of(line, longest - 1).rstrip("\\") + "…" for line in lines
    ]


def cited(text: str, rule: str | None) -> str:
    """Markup, followed by the id that `/rule` takes."""
    return f"{text} `{rule}`" if rule else text
