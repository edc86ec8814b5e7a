"""Sharing the model among concurrent requests: small ones are batched together, and large ones run in slices."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from operator import attrgetter

from answertype.inference.prediction import Prediction

# In characters: about 50 ordinary questions. A small request waits for one batch of a large request.
BATCH_COST = 4000
# What a question costs besides its text: its special tokens, and decoding.
QUESTION_COST = 20
# Under load, the answers go out and the next requests come in before the model takes the cores again.
PAUSE = 0.001


@dataclass(eq=False)
class _Job:
    """A request, with the cost of the questions that have no prediction yet."""

    questions: list[str]
    cost: int
    answer: asyncio.Future[list[Prediction]]
    predictions: list[Prediction] = field(default_factory=list)

    def take_slice(self) -> list[str]:
        """Return the next questions that fit in a batch, or one that is too long for any."""
        taken, spent = list[str](), 0
        for question in self.questions[len(self.predictions) :]:
            if taken and spent + _cost(question) > BATCH_COST:
                break
            taken.append(question)
            spent += _cost(question)
        self.cost -= spent
        return taken


class Batcher:
    """Runs one batch at a time in a thread. Requests that arrive meanwhile form the next; a single one never waits.

    The smallest requests take turns with the oldest, so neither small nor large ones can starve the others.
    """

    def __init__(self, predict: Callable[[list[str]], list[Prediction]]) -> None:
        self._predict = predict
        self._jobs: list[_Job] = []
        self._worker: asyncio.Task[None] | None = None

    def submit(self, questions: list[str]) -> asyncio.Future[list[Prediction]]:
        """Queue a request. Cancelling the future drops the work that is left."""
        job = _Job(questions, sum(map(_cost, questions)), asyncio.get_running_loop().create_future())
        self._jobs.append(job)
        if not self._worker or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return job.answer

    async def _work(self) -> None:
        while jobs := self._unanswered():
            if batch := _smallest(jobs):
                await self._run(batch)
            if not jobs[0].answer.done():
                await self._run(jobs[:1])

    def _unanswered(self) -> list[_Job]:
        self._jobs = [job for job in self._jobs if not job.answer.done()]
        return self._jobs

    async def _run(self, jobs: list[_Job]) -> None:
        slices = [job.take_slice() for job in jobs]
        try:
            predictions = iter(await asyncio.to_thread(self._predict, [text for each in slices for text in each]))
        except Exception as error:  # Fail these requests, and keep serving later ones.
            for job in jobs:
                if not job.answer.done():
                    job.answer.set_exception(error)
            return
        for job, questions in zip(jobs, slices, strict=True):
            job.predictions += islice(predictions, len(questions))
            if not job.cost and not job.answer.done():
                job.answer.set_result(job.predictions)
        if len(jobs) > 1:
            await asyncio.sleep(PAUSE)


def _cost(question: str) -> int:
    return QUESTION_COST + len(question)


def _smallest(jobs: list[_Job]) -> list[_Job]:
    """Return the smallest requests that one batch can finish."""
    batch, spent = [], 0
    for job in sorted(jobs, key=attrgetter("cost")):
        spent += job.cost
        if spent > BATCH_COST:
            break
        batch.append(job)
    return batch
