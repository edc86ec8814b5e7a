"""Arguments that several commands share."""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from answertype.errors import InputError, needs_extra
from answertype.questions.columns import Columns
from answertype.questions.reading import read_records
from answertype.questions.record import Record, check_question, is_blank
from answertype.settings import read_settings
from answertype.storage.files import refuse_overwriting
from answertype.storage.formats.rows import SUFFIXES, WRITTEN_SUFFIXES, check_output

if TYPE_CHECKING:
    from answertype.graph.access import Graph
    from answertype.graph.schema import Schema
    from answertype.inference.predictor import Predictor


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def add_settings(parser: argparse.ArgumentParser, settings: Any) -> None:
    """Add a flag for each field of a settings dataclass."""
    group = parser.add_argument_group(settings.__doc__.partition(".")[0].lower())
    for field in fields(settings):
        described = field.metadata["help"] + ("" if field.default is None else " Default: %(default)s.")
        kind = field.type if field.type in (float, int) else str
        group.add_argument(f"--{field.name}", type=kind, default=field.default, **{**field.metadata, "help": described})


def add_graph_arguments(parser: argparse._ActionsContainer, *, required: bool) -> None:
    parser.add_argument(
        "--graph", nargs="+", required=required, default=(), metavar="GRAPH", help="RDF files, or an endpoint's URL"
    )
    parser.add_argument("--hierarchy", metavar="FILE", help="the types to label with (default: the graph's classes)")


@contextmanager
def load_graph(arguments: argparse.Namespace, **options: float) -> Iterator[tuple["Graph", "Schema"]]:
    """Open `--graph` with the options of `open_graph`, and read its schema under `--hierarchy`."""
    with needs_extra("augment"):
        from answertype.graph.access import open_graph
        from answertype.graph.schema import read_schema
        from answertype.ontology.hierarchy import Hierarchy

    hierarchy = Hierarchy.from_file(arguments.hierarchy) if arguments.hierarchy else None
    with open_graph(arguments.graph, **options) as graph:
        yield graph, read_schema(graph, hierarchy)


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a model folder or a Hub id, trained or exported")
    parser.add_argument("--top_k", type=positive, default=10, metavar="N", help="types per resource (default: 10)")
    parser.add_argument("--threads", type=positive, metavar="N", help="CPU threads (default: all cores)")
    parser.add_argument("--type_tables", nargs="+", default=(), metavar="FILE", help="Wikidata QIDs for the types")


def load_predictor(arguments: argparse.Namespace) -> "Predictor":
    # OpenBLAS threads busy-wait after the decoder's small matrix products, which takes cores from the model.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from answertype.inference.predictor import Predictor

    return Predictor.from_pretrained(arguments.model, threads=arguments.threads, type_tables=arguments.type_tables)


def add_question_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("questions", nargs="*", metavar="QUESTION")
    parser.add_argument("--input", metavar="FILE", help="a file of questions, or - for standard input")
    parser.add_argument("--output", metavar="FILE", help=f"a {', '.join(WRITTEN_SUFFIXES)} file, or - for JSON Lines")
    parser.add_argument("--json", action="store_true", help="print JSON Lines")
    add_settings(parser, Columns)


def open_questions(arguments: argparse.Namespace) -> Iterator[Record]:
    """Return the input questions. The input and the output are checked first, before a model loads."""
    if bool(arguments.questions) == bool(arguments.input):
        hint = "; questions go before --type_tables" if vars(arguments).get("type_tables") else ""
        raise InputError(f"give either questions or --input FILE{hint}")
    if arguments.output:
        check_output(arguments.output)
        given = vars(arguments)
        refuse_overwriting(arguments.output, arguments.input, given.get("entities"), *given.get("type_tables", ()))
    if arguments.input or arguments.questions == ["-"]:
        records = read_records(arguments.input or "-", labels="unchecked", columns=read_settings(arguments, Columns))
        return chain(list(islice(records, 1000)), records)
    for number, question in enumerate(arguments.questions, 1):
        check_question(question)
        if is_blank(question):
            raise InputError(f"question {number} is empty")
        if question.lower().endswith(SUFFIXES) and os.path.isfile(question):  # noqa: PTH113 (it allows any length)
            raise InputError(f"{question} is a file; to read questions from it, write --input {question}")
    return iter([{"question": question} for question in arguments.questions])
