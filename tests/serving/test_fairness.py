"""The real server, in this process, in front of a model that waits until a test releases it."""

import asyncio
import json
import socket
import threading
from contextlib import asynccontextmanager
from io import StringIO

import pytest
import uvicorn

from answertype import Predictor
from answertype.serving import timeouts
from answertype.serving.app import create_app
from answertype.serving.server import configure, listen
from benchmarks.harness import serving
from benchmarks.service import ask, post, read_status

SMALL = post(["Who wrote Dune?"])
LARGE = post(["Is it red?"] * 1000)


class HeldPredictor:
    def __init__(self, folder):
        self._predictor, self.asked, self.release = Predictor.from_pretrained(folder), [], threading.Event()

    def predict(self, questions, **options):
        self.asked += questions
        self.release.wait()
        return self._predictor.predict(questions, **options)


@pytest.fixture
def held(exported):
    return HeldPredictor(exported)


@pytest.fixture
def short_timeouts(monkeypatch):
    monkeypatch.setattr(timeouts, "STALL_SECONDS", 0.2)
    monkeypatch.setattr(timeouts, "_TICK_SECONDS", 0.02)


@asynccontextmanager
async def running(held):
    server = uvicorn.Server(configure(create_app(held)))
    with listen("127.0.0.1", 0) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)  # So that an unread response stays unsent.
        task = asyncio.create_task(server.serve([listener]))
        try:
            async with asyncio.timeout(60):
                yield server, listener.getsockname()[1]
        finally:
            held.release.set()
            server.should_exit = server.force_exit = True
            await task


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)


async def send(port, data):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(data)
    return reader, writer


def test_large_requests_are_refused_while_a_small_one_still_fits(held):
    async def main():
        async with running(held) as (server, port):
            connections = [await send(port, LARGE) for _ in range(7)]
            heads = asyncio.as_completed([reader.readuntil(b"\r\n\r\n") for reader, _ in connections])
            for _ in range(2):
                head = await next(heads)
                assert (head.split()[1], b"retry-after: 1" in head) == (b"503", True)
            small = asyncio.create_task(ask(port, SMALL))
            await until(lambda: small.done() or len(server.server_state.tasks) == 6)
            held.release.set()
            assert await small == 200
            assert [(await head).split()[1] for head in heads] == [b"200"] * 5
            assert await ask(port, LARGE) == 200

    asyncio.run(main())


def test_an_unfinished_upload_counts_towards_the_capacity(held, monkeypatch):
    monkeypatch.setattr("answertype.serving.app.CAPACITY_BYTES", 100_000)

    async def main():
        async with running(held) as (_, port):
            assert await ask(port, post(["a" * 60_000])[:-1]) == 503

    asyncio.run(main())


def test_candidates_count_towards_the_capacity(held, monkeypatch):
    monkeypatch.setattr("answertype.serving.app.CAPACITY_BYTES", 100_000)
    body = json.dumps({"question": "Who?", "candidates": [{}] * 500})

    async def main():
        async with running(held) as (_, port):
            request = f"POST /rerank HTTP/1.1\r\nHost: a\r\nContent-Length: {len(body)}\r\n\r\n{body}"
            assert await ask(port, request.encode()) == 503

    asyncio.run(main())


def test_the_work_of_a_client_that_has_left_is_dropped(held):
    async def main():
        async with running(held) as (server, port):
            _, writer = await send(port, LARGE)
            await until(lambda: held.asked)
            first_slice = list(held.asked)
            writer.close()
            await until(lambda: not server.server_state.tasks)
            held.release.set()
            assert await ask(port, post(["Who?"] * 500)) == 200
            assert len(first_slice) < 1000
            assert held.asked == first_slice + ["Who?"] * 500

    asyncio.run(main())


@pytest.mark.parametrize(
    "sent",
    [b"", SMALL[:30], SMALL[:-1], SMALL + SMALL[:30], post(["a " * 50_000] * 9)],
    ids=["nothing", "headers", "body", "second request", "unread response"],
)
def test_a_stalled_client_is_disconnected(held, short_timeouts, sent):
    async def main():
        async with running(held) as (server, port):
            server.config.timeout_keep_alive = 600
            held.release.set()
            _, writer = await send(port, sent)
            writer.transport.pause_reading()
            await until(lambda: server.server_state.connections)
            await until(lambda: not server.server_state.connections)

    asyncio.run(main())


def test_neither_a_steady_upload_nor_a_slow_model_counts_as_a_stall(held, short_timeouts):
    async def main():
        async with running(held) as (_, port):
            reader, writer = await send(port, b"")
            for start in range(0, len(LARGE), 300):
                writer.write(LARGE[start : start + 300])
                await asyncio.sleep(0.01)
            await asyncio.sleep(2 * timeouts.STALL_SECONDS)
            held.release.set()
            assert await read_status(reader) == 200

    asyncio.run(main())


def test_sigterm_answers_the_request_in_flight_and_exits_despite_a_stalled_upload(exported):
    async def main(service, port):
        stalled, _open = await send(port, SMALL[:-1])
        reader, writer = await send(port, LARGE[:-1])
        assert await ask(port, SMALL) == 200  # By now the service has read both.
        service.terminate()
        writer.write(LARGE[-1:])
        assert await read_status(reader) == 200
        assert await stalled.read() == b""
        service.wait(60)

    log = StringIO()
    with serving(exported, log=log) as (service, port):
        asyncio.run(asyncio.wait_for(main(service, port), 60))
    assert not log.getvalue()
