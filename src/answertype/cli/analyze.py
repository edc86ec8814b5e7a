"""Show the semantic units, template and linked entities of questions."""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from more_itertools import chunked, flatten

from answertype.analysis.pipeline import spare_torch
from answertype.cli.display import print_table, with_progress
from answertype.cli.options import add_question_arguments, add_settings, open_questions
from answertype.errors import needs_extra
from answertype.questions.record import Record, make_room
from answertype.settings import AnalysisSettings, read_settings
from answertype.storage.files import refuse_overwriting
from answertype.storage.formats.rows import write_records

if TYPE_CHECKING:
    from answertype.analysis.annotation import Annotator


def run(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="answertype analyze", description=__doc__)
    add_question_arguments(parser)
    parser.add_argument("--hierarchy", metavar="FILE", help="types whose words the speller leaves alone")
    parser.add_argument("--graph", nargs="+", default=(), metavar="GRAPH", help="RDF files or a URL, for the same")
    add_settings(parser, AnalysisSettings)
    arguments = parser.parse_intermixed_args(argv)
    records = open_questions(arguments)
    if arguments.output:
        refuse_overwriting(arguments.output, arguments.hierarchy, *arguments.graph)
    spare_torch()
    with needs_extra("augment"):
        from answertype.analysis.annotation import Annotator

        # A file is read twice, to find the words that recur anywhere in it. A pipe can be read only once.
        whole_file = open_questions(arguments) if arguments.input and Path(arguments.input).is_file() else ()
        annotator = Annotator(read_settings(arguments, AnalysisSettings))
        annotator = annotator.knowing(_questions(whole_file), _known_names(arguments.hierarchy, arguments.graph))
        rows = _analysed(records, annotator, arguments.input)
        if arguments.json or arguments.input or arguments.output:
            write_records(with_progress(rows, "questions"), arguments.output or "-")
        else:
            for row in rows:
                _print_analysis(row)


def _known_names(hierarchy_file: str | None, graph_sources: Sequence[str]) -> Iterator[str]:
    """Yield the names of the hierarchy's types, and of the graph's classes, properties and entities."""
    from answertype.graph.access import open_graph
    from answertype.graph.aliases import read_aliases
    from answertype.graph.schema import read_schema
    from answertype.ontology.hierarchy import Hierarchy

    if hierarchy_file:
        hierarchy = Hierarchy.from_file(hierarchy_file)
        yield from (*hierarchy.parents, *hierarchy.labels.values())
    if graph_sources:
        with open_graph(graph_sources) as graph:
            schema = read_schema(graph)
            yield from flatten(schema.class_names.values())
            yield from flatten(each.labels for each in schema.properties.values())
            yield from flatten((entity["label"], *entity["aliases"]) for entity in read_aliases(graph))


def _analysed(records: Iterable[Record], annotator: "Annotator", source: str | None) -> Iterator[Record]:
    chunks: Iterable[list[Record]] = chunked(records, 1000)
    if annotator.settings.is_online:
        chunks = list(chunks)
        annotator.report_duration(map(_questions, chunks))
    total = linked = 0
    for chunk in chunks:
        questions = _questions(chunk)
        for record, question in zip(chunk, annotator.knowing(questions)(questions), strict=True):
            total, linked = total + 1, linked + bool(question.links)
            fields = question.to_record()
            yield make_room(record, fields) | fields
    annotator.report_links(linked, total, source)


def _questions(records: Iterable[Record]) -> list[str]:
    return [record["question"] or "" for record in records]


def _print_analysis(row: Record) -> None:
    row["dependent_nouns"] = [f"{noun['phrase']} ({noun['root']})" for noun in row["dependent_nouns"]]
    row["el_terms"] = [
        f"{link['term']} = {link['wikidata_id']} ({' | '.join([link['label'], *link['aliases']])})"
        for link in row["el_terms"]
    ]
    lines = [(name, "; ".join(value) if isinstance(value, list) else value or "") for name, value in row.items()]
    print_table(lines[0], lines[1:])
    print()
