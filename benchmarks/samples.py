"""Print random variants beside their sources, to be read one by one. Only the seed decides which."""

import random
from pathlib import Path

from answertype import Augmenter
from answertype.augment.oversampling import oversample
from answertype.augment.pairs import PairFiles
from answertype.cli.display import print_diff
from answertype.questions.reading import read_records
from answertype.settings import WORD_OPERATIONS, AnalysisSettings, AugmentSettings
from benchmarks.harness import benchmark_parser

DEFAULTS = {
    "lower_case": "graphs/wikidata/validation.jsonl",
    "qald10": "other-questions/qald10.jsonl",
    "pole": "graphs/pole/test.jsonl",
}


def print_default_variants(path: Path, generator: random.Random, *, lower: bool) -> None:
    """Print up to 200 variants by the default operations, of a file's questions and queries alone."""
    records = list(read_records(path, labels="verbatim"))
    questions = [row["question"].lower() if lower else row["question"] for row in records]
    queries = [row.get("sparql") for row in records]
    augment = Augmenter(query_column="sparql" if any(queries) else None, variants=25)
    made = augment({"question": questions, "source": questions, "sparql": queries})
    rows = list(zip(made["operation"], made["source"], made["question"], strict=True))
    for number, (operation, source, text) in enumerate(generator.sample(rows, min(200, len(rows))), 1):
        print_diff(f"{number} {operation} ", source, text)
    for operation in sorted(set(made["operation"])):
        edited = {source for name, source, _ in rows if name == operation}
        print(f"{operation}: {len(edited):,} of {len(set(questions)):,} questions")


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("what", choices=["oversampling", "pairs", *DEFAULTS])
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    data, generator = arguments.data, random.Random(arguments.seed)
    if arguments.what in DEFAULTS:
        print_default_variants(data / DEFAULTS[arguments.what], generator, lower=arguments.what == "lower_case")
        return
    if arguments.what == "oversampling":
        records = list(read_records(data / "smart2020/wikidata/train.json"))
        analysis = AnalysisSettings(entities=str(data / "wikidata/entities.jsonl"))
        made = oversample(records, analysis, AugmentSettings(), seed=42, source=None)
        rows = [(row, text) for row, variants in zip(records, made.variants, strict=True) for text, _ in variants]
        for number, (row, text) in enumerate(generator.sample(rows, 200), 1):
            print_diff(f"{number} ({row['type'][0]}) ", row["question"], text)
        return
    pairs = list(PairFiles(data / "nspm/lcquad1-test/data.en", data / "nspm/lcquad1-test/data.sparql"))
    batch = {"question": [text for text, _ in pairs], "sparql": [query for _, query in pairs]}
    for operation in WORD_OPERATIONS:
        edited = Augmenter(operation, query_column="sparql")(batch | {"source": batch["question"]})
        for number, (source, text) in enumerate(
            generator.sample(list(zip(edited["source"], edited["question"], strict=True)), 100), 1
        ):
            print_diff(f"{operation} {number} ", source, text)


if __name__ == "__main__":
    main()
