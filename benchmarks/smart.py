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
from answertype.inference.decoding import Decoder
from answertype.inference.labels import LabelSpace
from answertype.metrics.scoring import Scores
from answertype.questions.reading import read_records
from answertype.questions.record import Record
from answertype.training.labels import implied_types
from answertype.training.scoring import score_logits
from benchmarks.harness import ROOT, benchmark_parser, measure


def calibration_error(outcomes: list[tuple[float, bool]], bins: int = 10) -> float:
    """Expected calibration error of (score, right) pairs, over bins of equal width."""
    scores, right = np.array(outcomes).T
    bin_of = np.minimum((scores * bins).astype(int), bins - 1)
    return float(np.abs(np.bincount(bin_of, weights=scores - right)).sum() / len(scores))


def diagnostics(predictor: Predictor, folder: Path, test: list[Record], logits: np.ndarray) -> Scores:
    """Measure calibration, and the distance of plain transformers' logits from ours."""
    questions = [row["question"] for row in test]
    inputs = AutoTokenizer.from_pretrained(folder)(questions[:200], padding=True, truncation=True, return_tensors="pt")
    with torch.inference_mode():
        plain = AutoModelForSequenceClassification.from_pretrained(folder)(**inputs).logits.numpy()
    pairs = list(zip(predictor.decoder.decode(logits, questions, [False] * len(test)), test, strict=True))
    hierarchy = predictor.decoder.labels.hierarchy
    return {
        "category ECE": calibration_error(
            [(ours.category_score, ours.category == gold["category"]) for ours, gold in pairs]
        ),
        "best ECE": calibration_error(
            [(ours.best_score, ours.best in implied_types(gold["type"], hierarchy)) for ours, gold in pairs]
        ),
        "logit gap (millionths)": float(np.abs(plain - logits[:200]).max() * 1e6),
    }


def by_probability(decoder: Decoder) -> Decoder:
    """The published way of ranking: by each type's BCE probability."""
    return Decoder(LabelSpace(decoder.labels.types, (), decoder.labels.hierarchy), decoder.metric, decoder.calibration)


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
    logits = predictor.logits(row["question"] for row in test)
    decoders = {"ours": predictor.decoder, "by BCE probability": by_probability(predictor.decoder)}
    print_scores("test ranking", {name: score_logits(decoder, test, logits) for name, decoder in decoders.items()})
    print_scores("", {"test": diagnostics(predictor, folder, test, logits)})


if __name__ == "__main__":
    main()
