"""Sharing the model among concurrent requests: small ones are batched together, and large ones run in slices."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain, islice, takewhile
from operator import attrgetter
from typing import Any, TypeVar

Question = TypeVar("Question")
Result = TypeVar("Result")

# In characters: about 50 ordinary questions. A small request waits for one batch of a large request.
BATCH_COST = 4000
# What a question costs besides its text: its special tokens, and decoding.
QUESTION_COST = 20
# Under load, the answers go out and the next requests come in before the model takes the cores again.
PAUSE = 0.001
ANSWERS_PER_PAUSE = 6


@dataclass(eq=False)
class _Job:
    """A request, with the cost of the questions that have no result yet."""

    run: Callable[[list[Any]], Sequence[Any]]
    questions: Sequence[Any]
    costs: list[int]
    cost: int
    answer: asyncio.Future[list[Any]]
    results: list[Any] = field(default_factory=list)

    def take_slice(self) -> Sequence[Any]:
        """Return the next questions that fit in a batch, or one that is too long for any."""
        start = len(self.results)
        stop = start + max(1, _how_many_fit(self.costs[start:]))
        self.cost -= sum(self.costs[start:stop])
        return self.questions[start:stop]


class Batcher:
    """Runs one batch at a time in a thread. Requests that arrive meanwhile form the next; a single one never waits.

    The smallest requests take turns with the oldest, so neither small nor large ones can starve the others.
    """

    def __init__(self) -> None:
        self._jobs: list[_Job] = []
        self._worker: asyncio.Task[None] | None = None

    def submit(
        self,
        run: Callable[[list[Question]], Sequence[Result]],
        questions: Sequence[Question],
        size: Callable[[Any], int] = len,
    ) -> asyncio.Future[list[Result]]:
        """Queue a request. Those with the same `run` may share a batch. Cancelling drops the work that is left."""
        costs = [QUESTION_COST + size(question) for question in questions]
        job = _Job(run, questions, costs, sum(costs), asyncio.get_running_loop().create_future())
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
            results = iter(await asyncio.to_thread(jobs[0].run, list(chain.from_iterable(slices))))
        except Exception as error:  # Fail these requests, and keep serving later ones.
            for job in jobs:
                if not job.answer.done():
                    job.answer.set_exception(error)
            return
        for job, questions in zip(jobs, slices, strict=True):
            job.results += islice(results, len(questions))
            if not job.cost and not job.answer.done():
                job.answer.set_result(job.results)
        if len(jobs) > 1:
            await self._wait_for_next_requests(len(jobs))

    async def _wait_for_next_requests(self, answered: int) -> None:
        """Clients tend to ask again at once. One full batch is cheaper than two that compete with the event loop."""
        expected = len(self._unanswered()) + answered
        for _ in range(1 + answered // ANSWERS_PER_PAUSE):
            await asyncio.sleep(PAUSE)
            if len(self._jobs) >= expected:
                return


def _how_many_fit(costs: Iterable[int]) -> int:
    return len(list(takewhile(lambda spent: spent <= BATCH_COST, accumulate(costs))))


def _smallest(jobs: list[_Job]) -> list[_Job]:
    """Return the smallest requests of one kind that one batch can finish."""
    jobs = sorted(jobs, key=attrgetter("cost"))
    alike = [job for job in jobs if job.run is jobs[0].run]
    return alike[: _how_many_fit(job.cost for job in alike)]
