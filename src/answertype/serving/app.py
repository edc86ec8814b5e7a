"""The routes."""

import asyncio
from codecs import BOM_UTF8
from collections.abc import Awaitable, Callable, Coroutine
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, status
from fastapi.responses import FileResponse, JSONResponse, Response
from fastapi.routing import APIRoute
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline
from pydantic import BaseModel
from starlette.requests import ClientDisconnect

from answertype.answers.reranking import Reranker
from answertype.answers.sparql import sparql_constraint
from answertype.errors import InputError
from answertype.inference.prediction import Prediction
from answertype.inference.predictor import Predictor
from answertype.inference.ranking import TOP_K
from answertype.questions.record import Record
from answertype.serving.admission import CAPACITY_BYTES, QUESTION_BYTES, VALUE_BYTES, Budget
from answertype.serving.batching import Batcher, Result
from answertype.serving.messages import (
    MAX_BODY_BYTES,
    ConstraintRequest,
    Constraints,
    Predictions,
    QuestionConstraint,
    Questions,
    Ranking,
    RerankRequest,
    count_values,
    is_form,
    read_form,
    read_json,
)
from answertype.serving.vocabulary import example_questions, type_labels

_PAGE = Path(__file__).with_name("page")
# Without this, Swagger UI joins a form's questions with commas, and they become one question.
_REPEATED_FIELD = {"encoding": {"questions": {"style": "form", "explode": True}}}
_FORM = {"application/x-www-form-urlencoded": {"schema": Questions.model_json_schema()} | _REPEATED_FIELD}
_ERRORS: dict[int | str, dict[str, Any]] = {
    413: {"description": f"The body has over {MAX_BODY_BYTES:,} bytes."},
    422: {"description": "The body is malformed, has an empty question, or has too many questions or candidates."},
    503: {"description": "The service is too busy to accept a request of this size."},
}


class _DirectRoute(APIRoute):
    """Calls its endpoint with the request. FastAPI's dependency solving would take a quarter of a request's time."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        return self.endpoint


def create_app(predictor: Predictor, *, top_k: int = TOP_K) -> FastAPI:
    app = FastAPIOffline(
        title="answertype", version=version("answertype"), redoc_url=None, max_body_size=MAX_BODY_BYTES
    )
    batcher, budget = Batcher(), Budget(CAPACITY_BYTES)
    predict_batch: Callable[[list[str]], Any] = partial(predictor.predict, top_k=top_k)
    # A constraint draws on the ranked types, so it must not depend on `top_k`.
    predict_in_full: Callable[[list[str]], Any] = predict_batch if top_k == TOP_K else predictor.predict
    rerank_batch = partial(_rerank_each, Reranker(predictor))
    app.add_exception_handler(ClientDisconnect, _refusal(status.HTTP_400_BAD_REQUEST))
    app.add_exception_handler(InputError, _refusal(status.HTTP_422_UNPROCESSABLE_CONTENT))

    @_post(app, "/predict", Questions, Predictions, _FORM)
    async def predict(request: Request) -> Response:
        """Predict answer types. A form, which Qanary sends, gets only the bare name of each `best`."""
        with budget.reservation() as reserve:
            body = await _read(request, reserve)
            form = is_form(body, request.headers.get("content-type", ""))
            questions = (read_form(body) if form else read_json(Questions, body)).questions
            del body
            reserve(len(questions) * QUESTION_BYTES)
            predictions = await _unless_disconnected(request, batcher.submit(predict_batch, questions))
        if form:
            return JSONResponse({"predictions": [each.best.removeprefix("dbo:") for each in predictions]})
        return _json(Predictions(predictions=predictions))

    @_post(app, "/constraint", ConstraintRequest, Constraints)
    async def constraint(request: Request) -> Response:
        """Write a SPARQL FILTER for each question's answer type, or say why there is none."""
        with budget.reservation() as reserve:
            asked = read_json(ConstraintRequest, await _read(request, reserve))
            reserve(len(asked.questions) * QUESTION_BYTES)
            predictions = await _unless_disconnected(request, batcher.submit(predict_in_full, asked.questions))
        return _json(Constraints(constraints=[_constraint(each, asked) for each in predictions]))

    @_post(app, "/rerank", RerankRequest, Ranking)
    async def rerank(request: Request) -> Response:
        """Order and filter one question's candidate answers by how well their types fit."""
        with budget.reservation() as reserve:
            body = await _read(request, reserve)
            reserve(QUESTION_BYTES + (values := count_values(body)) * VALUE_BYTES)
            asked = read_json(RerankRequest, body)
            del body
            # Scoring a value takes about as long as the model takes for one character.
            answer = batcher.submit(rerank_batch, [asked], size=lambda _: len(asked.question) + values)
            (ranking,) = await _unless_disconnected(request, answer)
        if isinstance(ranking, InputError):
            raise ranking
        return _json(Ranking(candidates=ranking))

    _add_get_routes(app, predictor, partial(batcher.submit, predict_batch))
    return app


