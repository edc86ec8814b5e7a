"""The bodies of requests and responses, and their limits."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, TypeVar
from urllib.parse import parse_qs

from fastapi import HTTPException, status
from pydantic import AfterValidator, BaseModel, Field, FiniteFloat, ValidationError

from answertype.inference.prediction import Prediction
from answertype.questions.record import check_question, is_blank

MAX_BODY_BYTES = 1_000_000
MAX_QUESTIONS = 1000
MAX_CANDIDATES = 1000
MAX_VALUES = 50_000
# Each constraint repeats its variable and its namespace, so long ones would make a huge response.
MAX_NAME_CHARACTERS = 200
MAX_PREFIXES = 100

Message = TypeVar("Message", bound=BaseModel)


def _usable(question: str) -> str:
    if is_blank(question):
        raise ValueError("the question is empty")
    check_question(question)
    return question


_Question = Annotated[str, AfterValidator(_usable)]
_Share = Annotated[float, Field(ge=0, le=1)]
_Name = Annotated[str, Field(max_length=MAX_NAME_CHARACTERS)]


class Questions(BaseModel, extra="forbid"):
    """Questions to predict the answer types of."""

    questions: list[_Question] = Field(
        max_length=MAX_QUESTIONS, fail_fast=True, examples=[["Who wrote Dune?", "Is Rome in Italy?"]]
    )


class Predictions(BaseModel):
    """One prediction for each question, in their order."""

    predictions: list[Prediction]


class ConstraintRequest(Questions):
    """Questions to write SPARQL constraints for."""

    variable: _Name = Field("?answer", pattern=r"^[?$]?[A-Za-z0-9_]+$")
    min_score: _Share | None = Field(None, examples=[0.9])
    prefixes: dict[_Name, _Name] = Field({}, max_length=MAX_PREFIXES, examples=[{}])


class QuestionConstraint(BaseModel):
    """A FILTER for a query's WHERE clause. If it is empty, `reason` says why."""

    question: str
    constraint: str
    reason: str | None


class Constraints(BaseModel):
    """One constraint for each question, in their order."""

    constraints: list[QuestionConstraint]


class RerankRequest(BaseModel, extra="forbid"):
    """A question and its candidate answers, each with a `type` list and optionally a `category` and a `score`."""

    question: _Question = Field(examples=["Who wrote Dune?"])
    candidates: list[dict[str, Any]] = Field(
        max_length=MAX_CANDIDATES,
        fail_fast=True,
        examples=[[{"answer": "1965", "type": ["date"]}, {"answer": "Frank Herbert", "type": ["dbo:Writer"]}]],
    )
    weight: FiniteFloat = 1.0
    min_type_score: _Share = 0.0


class Ranking(BaseModel):
    """The candidates that are kept, best first, each with its `type_score`."""

    candidates: list[dict[str, Any]]


def is_form(body: bytes, content_type: str) -> bool:
    """Tell Qanary's form from JSON, which `curl -d` sends under a form's content type too."""
    if content_type.startswith("multipart/"):
        raise HTTPException(status.HTTP_422_UNPROCESSABLE_CONTENT, "send JSON or a URL-encoded form, not multipart")
    return content_type.startswith("application/x-www-form-urlencoded") and not body.lstrip().startswith(b"{")


def count_values(body: bytes) -> int:
    """Return an upper bound on the values in a JSON body, without parsing it."""
    if (count := sum(map(body.count, b",[{"))) > MAX_VALUES:
        fault = f"the body has over {MAX_VALUES:,} commas and opening brackets; send fewer or smaller candidates"
        raise HTTPException(status.HTTP_422_UNPROCESSABLE_CONTENT, fault)
    return count


def read_json(message: type[Message], body: bytes) -> Message:
    with _refusing_faults():
        return message.model_validate_json(body)


def read_form(body: bytes) -> Questions:
    if body.count(b"&") > MAX_QUESTIONS:  # Parsing a megabyte of empty fields would hold up other requests.
        raise HTTPException(status.HTTP_422_UNPROCESSABLE_CONTENT, f"a form has at most {MAX_QUESTIONS} fields")
    with _refusing_faults():
        return Questions.model_validate(parse_qs(body.decode(), keep_blank_values=True, errors="strict"))


@contextmanager
def _refusing_faults() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        # The faulty input is not sent back: it may be huge, or no valid JSON.
        faults = error.errors(include_url=False, include_context=False, include_input=False)
        raise HTTPException(status.HTTP_422_UNPROCESSABLE_CONTENT, faults) from error
    except UnicodeDecodeError as error:
        raise HTTPException(status.HTTP_422_UNPROCESSABLE_CONTENT, "the form is not UTF-8") from error
