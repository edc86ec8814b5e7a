"""Train a recipe on one SMART 2020 training file, and report its test scores and its cost.

Other flags go to train.py. A killed run resumes, and a finished one is only reported again.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from answertype import Predictor
from answertype.cli.display import print_scores
from answertype.files import read_json
from answertype.inference.decoding import Decoder
from answertype.inference.labels import LabelSpace
from answertype.metrics.scoring import Scores
from answertype.questions.reading import read_records
from answertype.questions.record import Record
from answertype.training.labels import implied_types
from answertype.training.scoring import score_logits
from benchmarks.harness import ROOT, benchmark_parser, measure


def calibration_error(scores: list[float], right: list[bool], bins: int = 10) -> float:
    """Expected calibration error, over bins of equal width."""
    bin_of = np.minimum((np.array(scores) * bins).astype(int), bins - 1)
    return float(np.abs(np.bincount(bin_of, weights=np.array(scores) - np.array(right))).sum() / len(scores))


def diagnostics(predictor: Predictor, folder: Path, test: list[Record]) -> Scores:
    """Measure calibration, and the distance of plain transformers' logits from ours."""
    questions = [row["question"] for row in test[:200]]
    inputs = AutoTokenizer.from_pretrained(folder)(questions, padding=True, truncation=True, return_tensors="pt")
    with torch.inference_mode():
        plain = AutoModelForSequenceClassification.from_pretrained(folder)(**inputs).logits.numpy()
    rows = read_json(folder / "test_predictions.json")
    hierarchy = predictor.decoder.labels.hierarchy
    return {
        "category ECE": calibration_error(
            [row["category_score"] for row in rows], [row["category"] == row["gold_category"] for row in rows]
        ),
        "best ECE": calibration_error(
            [row["scores"][row["type"].index(row["best"])] for row in rows],
            [row["best"] in implied_types(row["gold_type"], hierarchy) for row in rows],
        ),
        "logit gap (millionths)": float(np.abs(plain - predictor.logits(questions)).max() * 1e6),
    }


def by_probability(predictor: Predictor, test: list[Record]) -> Scores:
    """Score the published way of ranking: by each type's BCE probability."""
    labels = predictor.decoder.labels
    decoder = Decoder(LabelSpace(labels.types, (), labels.hierarchy), "ndcg", predictor.decoder.calibration)
    return score_logits(decoder, test, predictor.logits(row["question"] for row in test))


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("recipe")
    parser.add_argument("knowledge_base", choices=["dbpedia", "wikidata"])
    arguments, flags = parser.parse_known_args()
    dataset = arguments.data / "smart2020" / arguments.knowledge_base
    folder = ROOT / "runs" / f"{arguments.recipe}-{arguments.knowledge_base}"
    if not folder.exists():
        launch = [sys.executable, "-m", "accelerate.commands.launch", ROOT / "train.py"]
        cost = measure(*launch, "--recipe", arguments.recipe, "--dataset", dataset, "--output_dir", folder, *flags)
        print(f"The run took {cost.seconds / 60:.1f} minutes and {cost.gigabytes:.1f} GB")

    predictor = Predictor.from_pretrained(folder)
    test = list({row["id"]: row for row in read_records(dataset / "test.json", labels="required")}.values())
    scores = read_json(folder / "scores.json")
    if predictor.decoder.metric == "ndcg":
        scores["test, ranked by BCE probability"] = by_probability(predictor, test)
    print_scores("split", scores)
    print_scores("split", {"test": diagnostics(predictor, folder, test)})


if __name__ == "__main__":
    main()
