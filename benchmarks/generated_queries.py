"""Run the queries of generated questions, and compare the type of their results with the generated label."""

from collections import Counter
from pathlib import Path

from answertype.cli.display import print_table, with_progress
from answertype.cli.options import positive
from answertype.generation.generator import generate_from_graph
from answertype.graph.access import open_graph
from answertype.graph.labelling import SOURCE_COLUMN, label_rows
from answertype.graph.schema import read_schema
from answertype.questions.record import QUERY_COLUMN
from benchmarks.harness import benchmark_parser
from benchmarks.labelling import GRAPHS

OUTCOMES = ("labelled type", "another type", "no result")


def score(folder: Path, samples: int) -> list[object]:
    """A result has the labelled type if it has that class or a subclass."""
    with open_graph(sorted(folder.glob("graph.*"))) as graph:
        schema = read_schema(graph)
        rows = [row for row in generate_from_graph(graph, schema, samples=samples, seed=0) if row[QUERY_COLUMN]]
        derived = label_rows(({QUERY_COLUMN: row[QUERY_COLUMN]} for row in rows), graph, schema)
        outcomes = Counter[str]()
        for row, found in zip(rows, with_progress(derived, "rows"), strict=True):
            fits = row["type"][0] in (*found["type"], *schema.hierarchy.with_ancestors(found["type"]))
            outcomes[OUTCOMES[2 if found[SOURCE_COLUMN] != "results" else not fits]] += 1
    return [folder.name, len(rows), *(outcomes[each] / len(rows) for each in OUTCOMES)]


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("--graphs", nargs="+", choices=GRAPHS, default=GRAPHS)
    parser.add_argument("--samples", type=positive, default=1000)
    arguments = parser.parse_args()
    scores = [score(arguments.data / "graphs" / name, arguments.samples) for name in arguments.graphs]
    print_table(["graph", "queries", *OUTCOMES], scores)


if __name__ == "__main__":
    main()
