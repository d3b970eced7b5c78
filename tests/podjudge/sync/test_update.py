import asyncio
import json
from urllib.parse import urlsplit

import pytest

from podjudge.cards.library import CardLibrary
from podjudge.cards.sources import CARDS, RULINGS
from podjudge.errors import Refusal
from podjudge.runtime.settings import Settings
from podjudge.sync.update import AlreadySyncing, sweep, update
from tests.podjudge.sync import scryfall as mock
from tests.support.cards import CARD_FILES, install_cards, row
from tests.support.refusals import raises_refusal
from tests.support.shared import needs_shared

WHOLE = mock.bulk(mock.idols(10))


def cached(data_dir):
    return sorted(path.name for path in (data_dir / "cache").iterdir() if path.suffix != ".lock")


@needs_shared
async def test_the_genuine_listing_and_samples(scryfall, data_dir):
    listing = (
        (CARD_FILES / "bulk-data-listing.json").read_text().replace("https://data.scryfall.io", scryfall.url)
    )
    paths = {file["type"]: urlsplit(file["jsonl_download_uri"]).path for file in json.loads(listing)["data"]}
    samples = (CARD_FILES / "genuine-samples.jsonl").read_bytes().splitlines()
    scryfall.replies = {
        "/bulk-data": listing.encode(),
        paths["default_cards"]: mock.bulk(map(json.loads, samples)),
    }

    contents = await update(CARDS, Settings())

    assert contents.summary == "43 cards, dated 2026-07-31"
    assert CardLibrary(Settings()).current.find("Jace, the Mind Sculptor").mythic
    assert cached(data_dir) == ["cards.db"]


async def test_requests_say_who_asks_and_progress_is_reported(scryfall):
    steps = []

    contents = await update(RULINGS, Settings(), progress=lambda *step: steps.append(step))

    assert contents.summary == "1 ruling"
    assert steps == [("Downloading", 0), ("Downloading", 1), ("Importing", 0)]
    assert len(scryfall.requests) == 2
    for _, headers in scryfall.requests:
        assert headers["User-Agent"].startswith("Podjudge/")
        assert "application/json" in headers["Accept"]


@pytest.mark.parametrize(
    ("path", "reply", "cause"),
    [
        ("/bulk-data", {"status": 503}, "answered 503"),
        ("/bulk-data", {"status": 429}, "Wait 30 seconds"),
        ("/bulk-data", {"status": 429, "headers": {"Retry-After": 90}}, "Wait 90 seconds"),
        ("/bulk-data", b"<html>", "list of bulk files is not as expected"),
        ("/bulk-data", b'{"data": [{"type": "default_cards"}]}', "offers no JSON Lines file"),
        (mock.CARDS, {"status": 404}, "answered 404"),
        (mock.CARDS, {"body": WHOLE[:99], "headers": {"Content-Length": len(WHOLE)}}, "was cut off"),
        (mock.CARDS, {"body": b"x", "headers": {"Content-Length": 1 << 40}}, "that is allowed|was cut off"),
        (mock.CARDS, WHOLE[:-30], "is cut off or damaged"),
        (mock.CARDS, b"<html>", "is not JSON Lines"),
        (mock.CARDS, mock.bulk(mock.idols(3)), "too small to be whole: it has 3 cards"),
        (mock.CARDS, mock.bulk([row("Elf", layout="token")]), "holds nothing"),
    ],
    ids=range(12),
)
async def test_a_bad_download_keeps_the_last_good_catalogue(scryfall, data_dir, path, reply, cause):
    install_cards(data_dir, *mock.idols(10))
    before = CARDS.path(Settings()).read_bytes()
    scryfall.replies[path] = reply

    with pytest.raises(Refusal, match=cause):
        await update(CARDS, Settings())

    assert CARDS.path(Settings()).read_bytes() == before
    assert cached(data_dir) == ["cards.db"]


async def test_a_service_that_is_down(scryfall):
    scryfall.shutdown()
    scryfall.server_close()

    with raises_refusal("unreachable"):
        await update(CARDS, Settings())


async def test_a_cache_folder_that_cannot_be_made(scryfall, data_dir):
    data_dir.write_text("a file")

    with raises_refusal("cache_not_writable"):
        await update(CARDS, Settings())


async def test_one_sync_at_a_time_and_a_cancelled_one_leaves_nothing(scryfall, data_dir):
    scryfall.replies[mock.CARDS] = {"headers": {"Content-Length": 99}, "hang": True}
    first = asyncio.create_task(update(CARDS, Settings()))
    await asyncio.to_thread(scryfall.hanging.wait, 30)

    with pytest.raises(AlreadySyncing):
        await update(CARDS, Settings())
    sweep(CARDS, Settings())
    assert cached(data_dir) == ["cards.db.part"]

    first.cancel()
    await asyncio.wait([first])
    assert cached(data_dir) == []


def test_what_a_killed_sync_left_is_swept_up(data_dir):
    (data_dir / "cache" / "cards.db.part" / "download").mkdir(parents=True)

    sweep(CARDS, Settings())

    assert cached(data_dir) == []


async def test_a_signed_redirect_is_followed_as_it_is_spelled(scryfall):
    signed = "/signed?Policy=a%7Eb%2Fc%3D&disposition=inline%3B+filename%2A%3DUTF-8%27%27rulings"
    scryfall.replies[signed] = scryfall.replies[mock.RULINGS]
    scryfall.replies[mock.RULINGS] = {"status": 302, "headers": {"Location": scryfall.url + signed}}

    assert (await update(RULINGS, Settings())).summary == "1 ruling"
