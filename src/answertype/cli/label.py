"""Label questions from their SPARQL queries or answers, with your graph."""

import argparse
import logging
import sys
from contextlib import redirect_stdout
from itertools import chain, islice
from typing import TYPE_CHECKING

from answertype.cli.display import print_table, with_progress
from answertype.cli.options import add_graph_arguments, add_settings, load_graph
from answertype.errors import InputError, needs_extra
from answertype.questions.columns import Columns
from answertype.questions.reading import read_records
from answertype.questions.record import QUERY_COLUMN
from answertype.settings import read_settings
from answertype.storage.files import refuse_overwriting
from answertype.storage.formats.rows import check_output, write_records

if TYPE_CHECKING:
    from answertype.graph.labelling import Summary

logger = logging.getLogger(__name__)

_ROWS_CHECKED = 1000
_SOURCES = {
    "given": "labelled already",
    "results": "labelled by the query's results",
    "answers": "labelled by the answers",
    "query": "labelled by the query's text and the schema",
}


def run(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="answertype label", description=__doc__)
    parser.add_argument(
        "questions", nargs="?", metavar="QUESTIONS", help="a file with a column sparql or answers, or -"
    )
    add_graph_arguments(parser, required=True)
    parser.add_argument("--output", required=True, metavar="FILE", help="the labelled rows, or - for JSON Lines")
    add_settings(parser, Columns)
    arguments = parser.parse_args(argv)
    if not arguments.questions and len(arguments.graph) < 2:
        parser.error("name the file of QUESTIONS")
    arguments.questions = arguments.questions or arguments.graph.pop()  # `--graph` takes all the paths that follow it.
    check_output(arguments.output)
    refuse_overwriting(arguments.output, arguments.questions, arguments.hierarchy, *arguments.graph)
    with needs_extra("augment"):
        from answertype.graph.labelling import ANSWERS_COLUMN, Summary, answers_column, label_rows

    rows = read_records(
        arguments.questions, labels="unchecked", answers=True, columns=read_settings(arguments, Columns)
    )
    head = list(islice(rows, _ROWS_CHECKED))  # A fault in the questions shows before the graph loads.
    found = list(dict.fromkeys(chain.from_iterable(head)))
    if not head:
        raise InputError(f"{arguments.questions}: there is no question in it")
    if len(head) < _ROWS_CHECKED and QUERY_COLUMN not in found and not answers_column(found):
        raise InputError(
            f'{arguments.questions}: there is no "{QUERY_COLUMN}" or "{ANSWERS_COLUMN}" column '
            f"(found: {', '.join(found)}); to read queries from another column, pass --sparql_column NAME"
        )
    summary = Summary()
    with load_graph(arguments) as (graph, schema):
        labelled = label_rows(chain(head, rows), graph, schema)
        write_records(with_progress(summary.count(labelled), "rows"), arguments.output)
    _report(summary)


def _report(summary: "Summary") -> None:
    counts = [[_SOURCES[source], number] for source, number in summary.sources.most_common()]
    counts += [[f"not labelled: {reason}", number] for reason, number in summary.reasons.most_common()]
    with redirect_stdout(sys.stderr):
        print_table(["", "rows"], counts)
    labelled, unlabelled = summary.sources.total(), summary.reasons.total()
    advice = "; the others have their reason in label_error" if unlabelled else ""
    if summary.types:
        logger.info("Types: %s", summary.describe_types())
    logger.info("%s of %s rows have labels%s", f"{labelled:,}", f"{labelled + unlabelled:,}", advice)
