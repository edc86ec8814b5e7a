"""Extend a Wikidata model's class table from a graph or an endpoint."""

import argparse
import logging

from answertype.cli.options import positive
from answertype.errors import InputError, named_few
from answertype.ontology.type_table import TypeTable, checked_qid
from answertype.storage.files import refuse_overwriting

logger = logging.getLogger(__name__)


def run(argv: list[str]) -> None:
    from answertype.graph.access import open_graph
    from answertype.graph.wikidata_classes import MAX_SUBCLASSES, check_wikidata, subclass_links, subclasses
    from answertype.inference.folder import Manifest, find_model

    parser = argparse.ArgumentParser(prog="answertype classes", description=__doc__)
    parser.add_argument("model", metavar="MODEL", help="a model folder or a Hub id")
    parser.add_argument("qids", nargs="*", metavar="QID", help="classes to add (default: subclasses of the model's)")
    parser.add_argument("--graph", nargs="+", required=True, metavar="GRAPH", help="RDF files, or an endpoint's URL")
    parser.add_argument("--output", required=True, metavar="FILE", help="a .jsonl file, to pass as --type_tables")
    parser.add_argument(
        "--limit", type=positive, default=MAX_SUBCLASSES, metavar="N", help="most subclasses (default: %(default)s)"
    )
    arguments = parser.parse_args(argv)
    if not arguments.output.lower().endswith(".jsonl"):
        raise InputError(f"{arguments.output}: a class table is JSON Lines, so its name must end in .jsonl")
    refuse_overwriting(arguments.output, *arguments.graph)
    labels = Manifest.load(find_model(arguments.model)).decoder.labels
    if not (table := labels.table):
        raise InputError(f"{arguments.model}: this command is for Wikidata models, and this one's types have no QIDs")
    wanted = [checked_qid(each, "a class to add") for each in arguments.qids]
    own = [qid for name in labels.types for qid in table.meanings(name)]
    with open_graph(arguments.graph) as graph:
        check_wikidata(graph)
        links = subclass_links(graph, [*own, *(wanted or subclasses(graph, own, arguments.limit))])
    if missing := [each for each in wanted if each not in links]:
        logger.warning("The graph gives no parent for %s", named_few(missing))
    TypeTable(table.qids, table.parents | links).save(arguments.output)
    added = len(links.keys() - table.parents.keys())
    logger.info("Wrote the model's classes and %s more to %s", f"{added:,}", arguments.output)
