"""Time every feature through each of its interfaces: on 10 rows, on a large input, and on ten times that.

The questions are those of SMART 2021's Wikidata training file, made distinct by a number once they run out. Features
that need a graph get `pole` and its pairs. Every cell has an empty cache and one core, and each core works on its own
cell. Finished cells are kept.
"""

import json
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from queue import SimpleQueue
from random import Random
from tempfile import TemporaryDirectory

from more_itertools import chunked

import answertype
from answertype.cli.display import print_table
from answertype.questions.reading import read_records
from answertype.storage.files import read_json, staged, write_json
from answertype.storage.formats.rows import write_records
from benchmarks.harness import ANSWERTYPE, ROOT, benchmark_parser, measure, serving

SMALL = 10
CLASSES = ("Person", "Writer", "City", "Country", "River", "Company", "Film", "Book", "Band", "Award")
CANDIDATES = [{"type": [f"dbo:{name}"]} for name in CLASSES]

# Each feature's large size. The slowest come first, so that the cores end together.
COMMANDS = {
    "review": (200, "review {data}/pole.jsonl --output {out}/a.xlsx"),
    "train --graph": (1000, "train --recipe fast --graph {graph} --samples {size} --output_dir {out}/m"),
    "train": (
        3000,
        "train --recipe tiny --teacher= --num_train_epochs 1 --eval_strategy no --dataset {data}/questions.csv "
        "--output_dir {out}/m",
    ),
    "augment --graph": (30, "augment {data}/pole.jsonl --graph {graph} --output {out}/a.jsonl"),
    "label": (200, "label {data}/unlabelled.jsonl --graph {graph} --output {out}/a.jsonl"),
    "generate": (2000, "generate --graph {graph} --samples {size} --output {out}/a.jsonl"),
    "augment": (3000, "augment {data}/questions.csv --output {out}/a.csv"),
    "analyze": (3000, "analyze --input {data}/questions.csv --output {out}/a.jsonl"),
    "augment --sparql": (3000, "augment {data}/data.en --sparql {data}/data.sparql --output {out}/pairs"),
    "predict CSV": (10_000, "predict {model} --input {data}/questions.csv --output {out}/a.csv"),
    "predict Excel": (10_000, "predict {model} --input {data}/questions.xlsx --output {out}/a.xlsx"),
    "evaluate": (
        10_000,
        "evaluate --gold {data}/questions.csv --predictions {data}/predictions.jsonl --report {out}/a.html",
    ),
}


def augmenter(model: str, rows: list[dict]) -> Callable[[], object]:
    from datasets import Dataset

    augment, dataset = answertype.Augmenter("synonym", "dropout"), Dataset.from_list(rows)
    augment({"question": ["Who founded the company?"]})
    return lambda: dataset.map(augment, batched=True)


def predictor(model: str, rows: list[dict]) -> Callable[[], object]:
    loaded = answertype.Predictor.from_pretrained(model)
    return lambda: loaded.predict(row["question"] for row in rows)


def metric(model: str, rows: list[dict]) -> Callable[[], object]:
    import evaluate

    loaded = evaluate.load(answertype.metrics.path("mrr"))
    return lambda: loaded.compute(predictions=rows[::-1], references=rows)


def reranker(model: str, rows: list[dict]) -> Callable[[], object]:
    loaded = answertype.Reranker(answertype.Predictor.from_pretrained(model))
    return lambda: loaded.rerank_batch([row["question"] for row in rows], [CANDIDATES] * len(rows))


def post(connection: HTTPConnection, route: str, body: dict) -> list:
    """Return the one list that each route answers with."""
    connection.request("POST", route, json.dumps(body))
    response = connection.getresponse()
    assert response.status == 200
    (answers,) = json.load(response).values()
    return answers


def post_lists(route: str, connection: HTTPConnection, rows: list[dict]) -> None:
    for batch in chunked(rows, 1000):
        assert len(post(connection, route, {"questions": [row["question"] for row in batch]})) == len(batch)


def post_candidates(connection: HTTPConnection, rows: list[dict]) -> None:
    for row in rows:
        ranked = post(connection, "/rerank", {"question": row["question"], "candidates": CANDIDATES})
        assert len(ranked) == len(CANDIDATES)


CALLS = {
    "Augmenter": (3000, augmenter),
    "Reranker": (10_000, reranker),
    "Predictor": (10_000, predictor),
    "metric": (10_000, metric),
}
REQUESTS = {
    "POST predict": (10_000, partial(post_lists, "/predict")),
    "POST constraint": (3000, partial(post_lists, "/constraint")),
    "POST rerank": (1000, post_candidates),
}
FEATURES = COMMANDS | CALLS | REQUESTS


