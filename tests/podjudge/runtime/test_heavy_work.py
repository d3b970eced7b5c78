import asyncio
import threading
import time
from contextlib import closing

import pytest

from podjudge.runtime.heavy_work import JOBS_FOR_EACH_USER, LONG_JOBS, Busy, HeavyWork, WorkQueue, giving_way


@pytest.fixture
def heavy():
    with closing(HeavyWork()) as heavy:
        yield heavy


@pytest.fixture
def gate():
    gate = threading.Event()
    yield gate
    gate.set()


async def stuck(heavy, gate, users):
    jobs = [asyncio.create_task(heavy.run(gate.wait, user_id=user, long=True)) for user in users]
    await asyncio.sleep(0)
    return jobs


async def test_one_user_cannot_fill_the_queue(heavy, gate, snapshot):
    jobs = await stuck(heavy, gate, [1] * JOBS_FOR_EACH_USER + [2])
    with pytest.raises(Busy) as refusal:
        await heavy.run(int, user_id=1)
    assert str(refusal.value) == snapshot
    gate.set()
    assert all(await asyncio.gather(*jobs))
    assert await heavy.run(int, user_id=1) == 0


async def test_a_full_queue_refuses_users_but_not_the_bot_or_short_jobs(heavy, gate):
    jobs = await stuck(heavy, gate, [*range(LONG_JOBS), None])
    with pytest.raises(Busy, match="other players"):
        await heavy.run(int, user_id=99, long=True)
    assert await heavy.run(lambda: "export", user_id=99) == "export"
    gate.set()
    assert all(await asyncio.gather(*jobs))


async def test_turns_do_not_overlap_and_keep_their_order(heavy):
    steps = []

    async def job(user):
        async with heavy.turn(user_id=user) as queue:
            await queue.run(lambda: steps.append(user))
            await queue.run(lambda: steps.append(user))

    await asyncio.gather(*map(job, (1, None, 2)))
    assert steps == [1, 1, None, None, 2, 2]


async def test_a_job_that_fails_or_is_cancelled_gives_its_place_back(heavy, gate):
    for _ in range(LONG_JOBS):
        with pytest.raises(ZeroDivisionError):
            await heavy.run(lambda: 1 / 0, user_id=1, long=True)
    jobs = await stuck(heavy, gate, range(LONG_JOBS))
    for job in jobs:
        job.cancel()
    await asyncio.wait(jobs)
    gate.set()
    assert await heavy.run(int, user_id=1, long=True) == 0


async def test_a_long_loop_waits_for_a_busy_event_loop(monkeypatch):
    monkeypatch.setattr("podjudge.runtime.heavy_work._STINT", 0)
    queue = WorkQueue("patient", 1, longest_pause=60)
    started, done = threading.Event(), []

    def work():
        started.set()
        done.extend(giving_way(range(3)))

    job = asyncio.create_task(queue.run(work))
    await asyncio.sleep(0)
    started.wait()
    time.sleep(0.05)  # noqa: ASYNC251
    assert not done
    await job
    queue.close()
    assert done == [0, 1, 2]
