"""Speed and quality of DBpedia models, beside `transformers.pipeline`, SetFit and model2vec. Run it on idle cores."""

import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

from answertype import Predictor
from answertype.cli.display import print_table
from answertype.inference.folder import SCORES_FILE
from answertype.storage.files import read_json
from benchmarks.harness import ANSWERTYPE, ROOT, benchmark_parser, measure, smart_test, unseen_questions

SECONDS = 5
STARTS = 5  # A start takes under a second, so the median of several counts.
BATCH_SIZE = 32
PUBLISHED = 0.802
BERT = "google-bert/bert-base-cased"
MINILM = "sentence-transformers/all-MiniLM-L6-v2"

Predict = Callable[[list[str]], object]


class Result(NamedTuple):
    """One model's figures."""

    name: str
    ours: bool
    ndcg: float
    rate: float
    latency: float


def seconds(predict: Predict, questions: list[str]) -> float:
    start = time.perf_counter()
    predict(questions)
    return time.perf_counter() - start


def speeds(predict: Predict, questions: list[str]) -> tuple[float, float]:
    """Return questions a second over about `SECONDS`, and the median latency of one question in milliseconds."""
    predict(questions[-1:])
    size = min(len(questions), round(SECONDS * BATCH_SIZE / seconds(predict, questions[-BATCH_SIZE:])))
    throughput = size / seconds(predict, questions[:size])
    return throughput, 1000 * median(seconds(predict, [question]) for question in questions[:40])


def baseline(name: str, model: str, questions: list[str]) -> Result:
    """Time `transformers.pipeline`. It is not scored, so the model's classification head may be untrained."""
    import transformers

    pipeline = transformers.pipeline("text-classification", model, batch_size=BATCH_SIZE, truncation=True)
    return Result(f"transformers.pipeline, {name}", False, float("nan"), *speeds(pipeline, questions))


def compare(models: list[Path], data: Path, questions: list[str], *, with_peers: bool) -> list[Result]:
    from answertype.metrics.report import build_report
    from answertype.training.arguments import Settings
    from answertype.training.data.task import load_task

    dataset = data / "smart2020" / "dbpedia"
    task, test = load_task(Settings(dataset=str(dataset))), smart_test(dataset)
    results = []
    if with_peers:
        from benchmarks.peer_classifiers import load_peers, scores

        for name, peer in load_peers(task, ROOT / "runs" / "peers").items():
            results.append(Result(name, False, scores(peer, task, test)["ndcg@10"], *speeds(peer, questions)))
    for model in models:
        predictor = Predictor.from_pretrained(model)
        if (model / SCORES_FILE).is_file():
            quality = read_json(model / SCORES_FILE)["test"]
        else:
            quality = build_report(list(predictor.predict_records(test)), test, task.labels.hierarchy).overall
        name = model.name.replace("-dbpedia", "").replace("-onnx", ", exported").replace("ngrams", "TF-IDF (ngrams)")
        results.append(Result(name, True, quality["ndcg@10"], *speeds(predictor.predict, questions)))
    return results


def plot(models: list[Result], pipeline: Result, path: Path) -> None:
    from matplotlib.figure import Figure

    axes = Figure(figsize=(8, 4.5), layout="constrained").subplots()
    for ours, label in {True: "answertype", False: "peers, with our decoding"}.items():
        group = [each for each in models if each.ours == ours]
        axes.scatter([each.rate for each in group], [each.ndcg for each in group], label=label)
    for number, each in enumerate(sorted(models, key=lambda each: -each.ndcg)):
        offset = (0, -14 if number % 2 else 7)  # Models of like quality lie close together.
        axes.annotate(each.name, (each.rate, each.ndcg), offset, textcoords="offset points", ha="center", size=9)
    axes.axhline(PUBLISHED, color="grey", linestyle="--", label="best published")
    axes.axvline(pipeline.rate, color="grey", linestyle=":", label=pipeline.name)
    axes.set(xscale="log", xlabel="questions a second, on two cores", ylabel="NDCG@10, SMART 2020 DBpedia")
    axes.margins(0.1)
    axes.legend(loc="lower left")
    axes.figure.savefig(path, dpi=110)


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("models", nargs="+", type=Path)
    parser.add_argument("--no_peers", action="store_true", help="skip SetFit and model2vec, which are slow to train")
    parser.add_argument("--plot", type=Path, help="an image file to write")
    arguments = parser.parse_args()
    # A child's peak memory starts from its parent's, so these come before anything large is loaded here.
    starts = []
    for model in arguments.models:
        costs = [measure(*ANSWERTYPE, "predict", model, "Who wrote Dune?", quiet=True) for _ in range(STARTS)]
        cost = sorted(costs, key=lambda each: each.seconds)[STARTS // 2]
        megabytes = sum(path.stat().st_size for path in model.rglob("*")) / 1e6
        starts.append([model.name, cost.seconds, round(1000 * cost.gigabytes), megabytes])
    print_table(["", "cold start, s", "MB", "MB on disk"], starts)

    questions = unseen_questions(arguments.data)
    bert, minilm = baseline("BERT-base", BERT, questions), baseline("all-MiniLM-L6-v2", MINILM, questions)
    results = compare(arguments.models, arguments.data, questions, with_peers=not arguments.no_peers)
    rows = [bert, minilm, *results]
    print_table(
        ["", "NDCG@10", "questions/s", "times BERT-base", "times MiniLM"],
        ([row.name, row.ndcg, row.rate, row.rate / bert.rate, row.rate / minilm.rate] for row in rows),
    )
    print_table(
        ["", "ms for one question", "times BERT-base", "times MiniLM"],
        ([row.name, row.latency, bert.latency / row.latency, minilm.latency / row.latency] for row in rows),
    )
    if arguments.plot:
        plot(results, bert, arguments.plot)


if __name__ == "__main__":
    main()
