"""Turning trained weights into a model folder, with its calibration, scores and test predictions."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from answertype.files import write_json
from answertype.inference.decoding import Calibration, Decoder
from answertype.inference.folder import PREDICTIONS_FILE, SCORES_FILE, Manifest
from answertype.inference.labels import LabelSpace
from answertype.inference.predictor import Predictor
from answertype.metrics.report import build_report
from answertype.metrics.scoring import Scores
from answertype.questions.dataset import Splits, has_labels
from answertype.questions.writing import write_records
from answertype.training.calibration import calibrate
from answertype.training.scoring import score_logits, scored_hierarchy


def write_model(
    folder: Path, model: Any, tokenizer: Any, labels: LabelSpace, metric: str, splits: Splits
) -> dict[str, Scores]:
    """Save, calibrate and score a model. The scores come from the saved files, through the users' `Predictor`."""
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    manifest = Manifest(Decoder(labels, metric, Calibration()), tokenizer.model_max_length)
    manifest.save(folder)

    predictor = Predictor.from_pretrained(folder, device=str(model.device))
    questions = [record["question"] for record in splits.validation]
    logits = predictor.logits(questions)
    predictor.decoder = calibrate(logits, splits.validation, labels, metric)
    replace(manifest, decoder=predictor.decoder).save(folder)

    scores = {"validation": score_logits(predictor.decoder, splits.validation, logits)}
    if splits.test:
        predictions = list(predictor.predict_records(splits.test))
        write_records(predictions, folder / PREDICTIONS_FILE)
        if has_labels(splits.test):
            scores["test"] = build_report(predictions, splits.test, scored_hierarchy(predictor.decoder)).overall
    write_json(folder / SCORES_FILE, scores)
    return scores
