"""Train the README's recommended model from the data in --data, and score it on everyday questions.

A finished model in --output_dir is only scored. Further flags go to `answertype everyday`.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

from answertype import Prediction, Predictor
from answertype.cli import main as answertype
from answertype.cli.display import print_table
from answertype.inference.folder import MANIFEST
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.columns import Columns
from answertype.questions.reading import read_records
from answertype.questions.record import Record, answer_class
from benchmarks.from_graph import SOURCES
from benchmarks.harness import benchmark_parser
from benchmarks.intervals import with_interval

QUESTIONS = Path(__file__).with_name("everyday_questions")
SURE, UNSURE = 0.8, 0.5

Figures = Iterator[tuple[str, Sequence[bool]]]


def source_flags(knowledge_base: str, data: Path) -> list[str]:
    if knowledge_base == "dbpedia":
        graph = [data / path for path in SOURCES["dbpedia"].graph]
    else:
        graph = [data / "graphs/wikidata/graph.nt.gz", "--simple_questions", data / "graphs/wikidata"]
    return list(map(str, ["--smart", data / "smart2020" / knowledge_base, "--graph", *graph]))


def predicted(predictor: Predictor, path: Path, **options: Columns) -> list[tuple[Record, Prediction]]:
    rows = list(read_records(path, **options))
    return list(zip(rows, predictor.predict(row["question"] for row in rows), strict=True))


def is_right(row: Record, prediction: Prediction, hierarchy: Hierarchy) -> bool:
    """Accept the label, or an ancestor of it below the top classes."""
    (label,) = row["type"]
    accepted = (label, *hierarchy.path(label)[:-1]) if row["category"] == "resource" else (label,)
    return prediction.category == row["category"] and prediction.best in accepted


def with_confidence(name: str, results: Sequence[tuple[bool, float]]) -> Figures:
    yield name, [right for right, _ in results]
    yield f"  with a best_score over {SURE}", [score > SURE for _, score in results]
    yield "  right, of those", [right for right, score in results if score > SURE]


def figures(predictor: Predictor, data: Path, split: str) -> Figures:
    everyday = predicted(predictor, QUESTIONS / f"{split}.csv")
    if hierarchy := predictor.decoder.labels.hierarchy:
        results = [(is_right(row, ours, hierarchy), ours.best_score) for row, ours in everyday]
        yield from with_confidence("everyday: best is right", results)
    else:
        simple = predicted(predictor, data / "graphs" / "wikidata" / f"{split}.jsonl")
        results = [(ours.best_qid in row["answer_classes"], ours.best_score) for row, ours in simple]
        yield from with_confidence("SimpleQuestions: best_qid is an answer class", results)
    classes = [
        answer_class(row) == answer_class({"category": ours.category, "type": ours.type}) for row, ours in everyday
    ]
    yield "everyday: the category, and a literal's type", classes
    texts = predicted(predictor, QUESTIONS / "no_question.csv", columns=Columns(question_column="text"))
    yield (
        f"no question: best_score under {UNSURE}",
        [ours.best_score < UNSURE for row, ours in texts if row["split"] == split],
    )
    for path in sorted((data / "other-questions").glob("*.jsonl")) if split == "test" else ():
        yield (
            f"{path.stem}: the category",
            [row["category"] == ours.category for row, ours in predicted(predictor, path)],
        )


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("knowledge_base", choices=["dbpedia", "wikidata"])
    parser.add_argument("--output_dir", type=Path, required=True)
    parser.add_argument("--split", choices=["validation", "test"], default="test", help="choose on validation")
    arguments, flags = parser.parse_known_args()
    name, folder = arguments.knowledge_base, arguments.output_dir
    command = ["everyday", name, *source_flags(name, arguments.data), "--output_dir", str(folder), *flags]
    if (flags or not (folder / MANIFEST).is_file()) and (status := answertype(command)):
        raise SystemExit(status)
    rows = figures(Predictor.from_pretrained(folder), arguments.data, arguments.split)
    print_table(
        [arguments.split, "questions", "share"],
        ([label, len(each), with_interval(each) if each else ""] for label, each in rows),
    )


if __name__ == "__main__":
    main()
