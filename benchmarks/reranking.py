"""How many right candidate answers a type filter keeps, and how many wrong ones it removes.

The right candidate of a resource question has its gold types. The wrong ones have those of other resource questions.
"""

from random import Random

from answertype import Predictor, Reranker
from answertype.cli.display import print_table
from answertype.questions.dataset import SPLIT_SEED, load_splits
from answertype.questions.location import locate
from benchmarks.harness import benchmark_parser

WRONG_CANDIDATES = 20
THRESHOLDS = (0.01, 0.05, 0.1, 0.2, 0.3, 0.5)


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("model")
    parser.add_argument("knowledge_base", choices=["dbpedia", "wikidata"])
    parser.add_argument("--split", choices=["validation", "test"], default="test")
    arguments = parser.parse_args()
    files = locate(str(arguments.data / "smart2020" / arguments.knowledge_base))
    tables = [*files.type_tables, arguments.data / "wikidata" / "type_parents.jsonl"] if files.type_tables else []
    reranker = Reranker(Predictor.from_pretrained(arguments.model, type_tables=tables))
    rows = [
        row for row in getattr(load_splits(files, seed=SPLIT_SEED), arguments.split) if row["category"] == "resource"
    ]

    generator, right, wrong = Random(0), [], []
    for row in rows:
        others = generator.sample([other for other in rows if other is not row], WRONG_CANDIDATES)
        for candidate in reranker.rerank(row["question"], [row, *others]):
            fit = 1 if candidate["type_score"] is None else candidate["type_score"]  # An untyped one is never dropped.
            (right if candidate["id"] == row["id"] else wrong).append((fit, set(candidate["type"]) == set(row["type"])))

    def kept(scores: list[tuple[float, bool]], threshold: float) -> float:
        return sum(fit >= threshold for fit, _ in scores) / len(scores)

    unlike = [each for each in wrong if not each[1]]
    print_table(
        ["min_type_score", "right kept", "wrong removed", "of those with other types than the right one"],
        ([str(each), kept(right, each), 1 - kept(wrong, each), 1 - kept(unlike, each)] for each in THRESHOLDS),
    )


if __name__ == "__main__":
    main()
