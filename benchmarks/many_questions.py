"""`answertype predict` on ever longer files: memory should stay flat, and every row come back in its place."""

from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from answertype.cli.display import print_table
from answertype.questions.reading import read_records
from answertype.storage.formats.rows import write_records
from benchmarks.harness import ANSWERTYPE, benchmark_parser, measure, unseen_questions


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("model")
    parser.add_argument("--sizes", nargs="+", type=int, default=[10_000, 1_000_000])
    arguments = parser.parse_args()
    questions, rows = unseen_questions(arguments.data), []
    for size in arguments.sizes:
        with TemporaryDirectory() as scratch:
            asked, answered = Path(scratch, "questions.json"), Path(scratch, "predictions.jsonl")
            write_records(({"id": n, "question": text} for n, text in zip(range(size), cycle(questions))), asked)
            cost = measure(*ANSWERTYPE, "predict", arguments.model, "--input", asked, "--output", answered)
            pairs = zip(read_records(asked), read_records(answered), strict=True)
            rows.append(
                [size, cost.seconds, round(1000 * cost.gigabytes), sum(a.items() <= b.items() for a, b in pairs)]
            )
    print_table(["questions", "seconds", "MB", "back in their place"], rows)


if __name__ == "__main__":
    main()
