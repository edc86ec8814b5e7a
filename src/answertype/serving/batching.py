"""Putting the questions of concurrent requests through the model together."""

import asyncio
from collections import deque
from collections.abc import Callable
from itertools import islice

from answertype.inference.prediction import Prediction

# A batch takes no more requests once it has this many questions, so that the first of them does not wait for long.
BATCH_SIZE = 256
# Under load, the answers go out and the next requests come in before the model takes the cores again.
PAUSE = 0.001

_Request = tuple[list[str], asyncio.Future[list[Prediction]]]


class Batcher:
    """Runs one batch at a time, in a thread. What arrives meanwhile is the next, so a lone request never waits."""

    def __init__(self, predict: Callable[[list[str]], list[Prediction]], *, capacity: int) -> None:
        self._predict = predict
        self._room = capacity
        self._waiting: deque[_Request] = deque()
        self._worker: asyncio.Task[None] | None = None

    async def predict(self, questions: list[str]) -> list[Prediction]:
        """Raise `asyncio.QueueFull` where more than `capacity` questions would be waiting."""
        if len(questions) > self._room:
            raise asyncio.QueueFull
        self._room -= len(questions)
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((questions, answer))
        if not self._worker or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return await asyncio.shield(answer)

    async def _work(self) -> None:
        while self._waiting:
            batch, questions = [], list[str]()
            while self._waiting and len(questions) < BATCH_SIZE:
                batch.append(self._waiting.popleft())
                questions += batch[-1][0]
            self._room += len(questions)
            try:
                predictions = iter(await asyncio.to_thread(self._predict, questions))
            except Exception as error:  # It belongs to these requests, and must not end the work on later ones.
                for _, answer in batch:
                    answer.set_exception(error)
            else:
                for asked, answer in batch:
                    answer.set_result(list(islice(predictions, len(asked))))
            if len(batch) > 1:
                await asyncio.sleep(PAUSE)
