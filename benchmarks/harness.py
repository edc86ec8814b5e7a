"""Finding the public data, and measuring a command."""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from threading import Thread
from typing import TextIO
from urllib.parse import urlsplit

import psutil

from answertype.questions.reading import read_records
from answertype.questions.record import Record, is_blank

ROOT = Path(__file__).parents[1]
ANSWERTYPE = (sys.executable, "-m", "answertype")


@dataclass(frozen=True)
class Cost:
    """Wall time, and the peak resident memory of the largest process."""

    seconds: float
    gigabytes: float


def benchmark_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared" / "data", help="see docs/benchmarks.md")
    return parser


def smart_test(dataset: Path) -> list[Record]:
    """Read a test split as the challenge does: of a repeated id, the last row counts."""
    return list({row["id"]: row for row in read_records(dataset / "test.json", labels="required")}.values())


def unseen_questions(data: Path) -> list[str]:
    """Return the unlabelled DBpedia test questions of SMART 2021, in a random order. No speed was tuned on them."""
    questions = [row["question"] for row in read_records(data / "smart2021" / "dbpedia_test_questions.json")]
    return Random(0).sample([question for question in questions if not is_blank(question)], 9000)


def measure(*command: object, env: dict[str, str] | None = None, quiet: bool = False) -> Cost:
    start = time.perf_counter()
    output = subprocess.DEVNULL if quiet else None
    process = subprocess.Popen(list(map(str, command)), env=os.environ | (env or {}), stdout=output, stderr=output)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {' '.join(map(str, command))}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024**2)


@contextmanager
def serving(model: object, *, log: TextIO | None = None) -> Iterator[tuple[psutil.Process, int]]:
    """Run `answertype serve` on a free port of loopback, and return its process and the port.

    What it logs after its address goes to `log`, or to standard error.
    """
    with psutil.Popen([*ANSWERTYPE, "serve", str(model), "--port", "0"], stderr=subprocess.PIPE, text=True) as service:
        first_line = service.stderr.readline()
        copier = Thread(target=(log or sys.stderr).writelines, args=[service.stderr])
        copier.start()
        try:
            if not first_line.startswith("Serving on http://127.0.0.1:"):
                raise RuntimeError(f"the service did not start: {first_line}")
            yield service, urlsplit(first_line.split()[-1]).port
        finally:
            with suppress(psutil.NoSuchProcess):
                service.terminate()
            copier.join()
