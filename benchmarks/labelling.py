"""Label the questions of four graphs with their labels removed, and compare with the labels that they came with."""

from pathlib import Path
from random import Random

from answertype.cli.display import print_table, with_progress
from answertype.cli.options import positive
from answertype.graph.access import open_graph
from answertype.graph.labelling import Summary, label_rows
from answertype.graph.schema import read_schema
from answertype.questions.reading import read_records
from answertype.questions.record import Record
from benchmarks.harness import benchmark_parser

GRAPHS = ("pole", "geo", "geo-noisy", "acme")
SOURCES = ("results", "answers", "query")


def read_questions(folder: Path, split: str, samples: int | None) -> list[Record]:
    """Read a split, or all pairs of a graph that has no splits."""
    path = folder / "pairs.jsonl"
    rows = list(read_records(path if path.exists() else folder / f"{split}.jsonl"))
    return Random(0).sample(rows, samples) if samples and samples < len(rows) else rows


def score(folder: Path, gold: list[Record]) -> list[object]:
    """Count the rows by source. Agreement is on the first type, and an unlabelled row disagrees."""
    stripped = ({name: value for name, value in row.items() if name not in ("category", "type")} for row in gold)
    summary = Summary()
    with open_graph(sorted(folder.glob("graph.*"))) as graph:
        schema = read_schema(graph)
        labelled = list(with_progress(summary.count(label_rows(stripped, graph, schema)), "rows"))
    agreed = [
        row["type"][:1] == [schema.class_of(given["type"][0]) if given["category"] == "resource" else given["type"][0]]
        for row, given in zip(labelled, gold, strict=True)
        if "type" in given
    ]
    agreement = sum(agreed) / len(agreed) if agreed else ""
    return [folder.name, len(gold), *(summary.sources[name] for name in SOURCES), summary.reasons.total(), agreement]


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("--split", choices=("train", "test"), default="test")
    parser.add_argument("--graphs", nargs="+", choices=GRAPHS, default=GRAPHS)
    parser.add_argument("--samples", type=positive, metavar="N", help="label only N rows of each graph")
    arguments = parser.parse_args()
    folders = [arguments.data / "graphs" / name for name in arguments.graphs]
    scores = [score(folder, read_questions(folder, arguments.split, arguments.samples)) for folder in folders]
    print_table(["graph", "rows", *(f"by {name}" for name in SOURCES), "explained", "agreement"], scores)


if __name__ == "__main__":
    main()
