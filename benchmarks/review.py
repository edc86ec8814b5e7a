"""`answertype review`: the planted label errors that it finds, and what its suggested labels are worth.

Each model's outputs are kept under --output_dir, so the script goes on where it stopped, and a new ranking needs no
training. The method was chosen on seed 0, and on training rows.
"""

import argparse
import shutil
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import filterfalse
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from answertype import Predictor
from answertype.cli.display import print_table
from answertype.inference.backends.blend import load_member
from answertype.inference.backends.checkpoint import Hardware
from answertype.inference.backends.torch_backend import quiet_transformers
from answertype.inference.decoding import Decoder
from answertype.inference.folder import RUN_FILE, Manifest
from answertype.questions.cleaning import reason_to_skip
from answertype.questions.reading import read_records
from answertype.questions.record import ANSWER_CLASSES, Record, answer_class
from answertype.questions.splitting import without_leaks
from answertype.review.inputs import dataset_files, read_inputs
from answertype.review.label_errors import error_scores
from answertype.review.models import fit_models
from answertype.review.run import DISPUTED, review_settings
from answertype.review.selection import labelling_order
from answertype.storage.files import read_json, write_json
from answertype.storage.formats.rows import write_records
from answertype.training.arguments import parse_arguments
from answertype.training.data.task import load_task
from answertype.training.ensemble.members import Trained
from answertype.training.ensemble.refit import refit
from answertype.training.results.validation import score_predictions
from answertype.training.run import run_training
from benchmarks.from_graph import SOURCES, Source, questions
from benchmarks.harness import benchmark_parser

ROWS, PLANTED, READ = 600, 30, 45
POOL, SCORED, REPEATS = 2000, 2000, 8
ARMS = (("no", 0), ("suggested", 50), ("random", 50), ("random", 100))


def training_rows(source: Source, data: Path, seed: int) -> list[Record]:
    """Return the usable training rows that the test split lacks, in a random order."""
    train, test = (
        [{name: row[name] for name in ("question", "category", "type")} for row in read_records(data / path)]
        for path in (source.train, source.test)
    )
    rows = without_leaks(filterfalse(reason_to_skip, train), test)
    return Random(seed).sample(rows, len(rows))


def source_flags(source: Source, data: Path, *, graph: bool) -> tuple[list[str], list[str]]:
    hierarchy = ["--hierarchy", str(data / source.hierarchy)] if source.hierarchy else []
    return hierarchy, [str(data / path) for path in source.graph] * graph


def plant(rows: Sequence[Record], seed: int) -> list[Record]:
    """Give some rows the label of another row, whose label differs."""
    generator, changed = Random(seed), [row | {"planted": False} for row in rows]
    for row in generator.sample(changed, PLANTED):
        other = generator.choice([each for each in rows if set(each["type"]) != set(row["type"])])
        row.update(category=other["category"], type=other["type"], planted=True)
    return changed


def out_of_fold(name: str, seed: int, arguments: argparse.Namespace) -> Path:
    """Cross-validate as the command does, and return the folder that keeps the rows and their logits."""
    source = SOURCES[name]
    folder = arguments.output_dir / f"errors-{name}-{'graph' if arguments.graph else 'alone'}-{seed}"
    if not (folder / "seconds.json").exists():
        write_records(plant(training_rows(source, arguments.data, seed)[:ROWS], seed), folder / "planted.json")
        flags, graph = source_flags(source, arguments.data, graph=arguments.graph)
        start = time.process_time()
        run = review_settings(["--dataset", str(folder / "planted.json"), *flags], graph=graph)
        inputs = read_inputs(run, dataset_files(run))
        task = inputs.task(None)
        fitted = fit_models(task, run, folder / "work")
        rows = zip(task.splits.train, inputs.labelled, strict=False)
        write_json(folder / "rows.json", [row | {"planted": own.cells["planted"]} for row, own in rows])
        np.save(folder / "logits.npy", fitted.out_of_fold)
        fitted.manifest.save(folder)
        write_json(folder / "seconds.json", time.process_time() - start)
        shutil.rmtree(folder / "work")
    return folder


def cleanlab_orders(logits: np.ndarray, rows: Sequence[Record], decoder: Decoder) -> list[np.ndarray]:
    """Rank as cleanlab's tutorials do: its issues, and all rows by each label quality score.

    It needs one class for each row. Those are the four other answer classes, and each most specific type.
    """
    from cleanlab.filter import find_label_issues
    from cleanlab.rank import get_label_quality_scores

    hierarchy, classes = decoder.labels.hierarchy, decoder.class_probabilities(logits)
    names = [*ANSWER_CLASSES[:-1], *(decoder.labels.type_sets or decoder.labels.types)]
    types = decoder.set_probabilities(logits) if hierarchy else decoder.type_probabilities(logits)
    probabilities = np.hstack([classes[:, :-1], classes[:, -1:] * types / types.sum(axis=1, keepdims=True)])

    def label(row: Record) -> int:
        if row["category"] != "resource":
            return names.index(answer_class(row))
        return names.index(hierarchy.most_specific(row["type"]) if hierarchy else row["type"][0])

    labels = np.array(list(map(label, rows)))
    issues = find_label_issues(labels, probabilities, return_indices_ranked_by="self_confidence", n_jobs=1)
    methods = ("self_confidence", "normalized_margin")
    return [issues, *(get_label_quality_scores(labels, probabilities, method=each).argsort() for each in methods)]


