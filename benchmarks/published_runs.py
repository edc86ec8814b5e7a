"""Score the SMART 2020 winners' predictions with our metrics, and time that: medians of nine runs."""

from functools import partial
from statistics import median
from timeit import repeat

from answertype.cli.display import print_table
from answertype.metrics.report import build_report
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.reading import read_records
from answertype.questions.record import Record
from benchmarks.harness import ANSWERTYPE, benchmark_parser, measure

RUNS = 9


def overall(predictions: list[Record], gold: list[Record], hierarchy: Hierarchy | None) -> dict[str, float]:
    return build_report(predictions, gold, hierarchy).overall


def command_seconds(*arguments: object) -> float:
    return median(measure(*ANSWERTYPE, *arguments, quiet=True).seconds for _ in range(RUNS))


def main() -> None:
    smart = benchmark_parser(__doc__).parse_args().data / "smart2020"
    rows = []
    for run in sorted((smart / "published-runs").glob("*.json")):
        dataset = smart / run.stem.partition("-")[0]
        hierarchy = Hierarchy.from_file(dataset / "types.tsv") if dataset.name == "dbpedia" else None
        gold = list(read_records(dataset / "test.json", labels="required"))
        scoring = partial(overall, list(read_records(run, labels="predicted")), gold, hierarchy)
        scores = ", ".join(f"{name} {value:.6f}" for name, value in scoring().items())
        whole = command_seconds("evaluate", "--gold", dataset / "test.json", "--predictions", run)
        rows.append([run.stem, scores, median(repeat(scoring, "gc.enable()", number=1, repeat=RUNS)), whole])
    print_table(["run", "scores", "scoring, s", "answertype evaluate, s"], rows)
    print(f"answertype --help: {command_seconds('--help'):.2f} s")


if __name__ == "__main__":
    main()
