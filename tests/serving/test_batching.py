import asyncio
import threading
from functools import partial

from answertype.serving.batching import BATCH_COST, Batcher

LONG = ["x" * BATCH_COST, "y" * BATCH_COST, "z" * BATCH_COST]


def run_batches(first, meanwhile):
    """Submit `first`, and call `meanwhile(submit, answer)` during its first batch. Give all batches and outcomes."""
    batches, started, release = [], threading.Event(), threading.Event()

    def predict(questions):
        batches.append(questions)
        started.set()
        release.wait()
        return [question[0] for question in questions]

    async def main():
        batcher = Batcher()
        submit_one = partial(batcher.submit, predict)
        answer = submit_one(first)
        await asyncio.to_thread(started.wait)
        later = meanwhile(submit_one, answer)
        release.set()
        return await asyncio.gather(answer, *later, return_exceptions=True)

    return batches, asyncio.run(main())


def submit(*requests):
    return lambda submit_one, _: list(map(submit_one, requests))


def test_what_arrives_during_a_batch_forms_the_next_and_a_failure_stays_in_its_own():
    batches, (failed, *answers) = run_batches([""], submit(["a"], ["bb", "cccc"]))
    assert type(failed) is IndexError
    assert answers == [["a"], ["b", "c"]]
    assert batches == [[""], ["a", "bb", "cccc"]]


def test_a_small_request_passes_large_ones_which_are_answered_whole_and_in_order():
    batches, answers = run_batches(LONG, submit(LONG[::-1], ["a"]))
    assert batches == [LONG[:1], ["a"], *([question] for question in LONG[1:] + LONG[::-1])]
    assert answers == [["x", "y", "z"], ["z", "y", "x"], ["a"]]


def test_small_requests_do_not_starve_a_large_one():
    halves = [[letter * (BATCH_COST // 2)] for letter in "abc"]
    batches, _ = run_batches(LONG, submit(*halves))
    assert "".join(batch[0][0] for batch in batches) == "xaybzc"


def test_the_rest_of_a_cancelled_request_is_not_computed():
    def cancel(submit_one, answer):
        answer.cancel()
        return [submit_one(LONG[:1] * 2)]

    batches, _ = run_batches(LONG[::-1], cancel)
    assert batches == [LONG[2:], LONG[:1], LONG[:1]]


def test_only_requests_of_one_kind_share_a_batch_and_each_counts_for_its_own_size():
    batches = []

    def first(questions):
        batches.append(questions)
        return questions

    def second(questions):
        return [-each for each in first(questions)]

    async def main():
        batcher = Batcher()
        requests = [(first, [1]), (second, [2]), (first, [3]), (second, [4]), (second, [BATCH_COST])]
        return await asyncio.gather(*(batcher.submit(run, questions, size=abs) for run, questions in requests))

    assert asyncio.run(main()) == [[1], [-2], [3], [-4], [-BATCH_COST]]
    assert batches == [[1, 3], [2, 4], [BATCH_COST]]
