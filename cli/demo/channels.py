"""A browser page for each channel of the simulated server, so that a link to a pod's thread can be followed.

simcord's preview shows one channel and allows one preview at a time. So this reaches into its private parts,
and `pyproject.toml` pins its version.
"""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from aiohttp import web
from simcord import ChannelHandle
from simcord.preview import Preview

from cli.demo.stage import Stage

_DISCORD_CHANNELS = "https://discord.com/channels/"


class ChannelPages:
    """A small server that takes the place of Discord's channel links, and opens each channel's page."""

    def __init__(self, stage: Stage, stack: AsyncExitStack) -> None:
        self.stage = stage
        self.address = ""
        self.opened: dict[int, _ChannelPage] = {}
        self._stack = stack
        self._opening = asyncio.Lock()

    async def start(self) -> None:
        secret = secrets.token_urlsafe(16)  # the link leads to the page's own secret, so it needs one too
        app = web.Application()
        app.router.add_get(
            f"/{secret}/{{server}}/{{channel:[0-9]+}}{{message:(/[0-9]+)?}}", self._follow_link
        )
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        self._stack.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.address = f"http://127.0.0.1:{runner.addresses[0][1]}/{secret}/"

    async def page_of(self, channel: ChannelHandle) -> Preview:
        async with self._opening:
            page = self.opened.get(channel.id)
            if page is None or page._closed:
                self.stage.env._preview = None
                page = self.opened[channel.id] = _ChannelPage(self, channel)
                await self._stack.enter_async_context(page)
            return page

    async def _follow_link(self, request: web.Request) -> web.Response:
        env = self.stage.env
        if not (channel := env.backend.channels.get(int(request.match_info["channel"]))):
            raise web.HTTPNotFound(text="That channel has been deleted.")
        raise web.HTTPFound((await self.page_of(ChannelHandle(env, env.guild, channel))).url)


class _ChannelPage(Preview):
    def __init__(self, pages: ChannelPages, channel: ChannelHandle) -> None:
        super().__init__(
            pages.stage.env,
            channel,
            tuple(pages.stage.people),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=0,
        )
        self._channel_pages = pages

    def _page_payload(self, page: Any) -> Any:
        shown = json.dumps(super()._page_payload(page))
        return json.loads(shown.replace(_DISCORD_CHANNELS, self._channel_pages.address))

    def _publish(self, page: Any, *, reason: Any = "action") -> None:
        """Redraw the other channels' pages too, since an action in a pod changes the event's message."""
        super()._publish(page, reason=reason)
        if reason == "action" and page is self._action_page:
            for other in self._channel_pages.opened.values():
                if other is not self:
                    other._publish_message_pages(reason="refresh")


@asynccontextmanager
async def open_channel_pages(stage: Stage) -> AsyncIterator[ChannelPages]:
    async with AsyncExitStack() as stack:
        pages = ChannelPages(stage, stack)
        await pages.start()
        yield pages
