"""`Predictor`, the public API for prediction."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self, overload

import numpy as np
from more_itertools import chunked

from answertype.errors import InputError
from answertype.inference.backends.blend import Member, load_members
from answertype.inference.backends.checkpoint import Hardware
from answertype.inference.decoding import Decoder
from answertype.inference.folder import Manifest, SavedModel, find_model
from answertype.inference.prediction import Prediction, prediction_record
from answertype.inference.ranking import TOP_K
from answertype.questions.in_memory import is_data_frame, plain_rows
from answertype.questions.record import Record, check_question, is_blank

# Enough questions to sort by length, and few enough to keep memory flat.
CHUNK_SIZE = 2048

_PASS_QUESTIONS = 'pass only the questions, such as data["question"], or give the rows to predict_records'


class Predictor:
    """Predicts the answer types of questions with a trained model."""

    def __init__(self, model: Member, decoder: Decoder, source: SavedModel | None = None) -> None:
        self._model, self._source = model, source
        self.decoder = decoder

    @classmethod
    def from_pretrained(
        cls,
        model: str | Path,
        *,
        revision: str | None = None,
        token: str | bool | None = None,
        device: str | None = None,
        threads: int | None = None,
        type_tables: str | Path | Sequence[str | Path] = (),
    ) -> Self:
        """Load a model folder or a Hub id, trained or exported.

        `device` defaults to a GPU where there is one, and `threads` to all cores. `type_tables` are files of Wikidata
        QIDs and parents, which replace the model's own.
        """
        folder = find_model(model, revision=revision, token=token)
        manifest = Manifest.load(folder)
        decoder = manifest.decoder
        if type_tables:
            paths = [type_tables] if isinstance(type_tables, str | Path) else type_tables
            decoder.labels = decoder.labels.with_type_tables(paths)
        source = SavedModel(folder, manifest)
        return cls(load_members(folder, manifest, hardware=Hardware(device, threads)), decoder, source)

    def save_pretrained(self, folder: str | Path) -> None:
        """Write the model into a new or empty folder."""
        if self._source is None:
            raise InputError("only a predictor from train or from_pretrained can be saved")
        self._source.copy_to(Path(folder))

    def push_to_hub(
        self, repo_id: str, *, private: bool = False, token: str | None = None, revision: str | None = None
    ) -> str:
        """Publish the model and its card as `answertype push` does, and return the repo's URL."""
        from answertype.hub.publishing import full_repo_id, prepare_upload, push

        repo_id = full_repo_id(repo_id, token=token)
        with TemporaryDirectory() as scratch:
            self.save_pretrained(scratch)
            return push(prepare_upload(Path(scratch), repo_id), private=private, token=token, revision=revision)

    @overload
    def predict(self, questions: str, *, top_k: int = TOP_K) -> Prediction: ...  # type: ignore[overload-overlap]

    @overload
    def predict(self, questions: Iterable[str], *, top_k: int = TOP_K) -> list[Prediction]: ...

    def predict(self, questions: str | Iterable[str], *, top_k: int = TOP_K) -> Prediction | list[Prediction]:
        """Return one prediction for one question, and a list for a list. A resource gets `top_k` types."""
        if isinstance(questions, str) or questions is None:
            return self.predict([questions], top_k=top_k)[0]
        predictions = []
        for chunk in chunked(checked_questions(questions), CHUNK_SIZE):
            logits, truncated = self._model.run(chunk)
            predictions += self.decoder.decode(logits, chunk, truncated, top_k=top_k)
        return predictions

    def predict_records(self, records: Iterable[Record], *, top_k: int = TOP_K) -> Iterator[Record]:
        """Yield each record with its prediction. One without a question is kept, with empty fields."""
        for chunk in chunked(plain_rows(records) if is_data_frame(records) else records, CHUNK_SIZE):
            if not all(isinstance(record, Mapping) and "question" in record for record in chunk):
                raise InputError(
                    'a record has no "question"; pass a list of dictionaries, a Dataset or a data frame with that '
                    "column, or give plain strings to predict"
                )
            asked = [record["question"] for record in chunk if not is_blank(record["question"])]
            predictions = iter(self.predict(asked, top_k=top_k))
            for record in chunk:
                prediction = None if is_blank(record["question"]) else next(predictions)
                yield prediction_record(record, prediction, self.decoder.extra_fields)

    def logits(self, questions: Iterable[str]) -> np.ndarray:
        """Return the raw outputs, with a row for each question and a column for each of `decoder.labels.names`."""
        return self._model.run(list(checked_questions(questions)))[0]


def checked_questions(questions: Iterable[str]) -> Iterator[str]:
    """Yield each question, or raise for the first that the model cannot take. A string is one question."""
    if isinstance(questions, Mapping) or is_data_frame(questions):
        raise InputError(f"a {type(questions).__name__} is not a list of questions; {_PASS_QUESTIONS}")
    for number, question in enumerate([questions] if isinstance(questions, str) else questions, 1):
        if isinstance(question, Mapping):
            raise InputError(f"question {number} is a whole row; {_PASS_QUESTIONS}")
        if not isinstance(question, str) or is_blank(question):
            raise InputError(f"question {number} is {'empty' if is_blank(question) else 'not text'}")
        check_question(question)
        yield question
