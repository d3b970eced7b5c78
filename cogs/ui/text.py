"""Plain text, made safe for a Discord message."""

import re

_MARKUP = re.compile(r"[\\*_~`|\[\]<>]|:(?=//)|(?:^|(?<=\n))[#-]")
_PING = re.compile(r"@(?=everyone|here|[!&]?\d)")


def escape(text: str) -> str:
    """Show text as typed: no formatting, links or mentions."""
    return _PING.sub("@\u200b", _MARKUP.sub(r"\\\g<0>", text))


def cited(text: str, rule: str | None) -> str:
    """Markup, followed by the id that `/rule` takes."""
    return f"{text} `{rule}`" if rule else text
