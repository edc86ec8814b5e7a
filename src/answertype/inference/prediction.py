"""What a model says about one question."""

from dataclasses import dataclass

from answertype.questions.record import Record


@dataclass(frozen=True, slots=True)
class Prediction:
    """A question's predicted answer type.

    Attributes:
        question: The question as it was given.
        category: `boolean`, `literal` or `resource`.
        type: Types ranked for the model's metric. Further down, the list holds unlikely subclasses of a likely class.
        scores: For each of `type`, the calibrated probability that the answer is of that type.
        category_score: The calibrated probability of the category.
        best: The most specific type that the model is confident of: the one to show to people.
        best_score: The score of `best`.
        truncated: Whether the question was cut at the model's length limit.
        qids: If the model has a type table, the Wikidata QID of each of `type`; None where missing or ambiguous.
        best_qid: The QID of `best`.
    """

    question: str
    category: str
    type: list[str]
    scores: list[float]
    category_score: float
    best: str
    best_score: float
    truncated: bool
    qids: list[str | None] | None = None
    best_qid: str | None = None


def prediction_record(row: Record, prediction: Prediction | None) -> Record:
    """Add a prediction to its input row, whose labels move aside. A row without a question gets empty fields."""
    record = dict(row)
    # A row that is already a prediction has no labels of its own to keep.
    if "category_score" not in row:
        record |= {f"gold_{name}": row[name] for name in ("category", "type") if name in row}
    empty: Record = {
        "category": None,
        "type": [],
        "scores": [],
        "category_score": None,
        "best": None,
        "truncated": False,
    }
    if prediction is None:
        return record | empty
    fields = empty if prediction.qids is None else (*empty, "qids", "best_qid")
    return record | {name: getattr(prediction, name) for name in fields}
