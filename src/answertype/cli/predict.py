"""Predict the answer types of questions."""

import argparse
import logging
from collections.abc import Iterable, Iterator
from pathlib import Path

from answertype.cli.display import with_progress
from answertype.cli.options import add_model_arguments, add_question_arguments, load_predictor, open_questions
from answertype.questions.record import Record
from answertype.storage.files import refuse_overwriting
from answertype.storage.formats.rows import write_records

logger = logging.getLogger(__name__)

ALTERNATIVES_SHOWN = 3


def run(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="answertype predict", description=__doc__)
    add_model_arguments(parser)
    add_question_arguments(parser)
    arguments = parser.parse_intermixed_args(argv)
    records = open_questions(arguments)
    predictor = load_predictor(arguments)
    if arguments.output:
        from answertype.inference.folder import PREDICTIONS_FILE, model_files

        kept = [path for path in model_files(Path(arguments.model)) if path.name != PREDICTIONS_FILE]
        refuse_overwriting(arguments.output, *kept)
    if arguments.json or arguments.input or arguments.output:
        predictions = predictor.predict_records(records, top_k=arguments.top_k)
        write_records(with_progress(_report_empty(predictions), "questions"), arguments.output or "-")
        return
    for prediction in predictor.predict([record["question"] for record in records], top_k=arguments.top_k):
        names, best = prediction.labels or prediction.type, prediction.best_label or prediction.best
        ranked = sorted(zip(names, prediction.scores, strict=True), key=lambda pair: -pair[1])
        others = [f"{name} {score:.0%}" for name, score in ranked if name != best and score >= 0.05]
        best += f" ({prediction.best_qid})" if prediction.best_qid else ""
        print(
            f"{prediction.question} -> {best} {prediction.best_score:.0%} "
            f"({prediction.category} {prediction.category_score:.0%})"
            + (f"; also {', '.join(others[:ALTERNATIVES_SHOWN])}" if others else "")
            + ("; the question was cut at the model's limit" if prediction.truncated else "")
        )


def _report_empty(predictions: Iterable[Record]) -> Iterator[Record]:
    empty = 0
    for record in predictions:
        empty += record["category"] is None
        yield record
    if empty:
        logger.warning("Rows with an empty question, kept without a prediction: %s", f"{empty:,}")
