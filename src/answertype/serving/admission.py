"""Bounding the memory and the work of the requests in progress."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fastapi import HTTPException, status

CAPACITY_BYTES = 32_000_000
# What a question counts for besides its text. It covers the prediction, and limits the work to about 5,000 questions.
QUESTION_BYTES = 5000
# What a value in a request to rerank counts for. Candidates are any JSON, which takes far more memory once parsed.
VALUE_BYTES = 200


class Budget:
    """Bytes that requests reserve as they grow.

    A request must leave as much free as it holds, so large requests are rejected while small ones still fit.
    """

    def __init__(self, capacity: int) -> None:
        self._free = capacity

    @contextmanager
    def reservation(self) -> Iterator[Callable[[int], None]]:
        """Return a function that reserves more bytes until the block ends, or rejects the request."""
        held = 0

        def reserve(size: int) -> None:
            nonlocal held
            if held + size > self._free - size:
                busy = "too many questions are waiting"
                raise HTTPException(status.HTTP_503_SERVICE_UNAVAILABLE, busy, {"Retry-After": "1"})
            held += size
            self._free -= size

        try:
            yield reserve
        finally:
            self._free += held
