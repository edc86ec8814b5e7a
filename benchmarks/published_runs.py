"""Score the SMART 2020 winners' predictions with our metrics, and time the command line's start."""

import sys

from answertype.cli.display import print_table
from answertype.metrics.report import build_report
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.reading import read_records
from benchmarks.harness import benchmark_parser, measure


def main() -> None:
    smart = benchmark_parser(__doc__).parse_args().data / "smart2020"
    rows = []
    for run in sorted((smart / "published-runs").glob("*.json")):
        dataset = smart / run.stem.partition("-")[0]
        hierarchy = Hierarchy.from_file(dataset / "types.tsv") if dataset.name == "dbpedia" else None
        gold = list(read_records(dataset / "test.json", labels="required"))
        scores = build_report(list(read_records(run, labels="predicted")), gold, hierarchy).overall
        rows.append([run.stem, ", ".join(f"{name} {value:.6f}" for name, value in scores.items())])
    print_table(["run", "scores"], rows)
    seconds = sorted(measure(sys.executable, "-m", "answertype", "--help", quiet=True).seconds for _ in range(9))
    print(f"answertype --help: {seconds[4]:.2f} s, the median of nine")


if __name__ == "__main__":
    main()
