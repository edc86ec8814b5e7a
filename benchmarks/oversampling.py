"""`answertype augment` on the SMART Wikidata training file: what it makes, and what that costs.

It uses the settings of `dataset_scripts/augmented_smart.py`. Run it under `taskset -c 0` for the figures on one core.
"""

import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy

from answertype.augment.oversampling import first_type, rare_types
from answertype.cli.display import print_table
from answertype.questions.reading import read_records
from answertype.questions.record import ORIGINAL, Record
from answertype.questions.splitting import question_key
from benchmarks.harness import ANSWERTYPE, Cost, benchmark_parser, measure


def augment(source: Path, table: Path, folder: Path, *flags: object) -> Cost:
    """Run the command with its output and its cache in `folder`."""
    command = [*ANSWERTYPE, "augment", source, "--entities", table, "--output", folder / "out.jsonl"]
    command += ["--speller", "offline", "--drop_modifiers", "all"]
    return measure(*command, *flags, env={"ANSWERTYPE_CACHE": str(folder)}, quiet=True)


def bare_parse_seconds(questions: list[str]) -> float:
    nlp = spacy.load("en_core_web_md")
    start = time.perf_counter()
    for _ in nlp.pipe(questions):
        pass
    return time.perf_counter() - start


def describe(sources: list[Record], rows: list[Record]) -> list[list[object]]:
    variants = [row for row in rows if row["operation"] != ORIGINAL]
    new = {question_key(row["question"]) for row in variants} - {question_key(row["question"]) for row in sources}
    return [
        ["rows before", len(sources)],
        ["rows after", len(rows)],
        ["questions with a variant", len({row["source_id"] for row in variants})],
        ["variants that repeat a row", len(variants) - len(new)],
        ["rare first types before", rare_types(Counter(map(first_type, sources)))],
        ["rare first types after", rare_types(Counter(map(first_type, rows)))],
    ]


def main() -> None:
    parser = benchmark_parser(__doc__)
    arguments = parser.parse_args()
    source, table = arguments.data / "smart2020/wikidata/train.json", arguments.data / "wikidata/entities.jsonl"
    sources = list(read_records(source))
    with TemporaryDirectory() as first, TemporaryDirectory() as second:
        one, other = Path(first), Path(second)
        cold = augment(source, table, one)
        figures: list[list[object]] = [["cold run, seconds", cold.seconds], ["cold run, GB", cold.gigabytes]]
        bare, warm = bare_parse_seconds([row["question"] for row in sources]), augment(source, table, one)
        augment(source, table, other, "--num_proc", 2)
        figures += [
            ["share of the speed of bare nlp.pipe", bare / cold.seconds],
            ["second run, times faster", cold.seconds / warm.seconds],
            [
                "same file with two workers",
                str((one / "out.jsonl").read_bytes() == (other / "out.jsonl").read_bytes()),
            ],
            *describe(sources, list(read_records(one / "out.jsonl"))),
        ]
    print_table(["measure", "value"], figures)


if __name__ == "__main__":
    main()
