"""Score predictions against gold labels."""

import argparse
import gc
import json
from functools import partial
from pathlib import Path

from answertype.cli.display import print_scores, print_table
from answertype.cli.options import add_settings
from answertype.errors import InputError
from answertype.inference.prediction import is_prediction
from answertype.metrics.report import Report, build_report, check_types_are_known, check_types_are_spelled_alike
from answertype.metrics.scoring import choose_metric
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.columns import Columns
from answertype.questions.layout import HIERARCHY_FILE, find_hierarchy
from answertype.questions.reading import numbered_records, read_records
from answertype.settings import read_settings

CONFUSIONS_SHOWN = 10


def run(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="answertype evaluate", description=__doc__)
    parser.add_argument("--gold", required=True, metavar="FILE", help="labelled questions")
    parser.add_argument("--predictions", required=True, metavar="FILE", help="matched by id, or else by question")
    parser.add_argument("--hierarchy", metavar="FILE", help=f"default: one such as {HIERARCHY_FILE} beside --gold")
    parser.add_argument("--metric", choices=["ndcg", "mrr"], help="default: ndcg with a hierarchy, else mrr")
    parser.add_argument("--json", action="store_true", help="print the overall scores as one JSON object")
    parser.add_argument("--report", metavar="FILE.html", type=Path, help="write a page of confusions and errors")
    parser.add_argument("--train", metavar="FILE", help="for the report's type frequencies; default: --gold")
    add_settings(parser, Columns)
    arguments = parser.parse_args(argv)
    gc.set_threshold(100_000)  # All rows stay in memory, and frequent collections would scan them again and again.
    if arguments.report and (arguments.report.suffix.lower() not in (".html", ".htm") or arguments.report.is_dir()):
        raise InputError(f"{arguments.report}: the report must be a file whose name ends in .html")
    if arguments.train and not arguments.report:
        raise InputError("--train needs --report")

    source = arguments.hierarchy or find_hierarchy(Path(arguments.gold).parent.glob("*"))
    hierarchy = Hierarchy.from_file(source) if source else None
    classes, columns = hierarchy.names if hierarchy else (), read_settings(arguments, Columns)
    read_labelled = partial(numbered_records, labels="required", columns=columns, classes=classes)
    numbered = list(read_labelled(arguments.gold, questions=False))
    gold = [row for _, row in numbered]
    if any(map(is_prediction, gold)):
        raise InputError(f"{arguments.gold}: these are predictions; --gold needs the labelled file")
    predictions = list(read_records(arguments.predictions, labels="predicted", questions=False, classes=classes))
    if choose_metric(arguments.metric, hierarchy) == "mrr" and hierarchy:
        predictions, gold, hierarchy = hierarchy.normalised(predictions), hierarchy.normalised(gold), None
    try:
        report = build_report(predictions, gold, hierarchy)
        if hierarchy:
            check_types_are_known([each.gold for each in report.outcomes], hierarchy)
        else:
            check_types_are_spelled_alike(report)
    except InputError as error:
        raise InputError(f"{arguments.predictions} against {arguments.gold}: {error}") from error
    if arguments.report:
        from answertype.metrics.page import write_page

        train = [row for _, row in read_labelled(arguments.train)] if arguments.train else []
        train = hierarchy.normalised(train) if hierarchy else train
        rows = {(Path(arguments.gold).name, number): row.get("question") for number, row in numbered}
        title = f"{Path(arguments.predictions).name} against {Path(arguments.gold).name}"
        write_page(report, arguments.report, title=title, train=train, questions_by_row=rows)
    if arguments.json:
        print(json.dumps(report.overall))
    else:
        _print_report(report)


def _print_report(report: Report) -> None:
    print_scores("category", report.table())
    for line in report.omissions:
        print(line)
    if confusions := report.confusions.most_common(CONFUSIONS_SHOWN):
        print("\nMost frequent confusions")
        print_table(["gold", "predicted", "questions"], ([*pair, count] for pair, count in confusions))
