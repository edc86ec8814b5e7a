"""The spaCy component `answertype`, which sets `doc._.answer_type`. spaCy imports this through an entry point."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any

from more_itertools import chunked
from spacy.language import Language
from spacy.tokens import Doc

from answertype.inference.prediction import Prediction

_KEY = "answertype"


@Language.factory("answertype", assigns=["doc._.answer_type"])
class AnswerTypeComponent:
    """Treats each document as one question. An empty one gets None."""

    def __init__(self, nlp: Language, name: str, model: str) -> None:
        from answertype.inference.predictor import Predictor  # Every spaCy program loads this module; few need more.

        self._predictor = Predictor.from_pretrained(model)
        Doc.set_extension("answer_type", getter=_prediction, force=True)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 256) -> Iterator[Doc]:
        for batch in chunked(docs, batch_size):
            asked = [doc for doc in batch if doc.text.strip()]
            for doc, prediction in zip(asked, self._predictor.predict([doc.text for doc in asked]), strict=True):
                doc.user_data[_KEY] = asdict(prediction)  # Plain values, so that a document can still be serialised.
            yield from batch


def _prediction(doc: Doc) -> Prediction | None:
    stored = doc.user_data.get(_KEY)
    # Serialising turns the lists into tuples.
    fields: dict[str, Any] = {
        name: list(each) if isinstance(each, tuple) else each for name, each in (stored or {}).items()
    }
    return stored and Prediction(**fields)
