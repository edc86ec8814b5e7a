"""Measure a language model's yield of paraphrases on real questions, and write its replies out to be read."""

from dataclasses import replace
from pathlib import Path
from random import Random

from answertype.analysis.annotation import Annotator
from answertype.augment.paraphrase.paraphraser import Paraphraser, describe_yield
from answertype.augment.rewriting import spelled_types
from answertype.cli.options import add_settings, positive
from answertype.questions.reading import read_records
from answertype.questions.record import QUERY_COLUMN
from answertype.settings import AnalysisSettings, ParaphraseSettings, read_settings
from answertype.storage.formats.rows import write_records
from benchmarks.harness import benchmark_parser

SETS = {"qald10": "other-questions/qald10.jsonl", "pole": "graphs/pole/train.jsonl"}


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("--sets", nargs="+", choices=SETS, default=list(SETS))
    parser.add_argument("--samples", type=positive, default=30, help="questions from each set")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, help="a file for every reply, with the guard that dropped it")
    add_settings(parser, ParaphraseSettings)
    arguments = parser.parse_args()
    if not arguments.paraphrase_url:
        parser.error("start a server, and pass --paraphrase_url and --paraphrase_model")
    analysis, replies = AnalysisSettings(), []
    paraphraser = Paraphraser(read_settings(arguments, ParaphraseSettings), analysis.spacy_model, arguments.seed)
    for name in arguments.sets:
        rows = Random(arguments.seed).sample(list(read_records(arguments.data / SETS[name])), arguments.samples)
        annotated = Annotator.for_rewriting(analysis, pairs=True)([row["question"] for row in rows])
        questions = [
            replace(each, query=row.get(QUERY_COLUMN) or "") for each, row in zip(annotated, rows, strict=True)
        ]
        attempts = paraphraser.attempts(questions, list(map(spelled_types, rows)))
        served = sum(any(not attempt.dropped_by for attempt in each) for each in attempts)
        print(f"{name}: {served} of {len(rows)} questions got a paraphrase.")
        print(describe_yield(attempt for each in attempts for attempt in each))
        for row, each in zip(rows, attempts, strict=True):
            replies += [{"set": name, "source": row["question"], **attempt._asdict()} for attempt in each]
    if arguments.output:
        write_records(replies, arguments.output)


if __name__ == "__main__":
    main()