def time_in_python(name: str, model: str, data: str, result: str) -> None:
    """Time one call, once all is loaded."""

    def timed(call: Callable[[], object]) -> None:
        start = time.perf_counter()
        call()
        write_json(Path(result), time.perf_counter() - start)

    rows = list(read_records(Path(data, "questions.csv")))
    if name in CALLS:
        timed(CALLS[name][1](model, rows))
    else:
        with serving(model) as (_, port):
            timed(lambda: REQUESTS[name][1](HTTPConnection("127.0.0.1", port), rows))


def write_inputs(data: Path, size: int, folder: Path) -> None:
    from answertype.augment.pairs import PairFiles, write_pairs

    def distinct(question: str, number: int, known: int) -> str:
        return question if number < known else f"{question.rstrip('?. ')} in {1900 + number // known}?"

    source = [
        row for row in read_records(data / "smart2021" / "wikidata_train.jsonl") if row["question"] and row["type"]
    ]
    Random(0).shuffle(source)
    rows = [
        {
            "id": n,
            "question": distinct(row["question"], n, len(source)),
            "category": row["category"],
            "type": row["type"],
        }
        for n, row in zip(range(size), cycle(source))
    ]
    pairs = list(
        PairFiles(data / "nspm" / "lcquad1-train" / "data.en", data / "nspm" / "lcquad1-train" / "data.sparql")
    )
    pole = list(read_records(data / "graphs" / "pole" / "train.jsonl"))
    pole = Random(0).sample(pole, len(pole))[:size]
    with staged(folder) as draft:
        write_records(pole, draft / "pole.jsonl")
        write_records(
            ({name: row[name] for name in ("question", "sparql")} for row in pole), draft / "unlabelled.jsonl"
        )
        for name in ("questions.csv", "questions.xlsx"):
            write_records(rows, draft / name)
        guesses = zip(rows, reversed(rows), strict=True)
        write_records(
            (other | {"id": row["id"], "question": row["question"]} for row, other in guesses),
            draft / "predictions.jsonl",
        )
        many = zip(range(size), cycle(pairs))
        write_pairs(((distinct(text, n, len(pairs)), query) for n, (text, query) in many), draft / "data")


def time_cell(name: str, model: str, graph: Path, data: Path, core: int) -> list[float]:
    with TemporaryDirectory() as out:
        options = {"env": {"ANSWERTYPE_CACHE": out}, "quiet": True}
        pinned = ["taskset", "-c", core]
        if name in COMMANDS:
            values = {"model": model, "graph": graph, "data": data, "size": data.name, "out": out}
            words = [word.format(**values) for word in COMMANDS[name][1].split()]
            cost = measure(*pinned, *ANSWERTYPE, *words, **options)
            return [cost.seconds, cost.gigabytes]
        code = f"import sys, {__spec__.name} as this; this.time_in_python(*sys.argv[1:])"
        measure(*pinned, sys.executable, "-c", code, name, model, data, Path(out, "time.json"), **options)
        return [read_json(Path(out, "time.json"))]


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("model", help="an exported DBpedia model")
    parser.add_argument("--features", nargs="+", choices=FEATURES, default=FEATURES)
    parser.add_argument("--folder", type=Path, default=ROOT / "runs" / "every-feature")
    arguments = parser.parse_args()
    graph, cores = arguments.data / "graphs" / "pole" / "graph.nt.gz", SimpleQueue[int]()
    for core in os.sched_getaffinity(0):
        cores.put(core)
    sizes = {name: (SMALL, FEATURES[name][0], 10 * FEATURES[name][0]) for name in arguments.features}
    folders = {size: arguments.folder / str(size) for each in sizes.values() for size in each}
    with ProcessPoolExecutor() as pool:  # A child's peak memory starts from its parent's, so this one stays small.
        for each in [
            pool.submit(write_inputs, arguments.data, *each) for each in folders.items() if not each[1].exists()
        ]:
            each.result()

    def cell(name: str, size: int) -> list[float]:
        if not (kept := folders[size] / f"time-{name}.json").exists():
            core = cores.get()
            try:
                write_json(kept, time_cell(name, arguments.model, graph, folders[size], core))
            finally:
                cores.put(core)
        return read_json(kept)

    with ThreadPoolExecutor(cores.qsize()) as pool:
        cells = {name: [pool.submit(cell, name, size) for size in each] for name, each in sizes.items()}
    rows = []
    for name, each in cells.items():
        *_, large, largest = costs = [future.result() for future in each]
        rows.append([name, sizes[name][1], *(described(*cost) for cost in costs), f"{largest[0] / large[0]:.1f}"])
    print_table(["", "N", f"{SMALL} rows", "N", "10 N", "growth in time"], rows)


def described(seconds: float, *gigabytes: float) -> str:
    return ", ".join([f"{seconds:.3g} s", *(f"{1000 * each:,.0f} MB" for each in gigabytes)])


if __name__ == "__main__":
    main()
