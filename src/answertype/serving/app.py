"""The routes."""

import asyncio
from codecs import BOM_UTF8
from collections.abc import Callable
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, HTTPException, Request, status
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from starlette.requests import ClientDisconnect

from answertype.inference.prediction import Prediction
from answertype.inference.predictor import Predictor
from answertype.inference.ranking import TOP_K
from answertype.serving.admission import CAPACITY_BYTES, QUESTION_BYTES, Budget
from answertype.serving.batching import Batcher
from answertype.serving.messages import MAX_BODY_BYTES, MAX_QUESTIONS, Predictions, Questions, is_form, read_questions
from answertype.serving.vocabulary import example_questions, type_labels

_PAGE = Path(__file__).with_name("page")
_SCHEMA = {"schema": Questions.model_json_schema()}
# Without this, Swagger UI joins a form's questions with commas, and they become one question.
_REPEATED_FIELD = {"encoding": {"questions": {"style": "form", "explode": True}}}
_BODY = {
    "required": True,
    "content": {"application/json": _SCHEMA, "application/x-www-form-urlencoded": _SCHEMA | _REPEATED_FIELD},
}
_ERRORS: dict[int | str, dict[str, Any]] = {
    413: {"description": f"The body has over {MAX_BODY_BYTES:,} bytes."},
    422: {"description": f"The body is malformed, has an empty question, or has over {MAX_QUESTIONS:,}."},
    503: {"description": "The service is too busy to accept a request of this size."},
}


def create_app(predictor: Predictor, *, top_k: int = TOP_K) -> FastAPI:
    app = FastAPIOffline(
        title="answertype", version=version("answertype"), redoc_url=None, max_body_size=MAX_BODY_BYTES
    )
    batcher = Batcher(partial(predictor.predict, top_k=top_k))  # type: ignore[arg-type]
    budget = Budget(CAPACITY_BYTES)

    @app.post("/predict", response_model=Predictions, responses=_ERRORS, openapi_extra={"requestBody": _BODY})
    async def predict(request: Request) -> Any:
        """Predict answer types. A form, which Qanary sends, gets only the bare name of each `best`."""
        try:
            with budget.reservation() as reserve:
                questions, form = await _read(request, reserve)
                predictions = await _unless_disconnected(request, batcher.submit(questions))
        except ClientDisconnect as error:
            raise HTTPException(status.HTTP_400_BAD_REQUEST, "the client has disconnected") from error
        if form:
            return JSONResponse({"predictions": [each.best.removeprefix("dbo:") for each in predictions]})
        return Predictions(predictions=predictions)

    @app.get("/health")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.get("/hierarchy")
    async def hierarchy() -> dict[str, str]:
        """Return each class's parent, if the model has a hierarchy."""
        tree = predictor.decoder.labels.hierarchy
        return tree.parents if tree else {}

    @app.get("/labels")
    async def labels() -> dict[str, str]:
        """Return each of the model's types in words."""
        return type_labels(predictor.decoder.labels)

    @cache
    def find_examples() -> asyncio.Task[list[str]]:
        return asyncio.create_task(example_questions(predictor.decoder.labels, batcher.submit))

    @app.get("/examples")
    async def examples() -> list[str]:
        """Return a few questions about the model's types that it gets right."""
        return await find_examples()

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(
            _PAGE / "index.html", headers={"Content-Security-Policy": "default-src 'self'; img-src data:"}
        )

    app.mount("/page", StaticFiles(directory=_PAGE))
    return app


async def _read(request: Request, reserve: Callable[[int], None]) -> tuple[list[str], bool]:
    """Return the questions, and whether they came in a form. Unlike `request.body()`, keep no copy of the body."""
    chunks = []
    async for chunk in request.stream():
        reserve(len(chunk))
        chunks.append(chunk)
    body = b"".join(chunks).removeprefix(BOM_UTF8)
    form = is_form(body, request.headers.get("content-type", ""))
    questions = read_questions(body, form=form)
    reserve(len(questions) * QUESTION_BYTES)
    return questions, form


async def _unless_disconnected(request: Request, answer: asyncio.Future[list[Prediction]]) -> list[Prediction]:
    """Wait for the answer, and cancel it if the client leaves first."""
    # After the body, the only message that can come is the disconnect.
    disconnect: asyncio.Future[Any] = asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([answer, disconnect], return_when=asyncio.FIRST_COMPLETED)
        if not answer.done():
            raise ClientDisconnect
        return answer.result()
    finally:
        answer.cancel()
        disconnect.cancel()
