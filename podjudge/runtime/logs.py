"""A log that is safe to paste into a bug report: it holds no token, and nothing that a player sent."""

import logging
import re
import sqlite3
import traceback
from collections.abc import Iterator
from typing import Any

# Any other exception may quote what it was given, such as a line of a decklist.
_QUOTABLE: tuple[type[BaseException], ...] = (OSError, sqlite3.Error, ImportError, NameError)
_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/\s'\"?]+")
_TASK_RESULT = re.compile(r"( exception=\w+)\(.*")  # how asyncio describes a failed task


def start_logging(token: str, *quotable: type[BaseException]) -> None:
    """Log to standard error. There is no debug level, at which libraries log whole messages and rows."""
    handler = logging.StreamHandler()
    handler.setFormatter(_RedactingFormatter(token, (*_QUOTABLE, *quotable)))
    logging.basicConfig(level=logging.INFO, handlers=[handler], force=True)
    logging.captureWarnings(True)


class _RedactingFormatter(logging.Formatter):
    def __init__(self, token: str, quotable: tuple[type[BaseException], ...]) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")
        self._token = token
        self._quotable = quotable

    def format(self, record: logging.LogRecord) -> str:
        text = _TASK_RESULT.sub(r"\1", _INTERACTION_TOKEN.sub(r"\1[token]", super().format(record)))
        return text.replace(self._token, "[token]") if self._token else text

    def formatException(self, ei: Any) -> str:  # noqa: N802
        return "\nwhich led to:\n".join(self._traceback(error) for error in reversed(list(_causes(ei[1]))))

    def _traceback(self, error: BaseException) -> str:
        frames = "".join(traceback.format_tb(error.__traceback__))
        message = error if isinstance(error, self._quotable) else "[withheld, in case it quotes a player]"
        return f"Traceback (most recent call last):\n{frames}{type(error).__name__}: {message}"


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
