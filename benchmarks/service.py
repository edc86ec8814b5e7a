"""Load `answertype serve` with clients that ask one question each, beside the same model's speed on one long list.

With --flood, time one-question requests among large ones, and the exit on SIGTERM while an upload is stalled.
"""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle
from statistics import median

import psutil

from answertype import Predictor
from answertype.cli.display import print_table
from benchmarks.harness import benchmark_parser, serving, unseen_questions

CLIENTS = 32
PERIODS = 5
FLOOD_REQUESTS = 30
POLL_SECONDS = 0.01


def post(questions: list[str]) -> bytes:
    """Speak bare HTTP: a full client would take more of the shared cores than the service does."""
    body = json.dumps({"questions": questions}, ensure_ascii=False).encode()
    return b"POST /predict HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)


async def read_status(reader: asyncio.StreamReader) -> int:
    head = await reader.readuntil(b"\r\n\r\n")
    await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
    return int(head.split()[1])


async def ask(port: int, request: bytes) -> int:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        writer.write(request)
        return await read_status(reader)


async def client(port: int, questions: Iterator[str], end: float, statuses: Counter[int]) -> None:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    while time.perf_counter() < end:
        writer.write(post([next(questions)]))
        statuses[await read_status(reader)] += 1
    writer.close()


async def load(port: int, questions: Iterator[str], seconds: float) -> Counter[int]:
    statuses, end = Counter[int](), time.perf_counter() + seconds
    await asyncio.gather(*(client(port, questions, end, statuses) for _ in range(CLIENTS)))
    return statuses


async def flood(service: psutil.Process, port: int, request: bytes) -> list[float]:
    """Send the large requests at once, and one small request after another until they are all answered."""
    small, waits, peak = post(["Who wrote Dune?"]), [], 0
    large = asyncio.gather(*(ask(port, request) for _ in range(FLOOD_REQUESTS)))
    while not large.done():
        start = time.perf_counter()
        if (status := await ask(port, small)) != 200:
            raise SystemExit(f"a one-question request got status {status}")
        waits.append(time.perf_counter() - start)
        peak = max(peak, service.memory_info().rss)
        await asyncio.sleep(POLL_SECONDS)
    statuses = Counter(large.result())
    return [statuses[200], statuses[503], median(waits), max(waits), peak // 10**6]


async def stop(service: psutil.Process, port: int, request: bytes) -> list[float]:
    """Send SIGTERM while one upload is stalled and another request is in flight."""
    _, stalled = await asyncio.open_connection("127.0.0.1", port)
    with closing(stalled):
        stalled.write(request[:-1])
        in_flight = asyncio.create_task(ask(port, request))
        await asyncio.sleep(0.1)
        start = time.perf_counter()
        service.terminate()
        status = await in_flight
        await asyncio.to_thread(service.wait)
        return [time.perf_counter() - start, status]


def measure_floods(model: str, questions: list[str]) -> None:
    floods = {
        "9 questions of 100,000 characters": post([" ".join(questions)[:100_000]] * 9),
        "the same, mostly spaces": post([questions[0].rjust(100_000)] * 9),
        "1,000 questions": post(questions[:1000]),
    }
    with serving(model) as (service, port):
        rows = [[name, *asyncio.run(flood(service, port, request))] for name, request in floods.items()]
        stopped = asyncio.run(stop(service, port, floods["1,000 questions"]))
    print_table([f"{FLOOD_REQUESTS} requests of", "answered", "refused", "median wait, s", "longest, s", "MB"], rows)
    print_table(["seconds from SIGTERM to exit", "status of the request in flight"], [stopped])


def measure_throughput(model: str, questions: list[str], seconds: float) -> None:
    predictor = Predictor.from_pretrained(model)
    start = time.perf_counter()
    batch_rate = len(predictor.predict(questions)) / (time.perf_counter() - start)

    rows, stream = [], cycle(questions)
    with serving(model) as (service, port):
        for period in range(1, PERIODS + 1):
            start = time.perf_counter()
            statuses = asyncio.run(load(port, stream, seconds / PERIODS))
            rate, errors = statuses[200] / (time.perf_counter() - start), statuses.total() - statuses[200]
            rows.append([period, rate, rate / batch_rate, errors, service.memory_info().rss // 10**6])
    print_table(["period", "questions/s", "share of the batch speed", "errors", "MB"], rows)


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("model")
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--flood", action="store_true")
    arguments = parser.parse_args()
    questions = unseen_questions(arguments.data)
    if arguments.flood:
        measure_floods(arguments.model, questions)
    else:
        measure_throughput(arguments.model, questions, arguments.seconds)


if __name__ == "__main__":
    main()
