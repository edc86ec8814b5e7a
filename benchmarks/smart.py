"""Train a recipe on one SMART 2020 training file, and report its test scores and its cost.

Other flags go to train.py. A killed run resumes, and a finished one is only reported again.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from answertype import Prediction, Predictor
from answertype.cli.display import print_table
from answertype.inference.decoding import Decoder
from answertype.inference.folder import WEIGHTS_FILE
from answertype.inference.label_space import LabelSpace
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.reading import read_records
from answertype.questions.record import Record
from answertype.questions.splitting import leak_test
from answertype.training.data.labels import implied_types
from answertype.training.results.validation import score_predictions
from benchmarks.harness import ROOT, benchmark_parser, measure, smart_test
from benchmarks.intervals import with_interval

Figures = Iterator[tuple[str, str]]
Pairs = list[tuple[Prediction, Record]]

OTHER = {"dbpedia": "wikidata", "wikidata": "dbpedia"}


def rankings(decoder: Decoder, logits: np.ndarray, test: list[Record], *, multiclass: bool) -> Figures:
    """Score our ranking, and the published way: by each type's BCE probability, or the one likeliest class."""
    plain = Decoder(LabelSpace(decoder.labels.types, (), decoder.labels.hierarchy), decoder.metric, decoder.calibration)
    ours = decoded(decoder, logits, test)
    theirs = top_classes(decoder, logits, ours) if multiclass else decoded(plain, logits, test)
    for note, predictions in {"": ours, ", the published way": theirs}.items():
        scores = score_predictions(decoder, test, predictions)
        for name in list(scores[0])[bool(note) :]:
            yield name + note, with_interval([row[name] for row in scores if name in row])


def top_classes(decoder: Decoder, logits: np.ndarray, ours: list[Prediction]) -> list[Prediction]:
    labels = decoder.labels
    classes = [implied_types(types, labels.hierarchy) for types in labels.type_sets or zip(labels.types)]
    return [
        replace(each, type=classes[top]) if each.category == "resource" else each
        for each, top in zip(ours, logits[:, labels.ranked_head].argmax(axis=1), strict=True)
    ]


def decoded(decoder: Decoder, logits: np.ndarray, test: list[Record]) -> list[Prediction]:
    return decoder.decode(logits, [row["question"] for row in test], [False] * len(test))


def unshared(pairs: Pairs, other_training_file: Path) -> Figures:
    shared = leak_test(read_records(other_training_file))
    right = [ours.category == gold["category"] for ours, gold in pairs if not shared(gold["question"])]
    yield f"accuracy on the {len(right):,} that the other training file lacks", with_interval(right)


def best_types(pairs: Pairs, hierarchy: Hierarchy) -> Figures:
    resources = [(ours.best, gold["type"]) for ours, gold in pairs if gold["category"] == "resource"]
    yield "best is a gold type or an ancestor", with_interval([b in implied_types(g, hierarchy) for b, g in resources])
    yield "best is a most specific gold type", with_interval([b in hierarchy.most_specific(g) for b, g in resources])


def calibration(pairs: Pairs, hierarchy: Hierarchy | None) -> Figures:
    categories = [(ours.category_score, ours.category == gold["category"]) for ours, gold in pairs]
    types = [(ours.best_score, ours.best in implied_types(gold["type"], hierarchy)) for ours, gold in pairs]
    yield "calibration error of category_score", f"{calibration_error(categories):.4f}"
    yield "calibration error of best_score", f"{calibration_error(types):.4f}"


def calibration_error(outcomes: list[tuple[float, bool]], bins: int = 10) -> float:
    """Expected calibration error of (score, right) pairs, over bins of equal width."""
    scores, right = np.array(outcomes).T
    bin_of = np.minimum((scores * bins).astype(int), bins - 1)
    return float(np.abs(np.bincount(bin_of, weights=scores - right)).sum() / len(scores))


def logit_gap(folder: Path, test: list[Record], logits: np.ndarray, size: int = 50) -> Figures:
    questions = [row["question"] for row in test[:size]]
    inputs = AutoTokenizer.from_pretrained(folder)(questions, padding=True, truncation=True, return_tensors="pt")
    with torch.inference_mode():
        plain = AutoModelForSequenceClassification.from_pretrained(folder)(**inputs).logits.numpy()
    yield "largest gap to plain transformers' logits", f"{np.abs(plain - logits[:size]).max():.0e}"


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("recipe")
    parser.add_argument("knowledge_base", choices=OTHER)
    arguments, flags = parser.parse_known_args()
    dataset = arguments.data / "smart2020" / arguments.knowledge_base
    folder = ROOT / "runs" / f"{arguments.recipe}-{arguments.knowledge_base}"
    if not folder.exists():
        launch = [sys.executable, "-m", "accelerate.commands.launch", ROOT / "train.py"]
        cost = measure(*launch, "--recipe", arguments.recipe, "--dataset", dataset, "--output_dir", folder, *flags)
        print(f"The run took {cost.seconds / 60:.1f} minutes and {cost.gigabytes:.1f} GB")

    predictor, test = Predictor.from_pretrained(folder), smart_test(dataset)
    logits, hierarchy = predictor.logits(row["question"] for row in test), predictor.decoder.labels.hierarchy
    pairs = list(zip(decoded(predictor.decoder, logits, test), test, strict=True))
    stock = (folder / WEIGHTS_FILE).exists()
    figures = [
        *rankings(predictor.decoder, logits, test, multiclass=arguments.recipe == "paper"),
        *unshared(pairs, dataset.with_name(OTHER[dataset.name]) / "train.json"),
        *(best_types(pairs, hierarchy) if hierarchy else ()),
        *calibration(pairs, hierarchy),
        *(logit_gap(folder, test, logits) if stock else ()),
    ]
    print_table(["on the test split", "figure (95% interval)"], figures)


if __name__ == "__main__":
    main()
