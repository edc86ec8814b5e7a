"""Make variants with new queries for a sample of a graph's pairs, and write some of them out to be read."""

import logging
from collections import Counter
from pathlib import Path
from random import Random

from answertype.augment.queries.variants import DEFAULT_LIMIT, QUERY_SECONDS, QueryAugmenter
from answertype.cli.display import print_table
from answertype.cli.options import positive
from answertype.graph.access import open_graph
from answertype.graph.schema import read_schema
from answertype.questions.reading import read_records
from answertype.questions.record import QUERY_COLUMN, QUERY_OPERATIONS
from answertype.storage.formats.rows import write_records
from benchmarks.harness import benchmark_parser

VARIANTS_TO_READ = 200


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("--graph", default="pole", help="a folder of graphs/ whose questions have queries")
    parser.add_argument("--split", default="train", help="the file's name: train, or pairs for geo-noisy and acme")
    parser.add_argument("--samples", type=positive, default=150)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, help=f"a file for {VARIANTS_TO_READ} random variants and their sources")
    arguments = parser.parse_args()
    folder, generator = arguments.data / "graphs" / arguments.graph, Random(arguments.seed)
    rows = list(read_records(folder / f"{arguments.split}.jsonl"))
    rows = generator.sample(rows, min(arguments.samples, len(rows)))
    logging.basicConfig(format="%(message)s")
    logging.getLogger("answertype.augment").setLevel(logging.INFO)
    with open_graph(sorted(folder.glob("graph.*")), timeout=QUERY_SECONDS) as graph:
        augmenter = QueryAugmenter(graph, read_schema(graph), limit=DEFAULT_LIMIT, seed=arguments.seed)
        made = augmenter.variants((row["question"], row[QUERY_COLUMN]) for row in rows)
        yes_no = [each.sparql for variants in made for each in variants if each.label.category == "boolean"]
        answers = Counter(graph.query(sparql).boolean for sparql in yes_no)

    counts = Counter(each.operation for variants in made for each in variants)
    shares = [counts[name] / max(counts.total(), 1) for name in QUERY_OPERATIONS]
    print_table(
        ["graph", "pairs", "with a new query", "variants", *QUERY_OPERATIONS, "yes", "no"],
        [
            [
                folder.name,
                len(rows),
                sum(map(bool, made)) / len(rows),
                counts.total(),
                *shares,
                answers[True],
                answers[False],
            ]
        ],
    )
    if arguments.output:
        table = [
            {"source": row["question"], "source_sparql": row[QUERY_COLUMN], **each._asdict(), "label": each.label.types}
            for row, variants in zip(rows, made, strict=True)
            for each in variants
        ]
        chosen = generator.sample(range(len(table)), min(VARIANTS_TO_READ, len(table)))
        write_records((table[number] for number in sorted(chosen)), arguments.output)


if __name__ == "__main__":
    main()
