"""Time every feature through each of its interfaces, on 10, 10,000 and 100,000 questions.

The questions are those of SMART 2021's Wikidata training file, made distinct by a number once they run out. Every cell
has an empty cache and one core, and each core works on its own cell. Finished cells are kept.
"""

import json
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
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

SIZES = (10, 10_000, 100_000)

# The slowest come first, so that the cores end together.
COMMANDS = {
    "augment": "augment {data}/questions.csv --output {out}/a.csv",
    "analyze": "analyze --input {data}/questions.csv --output {out}/a.jsonl",
    "augment pairs": "augment {data}/data.en --sparql {data}/data.sparql --output {out}/pairs",
    "train": "train --recipe tiny --teacher= --num_train_epochs 1 --dataset {data}/questions.csv --output_dir {out}/m "
    "--eval_strategy no",
    "predict CSV": "predict {model} --input {data}/questions.csv --output {out}/a.csv",
    "predict Excel": "predict {model} --input {data}/questions.xlsx --output {out}/a.xlsx",
    "evaluate": "evaluate --gold {data}/questions.csv --predictions {data}/predictions.jsonl --report {out}/a.html",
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
    candidates = [{"type": row["type"]} for row in rows[:10]]
    return lambda: loaded.rerank_batch([row["question"] for row in rows], [candidates] * len(rows))


CALLS = {"Augmenter": augmenter, "Reranker": reranker, "Predictor": predictor, "metric": metric}


def post(port: int, rows: list[dict]) -> None:
    connection = HTTPConnection("127.0.0.1", port)
    for batch in chunked(rows, 1000):
        connection.request("POST", "/predict", json.dumps({"questions": [row["question"] for row in batch]}))
        assert len(json.load(connection.getresponse())["predictions"]) == len(batch)


def time_in_python(name: str, model: str, data: str, result: str) -> None:
    """Time one call, once all is loaded."""

    def timed(call: Callable[[], object]) -> None:
        start = time.perf_counter()
        call()
        write_json(Path(result), time.perf_counter() - start)

    rows = list(read_records(Path(data, "questions.csv")))
    if name in CALLS:
        timed(CALLS[name](model, rows))
    else:
        with serving(model) as (_, port):
            timed(lambda: post(port, rows))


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
    with staged(folder) as draft:
        for name in ("questions.csv", "questions.xlsx"):
            write_records(rows, draft / name)
        write_records((row | {"id": size - 1 - row["id"]} for row in rows), draft / "predictions.jsonl")
        many = zip(range(size), cycle(pairs))
        write_pairs(((distinct(text, n, len(pairs)), query) for n, (text, query) in many), draft / "data")


def time_cell(name: str, model: str, data: Path, core: int) -> list[float]:
    with TemporaryDirectory() as out:
        options = {"env": {"ANSWERTYPE_CACHE": out}, "quiet": True}
        pinned = ["taskset", "-c", core]
        if name in COMMANDS:
            words = [word.format(model=model, data=data, out=out) for word in COMMANDS[name].split()]
            cost = measure(*pinned, *ANSWERTYPE, *words, **options)
            return [cost.seconds, cost.gigabytes]
        code = f"import sys, {__spec__.name} as this; this.time_in_python(*sys.argv[1:])"
        measure(*pinned, sys.executable, "-c", code, name, model, data, Path(out, "time.json"), **options)
        return [read_json(Path(out, "time.json"))]


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("model", help="an exported Wikidata model")
    parser.add_argument("--sizes", nargs="+", type=int, default=SIZES)
    parser.add_argument("--folder", type=Path, default=ROOT / "runs" / "every-feature")
    arguments = parser.parse_args()
    names, cores = [*COMMANDS, *CALLS, "HTTP"], SimpleQueue[int]()
    for core in os.sched_getaffinity(0):
        cores.put(core)
    with ProcessPoolExecutor() as pool:  # A child's peak memory starts from its parent's, so this one stays small.
        folders = {size: arguments.folder / str(size) for size in arguments.sizes}
        for each in [
            pool.submit(write_inputs, arguments.data, *each) for each in folders.items() if not each[1].exists()
        ]:
            each.result()

    def cell(name: str, size: int) -> str:
        if not (kept := folders[size] / f"time-{name}.json").exists():
            core = cores.get()
            try:
                write_json(kept, time_cell(name, arguments.model, folders[size], core))
            finally:
                cores.put(core)
        seconds, *memory = read_json(kept)
        return ", ".join([f"{seconds:.3g} s", *(f"{1000 * each:,.0f} MB" for each in memory)])

    with ThreadPoolExecutor(cores.qsize()) as pool:
        cells = {(name, size): pool.submit(cell, name, size) for size in arguments.sizes for name in names}
    rows = ([name, *(cells[name, size].result() for size in arguments.sizes)] for name in names)
    print_table(["", *(f"{size:,}" for size in arguments.sizes)], rows)


if __name__ == "__main__":
    main()
