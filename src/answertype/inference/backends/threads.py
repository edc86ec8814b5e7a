"""Sharing a list of batches among threads."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from more_itertools import consume

Batch = TypeVar("Batch")


def run_each(run: Callable[[Batch], None], batches: Sequence[Batch], *, threads: int) -> None:
    """The calling thread takes part, so a single batch involves no other."""
    waiting = iter(batches)

    def work() -> None:
        try:
            consume(map(run, waiting))
        finally:
            consume(waiting)  # After an error or Ctrl-C, the other threads stop too.

    helpers = [_pool(threads - 1, os.getpid()).submit(work) for _ in range(min(threads, len(batches)) - 1)]
    work()
    for helper in helpers:
        if not helper.cancel():
            helper.result()


@cache
def _pool(size: int, process: int) -> ThreadPoolExecutor:
    """New threads are slow on their first batch, so the pool is kept. A forked process needs its own."""
    return ThreadPoolExecutor(size)
