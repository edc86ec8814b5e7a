"""A model's prediction for one question."""

from dataclasses import dataclass
from itertools import takewhile

from answertype.questions.record import Record, make_room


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
        truncated: Whether the question was truncated at the model's length limit.
        qids: If the model has a type table, the Wikidata QID of each of `type`; None where missing or ambiguous.
        best_qid: The QID of `best`.
        labels: If the classes came from a graph or an ontology, each of `type` in words, to show to people.
        best_label: The same for `best`.
        best_iri: The IRI of `best`, where that is such a class.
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
    labels: list[str] | None = None
    best_label: str | None = None
    best_iri: str | None = None


_FIELDS = ("category", "type", "scores", "category_score", "best", "best_score", "truncated")
QID_FIELDS = ("qids", "best_qid")
LABEL_FIELDS = ("labels", "best_label", "best_iri")
_LABELS = ("category", "type")


def is_prediction(row: Record) -> bool:
    """Tell a row of a predictions file from one that merely shares a column name with it."""
    return all(name in row for name in _FIELDS if name != "best_score")  # Files of 0.4.0 and before lack it.


def prediction_record(row: Record, prediction: Prediction | None, extra_fields: tuple[str, ...] = ()) -> Record:
    """Add a prediction to its input row, whose labels become `gold_NAME`. An empty question gets empty fields."""
    fields = _FIELDS + extra_fields
    if is_prediction(row):
        record = {name: value for name, value in row.items() if name not in QID_FIELDS + extra_fields}
        # Ours follows `best`, so one that comes before it is the user's.
        if "best_score" in takewhile(lambda name: name != "best", record):
            record = make_room(record, {"best_score"})
    else:
        gold = {f"gold_{name}": row[name] for name in _LABELS if name in row}
        record = make_room(row, {*gold, *fields}.difference(_LABELS)) | gold
    if prediction is None:
        return record | dict.fromkeys(fields) | {"type": [], "scores": [], "truncated": False}
    return record | {name: getattr(prediction, name) for name in fields}
