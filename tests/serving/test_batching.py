import asyncio
import threading

import httpx2

from answertype.serving import app
from answertype.serving.batching import Batcher


def test_what_arrives_during_a_batch_forms_the_next_and_a_failure_stays_in_its_own():
    batches, started, release = [], threading.Event(), threading.Event()

    def predict(questions):
        batches.append(questions)
        started.set()
        release.wait()
        return [str(1 / len(question)) for question in questions]

    async def main():
        batcher = Batcher(predict, capacity=3)
        failing = asyncio.create_task(batcher.predict([""]))
        await asyncio.to_thread(started.wait)
        later = [asyncio.create_task(batcher.predict(each)) for each in (["a"], ["bb", "cccc"], ["too many"])]
        await asyncio.sleep(0)
        release.set()
        return [*await asyncio.gather(failing, *later, return_exceptions=True), await batcher.predict(["a"] * 3)]

    failed, first, second, refused, afterwards = asyncio.run(main())
    assert (type(failed), type(refused)) == (ZeroDivisionError, asyncio.QueueFull)
    assert (first, second, len(afterwards)) == (["1.0"], ["0.5", "0.25"], 3)
    assert batches[:2] == [[""], ["a", "bb", "cccc"]]


def test_a_full_queue_gives_503(predictor, monkeypatch):
    monkeypatch.setattr(app, "MAX_WAITING", 1)

    async def main():
        async with httpx2.AsyncClient(transport=httpx2.ASGITransport(app.create_app(predictor))) as client:
            return await client.post("http://127.0.0.1/predict", json={"questions": ["Who?", "When?"]})

    response = asyncio.run(main())
    assert (response.status_code, response.headers["retry-after"]) == (503, "1")
