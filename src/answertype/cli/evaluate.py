"""Score predictions against gold labels."""

import argparse
import json
from pathlib import Path

from answertype.cli.display import print_scores, print_table
from answertype.errors import InputError
from answertype.metrics.report import Report, build_report
from answertype.metrics.scoring import choose_metric
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.layout import HIERARCHY_FILE
from answertype.questions.reading import read_records
from answertype.questions.record import Record

CONFUSIONS_SHOWN = 10


def run(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="answertype evaluate", description=__doc__)
    parser.add_argument("--gold", required=True, metavar="FILE", help="labelled questions")
    parser.add_argument("--predictions", required=True, metavar="FILE", help="matched by id, or else by question")
    parser.add_argument("--hierarchy", metavar="FILE", help=f"default: a {HIERARCHY_FILE} beside the gold file")
    parser.add_argument("--metric", choices=["ndcg", "mrr"], help="default: ndcg with a hierarchy, else mrr")
    parser.add_argument("--json", action="store_true", help="print the overall scores as one JSON object")
    arguments = parser.parse_args(argv)

    gold = _read_gold(arguments.gold)
    predictions = list(read_records(arguments.predictions, labels="predicted", questions=False))
    beside = Path(arguments.gold).with_name(HIERARCHY_FILE)
    source = arguments.hierarchy or (beside if beside.is_file() else None)
    hierarchy = Hierarchy.from_file(source) if source else None
    try:
        report = build_report(
            predictions, gold, hierarchy if choose_metric(arguments.metric, hierarchy) == "ndcg" else None
        )
    except InputError as error:
        raise InputError(f"{arguments.predictions} against {arguments.gold}: {error}") from error
    if arguments.json:
        print(json.dumps(report.overall))
    else:
        _print_report(report)


def _read_gold(path: str) -> list[Record]:
    gold = list(read_records(path, labels="required", questions=False))
    if any("category_score" in row for row in gold):
        raise InputError(f"{path}: these are predictions, which would score perfectly; give --gold the labelled file")
    return gold


def _print_report(report: Report) -> None:
    rows = {name: {"questions": report.questions[name], **scores} for name, scores in report.by_category.items()}
    print_scores("category", rows | {"all": {"questions": report.questions.total(), **report.overall}})
    if report.confusions:
        print("\nMost frequent confusions")
        confusions = report.confusions.most_common(CONFUSIONS_SHOWN)
        print_table(["gold", "predicted", "questions"], ([*pair, count] for pair, count in confusions))
