"""Models trained from a graph, with no labels or a few, beside SetFit and a zero-shot baseline.

Each run is kept under --output_dir, so the script goes on where it stopped. Further flags go to `answertype train`.
"""

import argparse
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import fmean

from answertype import Predictor
from answertype.cli.display import print_table
from answertype.metrics.scoring import score_each
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.cleaning import reason_to_skip
from answertype.questions.reading import read_records
from answertype.questions.record import LITERAL_TYPES, Record, category_of
from answertype.questions.splitting import without_leaks
from answertype.storage.files import read_json, write_json
from answertype.storage.formats.rows import write_records
from benchmarks.harness import benchmark_parser
from benchmarks.smart import calibration_error

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
ARMS = ("graph", "graph+labels", "labels", "setfit", "zero-shot")


@dataclass(frozen=True)
class Source:
    """A graph and its questions, by their paths under --data. With a hierarchy the score is NDCG@10."""

    graph: Sequence[str]
    train: str
    test: str
    labels: int
    hierarchy: str | None = None


SOURCES = {
    "pole": Source(["graphs/pole/graph.nt.gz"], "graphs/pole/train.jsonl", "graphs/pole/test.jsonl", 50),
    "geo": Source(["graphs/geo/graph.ttl"], "graphs/geo/train.jsonl", "graphs/geo/test.jsonl", 50),
    "dbpedia": Source(
        ["dbpedia/ontology.ttl", "graphs/dbpedia/graph.nt.gz", "graphs/dbpedia/literals.nt.gz"],
        "smart2020/dbpedia/train.json",
        "smart2020/dbpedia/test.json",
        200,
        "smart2020/dbpedia/types.tsv",
    ),
}


def questions(source: Source, data: Path, split: str, seed: int) -> tuple[list[Record], list[Record]]:
    """Draw the few labelled rows, and return them with the rows to score. Choices are made on `train`."""
    train, test = (
        [{name: row[name] for name in ("question", "category", "type")} for row in read_records(data / path)]
        for path in (source.train, source.test)
    )
    train = [row for row in without_leaks([row for row in train if row["question"]], test) if not reason_to_skip(row)]
    labelled = Random(seed).sample(train, source.labels)
    return labelled, test if split == "test" else without_leaks(train, labelled)[:3000]


def ours(arm: str, source: Source, data: Path, labelled: list[Record], folder: Path, flags: list[str]) -> Predictor:
    from answertype.training.arguments import parse_arguments
    from answertype.training.run import run_training

    if not folder.exists():
        write_records(labelled, folder.with_suffix(".json"))
        given = ["--dataset", str(folder.with_suffix(".json"))] * ("labels" in arm)
        given += ["--graph", *(str(data / path) for path in source.graph)] * ("graph" in arm)
        given += ["--hierarchy", str(data / source.hierarchy)] if source.hierarchy else []
        run_training(parse_arguments(["--recipe", "fast", *given, "--output_dir", str(folder), *flags]))
    return Predictor.from_pretrained(folder)


def setfit(labelled: list[Record], asked: list[str], seed: int, folder: Path) -> list[str]:
    """SetFit as its documentation trains few-shot models: 20 pairs of each kind for every question, in one epoch."""
    from datasets import Dataset
    from setfit import SetFitModel, Trainer, TrainingArguments

    rows = Dataset.from_list([{"text": row["question"], "label": row["type"][0]} for row in labelled])
    model = SetFitModel.from_pretrained(ENCODER)
    arguments = TrainingArguments(str(folder), num_iterations=20, seed=seed, save_strategy="no", report_to="none")
    Trainer(model, arguments, train_dataset=rows).train()
    return list(map(str, model.predict(asked)))


def zero_shot(hierarchy: Hierarchy, asked: list[str]) -> list[list[str]]:
    """Rank the classes and the four other types by the similarity of their names to the question."""
    from sentence_transformers import SentenceTransformer

    names = {name: hierarchy.label(name) for name in hierarchy.parents}
    names |= {"boolean": "yes or no", **{name: name for name in LITERAL_TYPES}}
    encoder = SentenceTransformer(ENCODER)
    similarities = encoder.similarity(encoder.encode(asked), encoder.encode(list(names.values())))
    return [[list(names)[column] for column in row] for row in similarities.topk(10).indices.tolist()]


