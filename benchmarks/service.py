"""Load `answertype serve` with clients that ask one question each, beside the same model's speed on one long list."""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Iterator
from itertools import cycle

from answertype import Predictor
from answertype.cli.display import print_table
from benchmarks.harness import benchmark_parser, serving, unseen_questions

CLIENTS = 32
PERIODS = 5


async def client(port: int, questions: Iterator[str], end: float, statuses: Counter[int]) -> None:
    """Speak bare HTTP: a full client would take more of the shared cores than the service does."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    while time.perf_counter() < end:
        body = json.dumps({"questions": [next(questions)]}).encode()
        writer.write(b"POST /predict HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))
        head = await reader.readuntil(b"\r\n\r\n")
        await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        statuses[int(head.split()[1])] += 1
    writer.close()


async def load(port: int, questions: Iterator[str], seconds: float) -> Counter[int]:
    statuses, end = Counter[int](), time.perf_counter() + seconds
    await asyncio.gather(*(client(port, questions, end, statuses) for _ in range(CLIENTS)))
    return statuses


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("model")
    parser.add_argument("--seconds", type=float, default=300)
    arguments = parser.parse_args()
    questions, predictor = unseen_questions(arguments.data), Predictor.from_pretrained(arguments.model)
    start = time.perf_counter()
    batch_rate = len(predictor.predict(questions)) / (time.perf_counter() - start)

    rows, stream = [], cycle(questions)
    with serving(arguments.model) as (service, port):
        for period in range(1, PERIODS + 1):
            start = time.perf_counter()
            statuses = asyncio.run(load(port, stream, arguments.seconds / PERIODS))
            rate, errors = statuses[200] / (time.perf_counter() - start), statuses.total() - statuses[200]
            rows.append([period, rate, rate / batch_rate, errors, service.memory_info().rss // 10**6])
    print_table(["period", "questions/s", "share of the batch speed", "errors", "MB"], rows)


if __name__ == "__main__":
    main()
