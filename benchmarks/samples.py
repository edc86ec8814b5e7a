"""Print random variants beside their sources, to be read one by one. Only the seed decides which."""

import random

from answertype import Augmenter
from answertype.augment.oversampling import oversample
from answertype.augment.pairs import PairFiles
from answertype.cli.display import print_diff
from answertype.questions.reading import read_records
from answertype.settings import WORD_OPERATIONS, AnalysisSettings, AugmentSettings
from benchmarks.harness import benchmark_parser


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("what", choices=["oversampling", "pairs"])
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    data, generator = arguments.data, random.Random(arguments.seed)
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
        made = Augmenter(operation, query_column="sparql")(batch | {"source": batch["question"]})
        for number, (source, text) in enumerate(
            generator.sample(list(zip(made["source"], made["question"], strict=True)), 100), 1
        ):
            print_diff(f"{operation} {number} ", source, text)


if __name__ == "__main__":
    main()
