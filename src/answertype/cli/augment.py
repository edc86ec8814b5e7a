"""Reword labelled questions or question/SPARQL pairs. With a graph, also make pairs that have new queries."""

import argparse
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

from answertype.analysis.pipeline import spare_torch
from answertype.cli.display import print_diff, print_table
from answertype.cli.options import add_graph_arguments, add_settings, load_graph, positive
from answertype.errors import InputError, needs_extra
from answertype.questions.columns import Columns
from answertype.questions.reading import read_records
from answertype.questions.record import QUERY_COLUMN, QUERY_OPERATIONS
from answertype.settings import AnalysisSettings, AugmentSettings, read_settings
from answertype.storage.files import refuse_overwriting
from answertype.storage.formats.rows import SUFFIXES, check_output, write_records

if TYPE_CHECKING:
    from answertype.augment.oversampling import Augmented
    from answertype.augment.queries.variants import QueryAugmenter

logger = logging.getLogger(__name__)


def run(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="answertype augment", description=__doc__)
    parser.add_argument("input", metavar="INPUT", help="a file of questions, or a dataset folder, name or Hub id")
    parser.add_argument("--output", required=True, metavar="OUT", help="a file; for pairs or a dataset, a folder")
    parser.add_argument("--seed", type=int, default=42, metavar="N", help="default: 42")
    parser.add_argument("--num_proc", type=positive, metavar="N", help="processes; default: all cores for large inputs")
    parser.add_argument(
        "--diff", type=positive, nargs="?", const=20, metavar="N", help="show N questions' edits; not for pairs"
    )
    parser.add_argument("--dataset_config_name", metavar="NAME", help="one config of a dataset that has several")
    dataset = parser.add_argument_group("a dataset to publish")
    dataset.add_argument(
        "--keep_columns", nargs="+", default=(), metavar="NAME", help="your own columns to publish; default: none"
    )
    dataset.add_argument("--config_name", metavar="NAME", help="the config to write; default: the input's name")
    pairs = parser.add_argument_group("question/SPARQL pairs")
    pairs.add_argument("--sparql", metavar="FILE", help="the queries, line by line with INPUT")
    pairs.add_argument("--samples", type=positive, metavar="N", help="pairs for each operation; default: one per line")
    pairs.add_argument("--with_originals", action="store_true", help="put the source pairs first in each file")
    queries = parser.add_argument_group("pairs with new queries")
    add_graph_arguments(queries, required=False)
    queries.add_argument("--query_variants", type=positive, metavar="N", help="the most for each pair; default: 4")
    add_settings(parser, Columns)
    add_settings(parser, AugmentSettings)
    add_settings(parser, AnalysisSettings)
    arguments = parser.parse_args(argv)
    settings = read_settings(arguments, AnalysisSettings), read_settings(arguments, AugmentSettings)
    if not arguments.sparql and (arguments.samples or arguments.with_originals):
        raise InputError("--samples and --with_originals need --sparql; for other data, set --growth")
    if arguments.sparql and (arguments.diff or arguments.growth != AugmentSettings.growth):
        raise InputError("--diff and --growth cannot be used with --sparql; for more or fewer pairs, set --samples")
    if not arguments.graph and (arguments.query_variants or arguments.hierarchy):
        raise InputError("--query_variants and --hierarchy need --graph")
    spare_torch()
    with needs_extra("augment"):
        if arguments.sparql:
            _augment_pairs(arguments, *settings)
        elif _names_a_file(arguments.input) or Path(arguments.input).is_file():
            _augment_file(arguments, *settings)
        else:
            _augment_dataset(arguments, *settings)


def _names_a_file(name: str) -> bool:
    return name == "-" or Path(name).suffix.lower() in SUFFIXES


def _asks_for_rewording(arguments: argparse.Namespace) -> bool:
    """With a graph, word edits are off by default: unlike new queries, they did not help a text-to-SPARQL model."""
    return bool(arguments.operations or arguments.samples or arguments.paraphrase_url)


@contextmanager
def _query_augmenter(arguments: argparse.Namespace) -> Iterator["QueryAugmenter | None"]:
    if not arguments.graph:
        yield None
        return
    from answertype.augment.queries.variants import DEFAULT_LIMIT, QUERY_SECONDS, QueryAugmenter

    with load_graph(arguments, timeout=QUERY_SECONDS) as (graph, schema):
        limit = arguments.query_variants or DEFAULT_LIMIT
        yield QueryAugmenter(graph, schema, limit=limit, seed=arguments.seed)


