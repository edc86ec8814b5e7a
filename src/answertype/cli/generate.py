"""Generate labelled questions, with their queries, from your graph."""

import argparse
import logging
from collections import Counter
from pathlib import Path

from answertype.analysis.pipeline import spare_torch
from answertype.cli.options import add_graph_arguments, add_settings, load_graph, positive
from answertype.errors import InputError, needs_extra
from answertype.questions.record import QUERY_COLUMN, Record, answer_class
from answertype.settings import AnalysisSettings, ParaphraseSettings, read_settings
from answertype.storage.files import refuse_overwriting, staged_files
from answertype.storage.formats.rows import check_output, write_records

logger = logging.getLogger(__name__)


def run(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="answertype generate", description=__doc__)
    add_graph_arguments(parser, required=True)
    parser.add_argument(
        "--output", required=True, metavar="FILE", help="a table, - for JSON Lines, or NAME.en to get NAME.sparql too"
    )
    parser.add_argument("--samples", type=positive, metavar="N", help="default: by the size of the graph's schema")
    parser.add_argument("--seed", type=int, default=42, metavar="N", help="default: 42")
    parser.add_argument("--frames", nargs="+", default=(), metavar="FILE", help="more question frames")
    add_settings(parser, ParaphraseSettings)
    arguments = parser.parse_args(argv)
    paraphrasing = read_settings(arguments, ParaphraseSettings)
    line_aligned = Path(arguments.output).suffix == ".en"
    if not line_aligned:
        check_output(arguments.output)
    refuse_overwriting(arguments.output, arguments.hierarchy, *arguments.graph, *arguments.frames)
    with needs_extra("augment"):
        from answertype.generation.generator import generate_from_graph

    with load_graph(arguments) as (graph, schema):
        rows = generate_from_graph(
            graph, schema, samples=arguments.samples, seed=arguments.seed, frames=arguments.frames
        )
    if paraphrasing.paraphrase_url:
        spare_torch()
        with needs_extra("augment"):
            from answertype.augment.paraphrase.generated import reword_generated

            rows = reword_generated(rows, paraphrasing, AnalysisSettings(), seed=arguments.seed)
    if line_aligned:
        _write_line_aligned(rows, Path(arguments.output))
    else:
        write_records(rows, arguments.output)
    counts = ", ".join(f"{count:,} {name}" for name, count in Counter(map(answer_class, rows)).most_common())
    logger.info(
        "Answer types: %s. %s questions have a query", counts, f"{sum(bool(row[QUERY_COLUMN]) for row in rows):,}"
    )
    if len(rows) < (arguments.samples or 0):
        logger.warning("The graph gives only %s different questions", f"{len(rows):,}")


def _write_line_aligned(rows: list[Record], questions: Path) -> None:
    from answertype.augment.pairs import write_pairs

    pairs = [(row["question"], row[QUERY_COLUMN]) for row in rows if row[QUERY_COLUMN]]
    if not pairs:
        raise InputError("no question has a query, since the graph has no instances; write a table such as .jsonl")
    with staged_files(questions.parent) as draft:
        write_pairs(pairs, draft / questions.name)