def errors(arguments: argparse.Namespace) -> None:
    table = []
    for name in arguments.sources:
        for seed in arguments.seeds:
            folder = out_of_fold(name, seed, arguments)
            rows, logits = read_json(folder / "rows.json"), np.load(folder / "logits.npy")
            decoder, planted = Manifest.load(folder).decoder, np.array([row["planted"] for row in rows])
            scores = error_scores(logits, rows, decoder)
            orders = [np.argsort(-scores, kind="stable"), *cleanlab_orders(logits, rows, decoder)]
            found = [int(planted[order[:READ]].sum()) for order in orders]
            flagged = f"{planted[scores >= DISPUTED].sum()} of {(scores >= DISPUTED).sum()}"
            table.append([name, seed, *found, flagged, round(read_json(folder / "seconds.json"))])
    peers = ["cleanlab: issues", "self-confidence", "margin"]
    print_table(["questions", "seed", "review", *peers, "planted among those to check", "CPU seconds"], table)


def active(arguments: argparse.Namespace) -> None:
    table = []
    for name in arguments.sources:
        scores = [arm_scores(name, seed, arguments) for seed in arguments.seeds]
        for (arm, size), each in zip(ARMS, zip(*scores, strict=True), strict=True):
            table.append([name, f"{size or ''} {arm}".strip(), fmean(each), " ".join(f"{one:.3f}" for one in each)])
    print_table(["graph", "labels", "score", "by seed"], table)


def arm_scores(name: str, seed: int, arguments: argparse.Namespace) -> list[float]:
    """Continue the graph's one no-label model on each arm's labels. The seed draws the pool and the random rows."""
    source, base = SOURCES[name], arguments.output_dir / f"no-labels-{name}"
    flags, graph = source_flags(source, arguments.data, graph=True)
    flags = ["--recipe", "fast", *flags, "--graph", *graph, "--output_dir", str(base)]
    if not base.exists():
        run_training(parse_arguments(flags))
    kept = arguments.output_dir / f"active-{name}-{seed}.json"
    if not kept.exists():
        task, predictor = load_task(parse_arguments(flags).settings), Predictor.from_pretrained(base)
        task = replace(task, labels=predictor.decoder.labels)
        run, hierarchy = parse_arguments([*flags, "--seed", str(seed)]), task.labels.hierarchy
        test = questions(source, arguments.data, "test", seed)[1]
        test = [row for row in test if row["question"]]
        test = hierarchy.normalised(Random(0).sample(test, min(len(test), SCORED)))
        pool = hierarchy.normalised(training_rows(source, arguments.data, seed)[:POOL])
        order = labelling_order([row["question"] for row in pool], predictor)
        scores = []
        for arm, size in ARMS:
            chosen = [pool[row] for row, _ in order[:size]] if arm == "suggested" else pool[:size]
            member, work = Trained(base, read_json(base / RUN_FILE)), kept.with_suffix(f".{arm}-{size}")
            if chosen:
                with quiet_transformers():
                    splits = replace(task.splits, validation=chosen * REPEATS)
                    member = refit(member, run, replace(task, splits=splits), work)
            model = load_member(member.folder, task.labels, max_length=member.max_length, hardware=Hardware())
            scores.append(score(Predictor(model, predictor.decoder), test, by_ndcg=bool(source.hierarchy)))
            shutil.rmtree(work, ignore_errors=True)
        write_json(kept, scores)
    return read_json(kept)


def score(predictor: Predictor, gold: Sequence[Record], *, by_ndcg: bool) -> float:
    predictions = predictor.predict(row["question"] for row in gold)
    if by_ndcg:
        scores = score_predictions(predictor.decoder, gold, predictions)
        return fmean(each["ndcg@10"] for each in scores if "ndcg@10" in each)
    return fmean(each.best == row["type"][0] for each, row in zip(predictions, gold, strict=True))


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("measure", choices=["errors", "active"])
    parser.add_argument("sources", nargs="+", choices=SOURCES)
    parser.add_argument("--seeds", nargs="+", type=int, default=[1, 2, 3])
    parser.add_argument("--graph", action="store_true", help="review the planted errors with the source's graph")
    parser.add_argument("--output_dir", type=Path, default=Path("runs/review"))
    arguments = parser.parse_args()
    (errors if arguments.measure == "errors" else active)(arguments)


if __name__ == "__main__":
    main()
