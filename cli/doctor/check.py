"""The result of one check, and the rule for what an offline check may contact."""

import ipaddress
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

import typer

from podjudge.runtime.settings import Settings

OFFLINE = "PODJUDGE_OFFLINE is on. Run this with PODJUDGE_OFFLINE=0 to include it"
_COLORS = {"ok": "green", "FAIL": "red", "skip": "yellow"}


@dataclass(frozen=True)
class Check:
    """One line of the check-up: what was looked at, what was found, and the remedy if it failed."""

    name: str
    status: Literal["ok", "FAIL", "skip"]
    detail: str
    fix: str = ""

    @property
    def ok(self) -> bool:
        """Whether the check found nothing wrong, which is true of one that was skipped."""
        return self.status != "FAIL"

    def as_json(self) -> dict[str, str | bool]:
        return {"name": self.name, "ok": self.ok, "detail": self.detail, "fix": self.fix}

    def as_line(self) -> str:
        line = f"{typer.style(f'{self.status:4}', fg=_COLORS[self.status])}  {self.name}: {self.detail}"
        return f"{line}\n      Fix: {self.fix}" if self.fix else line


def passed(name: str, detail: str) -> Check:
    return Check(name, "ok", detail)


def failed(name: str, detail: str, fix: str) -> Check:
    return Check(name, "FAIL", detail, fix)


def skipped(name: str, reason: str) -> Check:
    return Check(name, "skip", f"Not checked, since {reason}.")


def may_contact(url: str, settings: Settings) -> bool:
    """Whether a check may contact this address. Offline, it must be on this machine."""
    if not settings.offline:
        return True
    host = urlsplit(url).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
