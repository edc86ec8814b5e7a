"""Generate labelled questions, with their queries, from your graph."""

import argparse
import logging
from collections import Counter

from answertype.cli.options import positive
from answertype.errors import needs_extra
from answertype.questions.record import QUERY_COLUMN, answer_class
from answertype.storage.files import refuse_overwriting
from answertype.storage.formats.rows import check_output, write_records

logger = logging.getLogger(__name__)


def run(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="answertype generate", description=__doc__)
    parser.add_argument("--graph", nargs="+", required=True, metavar="GRAPH", help="RDF files, or an endpoint's URL")
    parser.add_argument("--output", required=True, metavar="FILE", help="the questions, or - for JSON Lines")
    parser.add_argument("--samples", type=positive, metavar="N", help="default: by the size of the graph's schema")
    parser.add_argument("--seed", type=int, default=42, metavar="N", help="default: 42")
    parser.add_argument("--hierarchy", metavar="FILE", help="the types to label with (default: the graph's classes)")
    parser.add_argument("--frames", nargs="+", default=(), metavar="FILE", help="more question frames")
    arguments = parser.parse_args(argv)
    check_output(arguments.output)
    refuse_overwriting(arguments.output, arguments.hierarchy, *arguments.graph, *arguments.frames)
    with needs_extra("augment"):
        from answertype.generation.generator import generate_from_graph
        from answertype.graph.access import open_graph
        from answertype.graph.schema import read_schema
        from answertype.ontology.hierarchy import Hierarchy

    hierarchy = Hierarchy.from_file(arguments.hierarchy) if arguments.hierarchy else None
    with open_graph(arguments.graph) as graph:
        schema = read_schema(graph, hierarchy)
        rows = generate_from_graph(
            graph, schema, samples=arguments.samples, seed=arguments.seed, frames=arguments.frames
        )
    write_records(rows, arguments.output)
    counts = ", ".join(f"{count:,} {name}" for name, count in Counter(map(answer_class, rows)).most_common())
    logger.info(
        "Answer types: %s. %s questions have a query", counts, f"{sum(bool(row[QUERY_COLUMN]) for row in rows):,}"
    )
    if len(rows) < (arguments.samples or 0):
        logger.warning("The graph gives only %s different questions", f"{len(rows):,}")