def graph_hierarchy(source: Source, data: Path) -> Hierarchy:
    from answertype.graph.access import open_graph
    from answertype.graph.schema import read_schema

    if source.hierarchy:
        return Hierarchy.from_file(data / source.hierarchy)
    with open_graph([data / path for path in source.graph]) as graph:
        return read_schema(graph).hierarchy


def trial(arm: str, name: str, seed: int, arguments: argparse.Namespace, flags: list[str]) -> dict[str, float]:
    source, folder = SOURCES[name], arguments.output_dir / f"{name}-{arm}-{seed}"
    labelled, gold = questions(source, arguments.data, arguments.split, seed)
    asked, hierarchy, start = [row["question"] for row in gold], graph_hierarchy(source, arguments.data), time.time()
    confidence: list[float] = []
    if arm in ("setfit", "zero-shot"):
        ranked = (
            zero_shot(hierarchy, asked) if arm == "zero-shot" else [[t] for t in setfit(labelled, asked, seed, folder)]
        )
        category = [category_of(t[0]) if t[0] in ("boolean", *LITERAL_TYPES) else "resource" for t in ranked]
        said = [{"category": each, "type": t, "best": t[0]} for each, t in zip(category, ranked, strict=True)]
    else:
        predictor = ours(arm, source, arguments.data, labelled, folder, [*flags, "--seed", str(seed)])
        predictions = predictor.predict(asked)
        said = [{"category": each.category, "type": each.type, "best": each.best} for each in predictions]
        confidence = [each.best_score for each in predictions]
    said, gold = hierarchy.normalised(said), hierarchy.normalised(gold)
    write_records(
        (
            {"question": row["question"], "label": row["type"], "best": each["best"]}
            for row, each in zip(gold, said, strict=True)
        ),
        folder.with_name(f"{folder.name}-{arguments.split}.jsonl"),
    )
    pairs = list(zip(said, gold, strict=True))
    exact = [each["best"] == row["type"][0] for each, row in pairs]
    # `best_score` is the chance that the answer is of that type, so an ancestor of the label is right too.
    true = [each["best"] in (*row["type"], *hierarchy.with_ancestors(row["type"])) for each, row in pairs]
    ndcg = [row["ndcg@10"] for row in score_each(said, gold, hierarchy) if "ndcg@10" in row]
    result = {"score": fmean(ndcg if source.hierarchy else exact), "seconds": time.time() - start}
    return result | ({"calibration": calibration_error(list(zip(confidence, true, strict=True)))} if confidence else {})


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("sources", nargs="+", choices=SOURCES)
    parser.add_argument("--arms", nargs="+", choices=ARMS, default=ARMS)
    parser.add_argument("--seeds", nargs="+", type=int, default=[1, 2, 3])
    parser.add_argument("--split", choices=["train", "test"], default="test")
    parser.add_argument("--output_dir", type=Path, default=Path("runs/from-graph"))
    arguments, flags = parser.parse_known_args()
    rows = []
    for name in arguments.sources:
        for arm in arguments.arms:
            results = []
            for seed in arguments.seeds[:1] if arm == "zero-shot" else arguments.seeds:
                kept = arguments.output_dir / f"{name}-{arm}-{seed}-{arguments.split}-result.json"
                if not kept.exists():
                    write_json(kept, trial(arm, name, seed, arguments, flags))
                results.append(read_json(kept))
            means = [
                fmean(each[key] for each in results) if key in results[0] else ""
                for key in ("score", "calibration", "seconds")
            ]
            rows.append([name, arm, means[0], " ".join(f"{each['score']:.3f}" for each in results), *means[1:]])
    print_table(["graph", "trained on", "score", "by seed", "calibration error", "seconds"], rows)


if __name__ == "__main__":
    main()
