"""Score a trained model on perturbed copies of a SMART test split, and on questions from outside SMART."""

from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from more_itertools import map_reduce

from answertype import Predictor
from answertype.cli.display import print_table
from answertype.metrics.scoring import RANKING_SCORE
from answertype.questions.casual import imperative, lower_case, typo, unmarked
from answertype.questions.reading import read_records
from answertype.questions.record import Record
from answertype.training.results.validation import score_predictions
from benchmarks.harness import benchmark_parser, smart_test
from benchmarks.intervals import with_interval

PERTURBATIONS: dict[str, Callable[[str, Random], str]] = {
    "lower case, no question mark": lambda question, generator: lower_case(unmarked(question, generator), generator),
    "one typo": typo,
    "imperative": imperative,
}


def perturbed(predictor: Predictor, test: list[Record]) -> Iterator[list[str]]:
    name = RANKING_SCORE[predictor.decoder.metric]

    def scores(questions: list[str]) -> list[float]:
        each = score_predictions(predictor.decoder, test, predictor.predict(questions))
        return [row[name] for row in each if name in row]

    clean = scores([row["question"] for row in test])
    yield ["clean", with_interval(clean), ""]
    for label, perturb in PERTURBATIONS.items():
        generator = Random(0)
        changed = scores([perturb(row["question"], generator) for row in test])
        yield [label, with_interval(changed), with_interval([a - b for a, b in zip(changed, clean, strict=True)])]


def outside(predictor: Predictor, path: Path, *, translations: bool) -> Iterator[list[object]]:
    wordings = [
        (language, question, row["category"])
        for row in read_records(path)
        for language, question in ({"en": row["question"]} | (row["translations"] if translations else {})).items()
        if question
    ]
    for language, rows in map_reduce(wordings, lambda row: row[0]).items():
        _, questions, gold = zip(*rows, strict=True)
        right = [ours.category == category for ours, category in zip(predictor.predict(questions), gold, strict=True)]
        yield [f"{path.stem}, {language}", len(rows), with_interval(right), gold.count("resource") / len(gold)]


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("model")
    parser.add_argument("--perturb", choices=["dbpedia", "wikidata"], help="the test split to perturb")
    parser.add_argument("--sample", type=int, help="perturb a random sample of this size")
    parser.add_argument("--translations", action="store_true", help="score the other languages too")
    arguments = parser.parse_args()
    predictor = Predictor.from_pretrained(arguments.model)
    files = sorted((arguments.data / "other-questions").glob("*.jsonl"))
    rows = [row for path in files for row in outside(predictor, path, translations=arguments.translations)]
    print_table(["questions", "number", "category accuracy", 'always "resource"'], rows)
    if arguments.perturb:
        test = smart_test(arguments.data / "smart2020" / arguments.perturb)
        test = Random(0).sample(test, arguments.sample) if arguments.sample else test
        print_table(["test split", RANKING_SCORE[predictor.decoder.metric], "change"], perturbed(predictor, test))


if __name__ == "__main__":
    main()
