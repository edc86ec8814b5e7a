"""Export a model to ONNX, which runs faster and without torch."""

import argparse
from itertools import islice
from pathlib import Path

from answertype.cli.options import add_settings, positive
from answertype.errors import InputError, needs_extra
from answertype.questions.columns import Columns
from answertype.questions.location import STARTER_FOLDER
from answertype.questions.reading import read_records
from answertype.questions.record import is_blank

QUESTIONS_CHECKED = 1000


def run(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="answertype export", description=__doc__)
    parser.add_argument("model", metavar="MODEL", help="a model folder or a Hub id")
    parser.add_argument("output", metavar="OUT", type=Path, help="a new folder")
    parser.add_argument("--precision", choices=["int8", "fp32"], help="default: int8 if it agrees with the model")
    parser.add_argument("--questions", metavar="FILE", help="questions for that check (default: the starter set)")
    parser.add_argument("--threads", type=positive, metavar="N", help="CPU threads (default: all cores)")
    add_settings(parser, Columns)
    arguments = parser.parse_args(argv)
    columns = Columns(question_column=arguments.question_column)
    records = read_records(arguments.questions or STARTER_FOLDER / "train.csv", labels="unchecked", columns=columns)
    questions = list(islice((row["question"] for row in records if not is_blank(row["question"])), QUESTIONS_CHECKED))
    if not questions:
        raise InputError(f"{arguments.questions}: there is no question to check the export with")

    with needs_extra("train"):
        from answertype.exporting.export import export

    precisions = [arguments.precision] if arguments.precision else ["int8", "fp32"]
    precision, agreement = export(arguments.model, arguments.output, questions, precisions, threads=arguments.threads)
    megabytes = sum(path.stat().st_size for path in arguments.output.rglob("*")) / 1e6
    print(f"{arguments.output}: {precision}, {megabytes:.1f} MB; {agreement}")
