"""Build an entity table from your graph's labels, or for your questions from Wikidata (online)."""

import argparse
import logging
from functools import partial

from answertype.analysis.pipeline import spare_torch
from answertype.cli.options import add_settings
from answertype.errors import InputError, needs_extra
from answertype.questions.columns import Columns
from answertype.questions.reading import read_records
from answertype.questions.record import Record
from answertype.settings import AnalysisSettings, read_settings
from answertype.storage.files import refuse_overwriting
from answertype.storage.formats.rows import check_output, write_records

logger = logging.getLogger(__name__)


def run(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="answertype entities", description=__doc__)
    parser.add_argument("inputs", nargs="*", metavar="INPUT", help="files of questions, or dataset folders or names")
    parser.add_argument("--graph", nargs="+", metavar="GRAPH", help="RDF files or an endpoint's URL, instead of INPUT")
    parser.add_argument("--output", required=True, metavar="FILE", help="the table, such as entities.jsonl")
    add_settings(parser, Columns)
    add_settings(parser, AnalysisSettings)
    parser.set_defaults(linker="wikidata")
    arguments = parser.parse_args(argv)
    if bool(arguments.inputs) == bool(arguments.graph):
        parser.error("pass either files of questions or --graph")
    check_output(arguments.output)
    rows = _from_graph(arguments) if arguments.graph else _from_questions(arguments)
    write_records(rows, arguments.output)
    logger.info("Wrote %s entities to %s", f"{len(rows):,}", arguments.output)


def _from_graph(arguments: argparse.Namespace) -> list[Record]:
    from answertype.graph.access import open_graph
    from answertype.graph.aliases import read_aliases

    refuse_overwriting(arguments.output, *arguments.graph)
    with open_graph(arguments.graph) as graph:
        if not (rows := read_aliases(graph)):
            raise InputError(f"{graph.name}: no entity has an English or untagged rdfs:label, skos:prefLabel or name")
    return rows


def _from_questions(arguments: argparse.Namespace) -> list[Record]:
    spare_torch()
    with needs_extra("augment"):
        from answertype.analysis.annotation import Annotator
        from answertype.analysis.corpus import collect_entities
        from answertype.questions.location import locate

        sources = [str(path) for each in arguments.inputs for path in locate(each).train]
        refuse_overwriting(arguments.output, *sources, arguments.entities)
        read = partial(read_records, labels="unchecked", columns=read_settings(arguments, Columns))
        questions = [record["question"] or "" for path in sources for record in read(path)]
        if not questions:
            raise InputError(f"{sources[0]}: there is no question in it")
        return collect_entities(questions, Annotator(read_settings(arguments, AnalysisSettings)))