def _add_get_routes(
    app: FastAPI, predictor: Predictor, predict: Callable[[list[str]], Awaitable[list[Prediction]]]
) -> None:
    @app.get("/health")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.get("/hierarchy")
    async def hierarchy() -> dict[str, str]:
        """Return each class's parent, if the model has a hierarchy."""
        tree = predictor.decoder.labels.hierarchy
        return tree.parents if tree else {}

    in_words = cache(lambda: type_labels(predictor.decoder.labels))

    @app.get("/labels")
    async def labels() -> dict[str, str]:
        """Return each of the model's types in words."""
        return in_words()

    @cache
    def find_examples() -> asyncio.Task[list[str]]:
        return asyncio.create_task(example_questions(predictor.decoder.labels, predict))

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


def _post(
    app: FastAPI, path: str, asked: type[BaseModel], answer: type[BaseModel], other_bodies: dict[str, Any] | None = None
) -> Callable[[Callable[[Request], Awaitable[Response]]], None]:
    """Add and describe a route that reads its own body and writes its own response."""
    content = {"application/json": {"schema": asked.model_json_schema()}} | (other_bodies or {})
    return partial(
        app.router.add_api_route,
        path,
        methods=["POST"],
        response_model=answer,
        responses=_ERRORS,
        openapi_extra={"requestBody": {"required": True, "content": content}},
        route_class_override=_DirectRoute,
    )


def _json(message: BaseModel) -> Response:
    return Response(message.model_dump_json(), media_type="application/json")


def _refusal(status_code: int) -> Callable[[Request, Exception], Awaitable[JSONResponse]]:
    async def respond(_: Request, error: Exception) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, status_code)

    return respond


def _constraint(prediction: Prediction, asked: ConstraintRequest) -> QuestionConstraint:
    found = sparql_constraint(prediction, asked.variable, min_score=asked.min_score, prefixes=asked.prefixes)
    return QuestionConstraint(question=prediction.question, constraint=found, reason=found.reason)


def _rerank_each(reranker: Reranker, requests: list[RerankRequest]) -> list[list[Record] | InputError]:
    """Return a request's error in place of its ranking, so that a bad candidate does not fail the whole batch."""
    results: list[list[Record] | InputError] = []
    for each, asked in zip(requests, reranker.asked_types(each.question for each in requests), strict=True):
        try:
            results.append(
                reranker.order(asked, each.candidates, weight=each.weight, min_type_score=each.min_type_score)
            )
        except InputError as error:
            results.append(error)
    return results


async def _read(request: Request, reserve: Callable[[int], None]) -> bytes:
    """Unlike `request.body()`, keep no copy of the body."""
    chunks = []
    async for chunk in request.stream():
        reserve(len(chunk))
        chunks.append(chunk)
    return b"".join(chunks).removeprefix(BOM_UTF8)


async def _unless_disconnected(request: Request, answer: asyncio.Future[list[Result]]) -> list[Result]:
    """Wait for the answer, and cancel it if the client leaves first."""

    async def watch() -> None:
        await request.receive()  # After the body, the only message that can come is the disconnect.
        if not answer.done():
            answer.set_exception(ClientDisconnect())

    watcher = asyncio.create_task(watch())
    try:
        return await answer
    finally:
        watcher.cancel()
