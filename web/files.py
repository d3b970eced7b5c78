"""The page, its script and its styles, which are read once and served from memory."""

import gzip
import hashlib
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

_FOLDER = Path(__file__).with_name("static")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@dataclass(frozen=True)
class File:
    content_type: str
    body: bytes
    zipped: bytes
    version: str

    def response(self, request: web.Request) -> web.Response:
        zipping = "gzip" in request.headers.get("Accept-Encoding", "")
        headers = {"Vary": "Accept-Encoding"} | ({"Content-Encoding": "gzip"} if zipping else {})
        body = self.zipped if zipping else self.body
        return web.Response(body=body, headers=headers, content_type=self.content_type, charset="utf-8")


def read_files() -> dict[str, File]:
    return {path.name: _file(path) for path in sorted(_FOLDER.iterdir()) if path.suffix in _TYPES}


def _file(path: Path) -> File:
    body = path.read_bytes()
    return File(_TYPES[path.suffix], body, gzip.compress(body), hashlib.sha256(body).hexdigest()[:16])
