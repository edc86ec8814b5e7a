"""Prediction speed of models, beside `transformers.pipeline` on a BERT-base classifier. Run it on idle cores."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from answertype import Predictor
from answertype.cli.display import print_table
from benchmarks.harness import benchmark_parser, measure, unseen_questions

SECONDS = 6
BATCH_SIZE = 32

Predict = Callable[[list[str]], object]


def seconds(predict: Predict, questions: list[str]) -> float:
    start = time.perf_counter()
    predict(questions)
    return time.perf_counter() - start


def speeds(predict: Predict, questions: list[str]) -> tuple[float, float]:
    """Give questions a second, on as many as take about `SECONDS`; and the median milliseconds for one alone."""
    size = min(len(questions), round(SECONDS * BATCH_SIZE / seconds(predict, questions[-BATCH_SIZE:])))
    throughput = size / seconds(predict, questions[:size])
    return throughput, 1000 * median(seconds(predict, [question]) for question in questions[:60])


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("models", nargs="+", type=Path)
    parser.add_argument("--bert", default="runs/base-dbpedia", help="the BERT-base classifier for the pipeline")
    arguments = parser.parse_args()
    questions = unseen_questions(arguments.data)
    # A child's peak memory starts from its parent's, so these come before anything large is loaded here.
    starts = [
        measure(sys.executable, "-m", "answertype", "predict", model, "Who wrote Dune?", quiet=True)
        for model in arguments.models
    ]

    import transformers

    pipeline = transformers.pipeline("text-classification", arguments.bert, batch_size=BATCH_SIZE, truncation=True)
    peer_rate, peer_latency = speeds(pipeline, questions)
    rows = [["transformers.pipeline, BERT-base", peer_rate, 1.0, peer_latency, 1.0, "", "", ""]]
    for model, start in zip(arguments.models, starts, strict=True):
        rate, latency = speeds(Predictor.from_pretrained(model).predict, questions)
        megabytes = sum(path.stat().st_size for path in model.rglob("*")) / 1e6
        ratios = [rate, rate / peer_rate, latency, peer_latency / latency]
        rows.append([model.name, *ratios, start.seconds, round(1000 * start.gigabytes), megabytes])
    print_table(["", "questions/s", "ratio", "ms for one", "ratio", "cold start, s", "MB", "MB on disk"], rows)


if __name__ == "__main__":
    main()