def _augment_file(arguments: argparse.Namespace, analysis: AnalysisSettings, settings: AugmentSettings) -> None:
    check_output(arguments.output)
    refuse_overwriting(arguments.output, arguments.input, analysis.entities, settings.synonyms)
    refuse_overwriting(arguments.output, arguments.hierarchy, *arguments.graph)
    records = list(read_records(arguments.input, labels="verbatim", columns=read_settings(arguments, Columns)))
    if not records:
        raise InputError(f"{arguments.input}: there is no question in it")
    if arguments.graph and not any(record.get(QUERY_COLUMN) for record in records):
        raise InputError(f'{arguments.input}: --graph needs a "{QUERY_COLUMN}" column; or pass --sparql_column NAME')

    from answertype.augment.oversampling import oversample

    with _query_augmenter(arguments) as queries:
        if queries and not _asks_for_rewording(arguments):
            augmented = queries.augment(records, source=arguments.input)
        else:
            augmented = oversample(
                records, analysis, settings, seed=arguments.seed, source=arguments.input, num_proc=arguments.num_proc
            )
            augmented = queries.extend(augmented) if queries else augmented
    write_records(augmented.rows(), arguments.output)
    _report(augmented, arguments.diff or 0)


def _augment_dataset(arguments: argparse.Namespace, analysis: AnalysisSettings, settings: AugmentSettings) -> None:
    from answertype.hub.dataset_folder import write_dataset
    from answertype.questions.location import locate

    if arguments.graph:
        raise InputError(f"{arguments.input}: --graph takes a file of pairs, not a dataset; name its training file")
    files = locate(arguments.input, arguments.dataset_config_name)
    if _names_a_file(arguments.output):
        raise InputError(f"{arguments.output}: a dataset is written into a folder; for one file, name it as INPUT")
    options = {"seed": arguments.seed, "source": arguments.input, "num_proc": arguments.num_proc}
    options |= {"keep_columns": arguments.keep_columns, "config_name": arguments.config_name}
    options["columns"] = read_settings(arguments, Columns)
    _report(write_dataset(files, Path(arguments.output), analysis, settings, **options), arguments.diff or 0)


def _augment_pairs(arguments: argparse.Namespace, analysis: AnalysisSettings, settings: AugmentSettings) -> None:
    from answertype.augment.pairs import PairFiles, augment_pairs, write_new_queries

    files, output = PairFiles(Path(arguments.input), Path(arguments.sparql)), Path(arguments.output)
    with _query_augmenter(arguments) as queries:
        if queries and not _asks_for_rewording(arguments):
            made = write_new_queries(files, output, queries.pairs_by_operation, with_originals=arguments.with_originals)
        else:
            made = augment_pairs(
                files,
                output,
                analysis,
                settings,
                seed=arguments.seed,
                samples=arguments.samples,
                with_originals=arguments.with_originals,
                num_proc=arguments.num_proc,
                new_queries=queries.pairs_by_operation if queries else None,
            )
    with redirect_stdout(sys.stderr):
        print_table(["operation", "new pairs"], made.items())
    for name, number in made.items():
        if name not in QUERY_OPERATIONS and number < (arguments.samples or 0):
            logger.warning("%s: only %s of the %s pairs could be made", name, f"{number:,}", f"{arguments.samples:,}")


def _report(augmented: "Augmented", questions_shown: int) -> None:
    from answertype.augment.allocation import RARE_BELOW
    from answertype.augment.oversampling import rare_types

    edited = [(row, variants) for row, variants in zip(augmented.sources, augmented.variants, strict=True) if variants]
    made, (before, after) = augmented.by_operation(), augmented.type_counts()
    with redirect_stdout(sys.stderr):
        for source, variants in edited[:questions_shown]:
            print(source["question"])
            for text, operation in variants:
                print_diff(f"  {operation:16}", source["question"], text)
        rows = [["rows", len(augmented.sources), len(augmented.sources) + made.total()]]
        rows += [[f"  by {name}", "", number] for name, number in sorted(made.items())]
        rows += [[f"types with under {RARE_BELOW} questions", rare_types(before), rare_types(after)]] * bool(before)
        print_table(["", "before", "after"], rows)
    logger.info("%s of %s questions got a variant", f"{len(edited):,}", f"{len(augmented.sources):,}")
