"""The bodies of requests and responses, and their limits."""

from typing import Annotated
from urllib.parse import parse_qs

from fastapi import HTTPException, status
from pydantic import AfterValidator, BaseModel, Field, ValidationError

from answertype.inference.prediction import Prediction
from answertype.questions.record import check_question, is_blank

MAX_BODY_BYTES = 1_000_000
MAX_QUESTIONS = 1000


def _usable(question: str) -> str:
    if is_blank(question):
        raise ValueError("the question is empty")
    check_question(question)
    return question


class Questions(BaseModel, extra="forbid"):
    """Questions to predict the answer types of."""

    questions: list[Annotated[str, AfterValidator(_usable)]] = Field(
        max_length=MAX_QUESTIONS, fail_fast=True, examples=[["Who wrote Dune?", "Is Rome in Italy?"]]
    )


class Predictions(BaseModel):
    """One prediction for each question, in their order."""

    predictions: list[Prediction]


def is_form(body: bytes, content_type: str) -> bool:
    """Tell Qanary's form from JSON, which `curl -d` sends under a form's content type too."""
    if content_type.startswith("multipart/"):
        raise HTTPException(status.HTTP_422_UNPROCESSABLE_CONTENT, "send JSON or a URL-encoded form, not multipart")
    return content_type.startswith("application/x-www-form-urlencoded") and not body.lstrip().startswith(b"{")


def read_questions(body: bytes, *, form: bool) -> list[str]:
    try:
        if form:
            if body.count(b"&") > MAX_QUESTIONS:  # Parsing a megabyte of empty fields would hold up other requests.
                raise HTTPException(status.HTTP_422_UNPROCESSABLE_CONTENT, f"a form has at most {MAX_QUESTIONS} fields")
            return Questions.model_validate(parse_qs(body.decode(), keep_blank_values=True, errors="strict")).questions
        return Questions.model_validate_json(body).questions
    except ValidationError as error:
        # The faulty input is not sent back: it may be huge, or no valid JSON.
        faults = error.errors(include_url=False, include_context=False, include_input=False)
        raise HTTPException(status.HTTP_422_UNPROCESSABLE_CONTENT, faults) from error
    except UnicodeDecodeError as error:
        raise HTTPException(status.HTTP_422_UNPROCESSABLE_CONTENT, "the form is not UTF-8") from error
