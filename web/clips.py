"""A seat's clips of speech. Each is answered with the line that it says, sealed for the page to press."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial

from aiohttp import web

from podjudge.errors import Refusal
from podjudge.game.view import Offer
from podjudge.play.saying import Say
from podjudge.runtime.heavy_work import Busy
from podjudge.services import Services
from podjudge.speech.clip import BYTES_A_SECOND, LONGEST_SECONDS
from podjudge.speech.hearing import ClipHearer, Hearing, vocabulary
from podjudge.speech.transcriber import Transcriber
from podjudge.storage.links import Link
from podjudge.table import Request, Table
from podjudge.talk.reader import Reader
from web import limits
from web.render import Json, Renderer
from web.signing import sealed

_MOST_BYTES = LONGEST_SECONDS * BYTES_A_SECOND


class Clips:
    """The handlers of a seat's `/speech` address. A clip is held only in memory, until it is answered."""

    def __init__(self, services: Services, transcriber: Transcriber, now: Callable[[], datetime]) -> None:
        self._services = services
        self._transcriber = transcriber
        self._now = now

    def availability(self) -> web.Response:
        try:
            self._transcriber.require_model()
        except Refusal as refusal:
            return _refused(refusal, 200)
        return web.json_response({"seconds": LONGEST_SECONDS})

    async def receive(self, request: web.Request, link: Link, allowance: limits.Allowance) -> web.Response:
        """Answer a clip with the line that it says.

        An empty clip says that the button is down, so that the model can load while its player speaks.
        """
        size = request.content_length
        if size is None or size % 2:
            return _refused(Refusal("That is not a clip.", code="not_a_clip"), 400)
        if size > _MOST_BYTES:
            return _refused(
                Refusal(f"A clip can last up to {LONGEST_SECONDS} seconds.", code="clip_too_long"), 413
            )
        if not size and self._transcriber.is_running:
            return web.json_response({})
        if not allowance.take():
            return _refused(Refusal("That was too many clips. Wait a moment.", code="too_many_clips"), 429)
        try:
            self._transcriber.require_model()
            table, reader = await self._seat(link)
            clip = await _body(request)
            heard = await self._heard(clip, reader, table.id)
        except Refusal as refusal:
            return _refused(refusal, 409)
        return web.json_response(_answer(table, heard))

    async def _heard(self, clip: bytes, reader: Reader, game_id: int) -> Hearing:
        """The line that a clip says. One that is in doubt, or not understood, is heard a second time."""
        transcribe = partial(self._transcriber.transcripts, clip, vocabulary(reader), game_id)
        hear = ClipHearer(reader).hear
        heard = await asyncio.to_thread(hear, await transcribe())
        if not heard.is_settled:
            with suppress(Busy):
                heard = await asyncio.to_thread(hear, await transcribe(slowly=True))
        return heard

    async def _seat(self, link: Link) -> tuple[Table, Reader]:
        table, now = await self._services.links.table(link), self._now()
        if (
            not table
            or link.seat is None
            or table.is_final(now)
            or not (loaded := table.load()).state.is_seated(link.seat)
        ):
            raise Refusal("This page can only watch.", code="only_watching")
        request = Request("web", 0, table.guild_id, table.channel_id, table.people[link.seat], now)
        game = await self._services.tables.game_context.working_copy(loaded, request, Say(line=""))
        return table, await asyncio.to_thread(Reader, game, table.format.phrases)


async def _body(request: web.Request) -> bytes:
    try:
        async with asyncio.timeout(limits.CLIP_UPLOAD_SECONDS):
            # By its stated length, since a compressed body could unpack to more.
            return await request.content.readexactly(request.content_length or 0)
    except (OSError, EOFError, web.RequestPayloadError):
        raise Refusal("The clip did not arrive whole. Say it again.", code="clip_cut_off") from None


def _answer(table: Table, heard: Hearing) -> Json:
    if not heard.line:
        return {"refusal": "I heard no words. Hold the button while you speak.", "code": "no_words"}
    if not heard.choices:
        return {"heard": heard.line, "offer": sealed(table, Say(line=heard.line))}
    rows = Renderer(table).rows(
        [[Offer(line, Say(line=line, asked_at=table.head))] for line in heard.choices]
    )
    return {"refusal": "Tap what you said, or say it again.", "code": "unsure", "rows": rows}


def _refused(refusal: Refusal, status: int) -> web.Response:
    return web.json_response({"refusal": str(refusal), "code": refusal.code}, status=status)
