"""Assembling the dataset of a recommended model from SMART, a graph and the bank."""

import logging
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from more_itertools import partition

from answertype.errors import InputError
from answertype.everyday.bank import bank_labels, bank_questions
from answertype.everyday.noise import label_weights
from answertype.everyday.wikidata import class_recovery, simple_questions, type_names, with_answer_classes
from answertype.generation.generator import generate_from_graph
from answertype.graph.access import Graph, open_graph
from answertype.graph.schema import read_schema
from answertype.graph.wikidata_classes import check_wikidata, labels_of, subclass_links, subclasses
from answertype.ontology.hierarchy import Hierarchy
from answertype.ontology.names import local_name
from answertype.ontology.type_table import TypeTable
from answertype.questions.dataset import SPLIT_SEED, Splits, load_splits
from answertype.questions.layout import HIERARCHY_FILE, TYPE_TABLE_FILES
from answertype.questions.location import DatasetFiles, locate
from answertype.questions.provenance import provenance, with_graph
from answertype.questions.record import (
    COLUMNS,
    GENERATED,
    SAMPLE_WEIGHT,
    UNKNOWN_CLASS,
    Record,
    answer_class,
    has_class,
)
from answertype.questions.splitting import split_off, without_leaks
from answertype.storage.digests import digest, file_digest, logic_digest
from answertype.storage.files import cache_file, staged
from answertype.storage.formats.rows import write_records

logger = logging.getLogger(__name__)

ENDPOINTS = {"dbpedia": "https://dbpedia.org/sparql", "wikidata": "https://query.wikidata.org/sparql"}
SAMPLES = 5000

_HELD_OUT_ONE_IN = 20
_BANK_CREDIT = "The bank of everyday questions is answertype's own, and is model-labelled."
_SIMPLE_QUESTIONS_CREDIT = (
    "SimpleQuestions for Wikidata (Bordes and others, 2015; Diefenbach and others, 2017) is under CC BY 3.0."
)


@dataclass(frozen=True)
class Sources:
    """Where a recommended model's data come from. The defaults are the pinned downloads and the public endpoint."""

    knowledge_base: str
    graph: Sequence[str] = ()
    smart: str | None = None
    simple_questions: Path | None = None
    samples: int = SAMPLES


def everyday_dataset(sources: Sources) -> DatasetFiles:
    """Build the dataset folder in the cache. It is built once, so that a resumed run or a student gets the same."""
    name = sources.knowledge_base
    smart = locate(sources.smart or f"smart2020-{name}")
    simple = simple_questions(sources.simple_questions) if name == "wikidata" else {}
    location = sources.graph or [ENDPOINTS[name]]
    with open_graph(location) as graph:
        files = [file_digest(str(each)) for each in (*smart.train, *smart.test, *simple.values())]
        key = digest(name, files, graph.fingerprint or location, sources.samples, logic_digest("everyday"))
        if not (folder := cache_file("everyday", key)).exists():
            with staged(folder) as draft:
                draft.mkdir()
                if simple:
                    splits = _wikidata(draft, graph, smart, simple, sources.samples)
                else:
                    splits = _dbpedia(draft, graph, smart, sources.samples)
                for split in ("train", "validation", "test"):
                    write_records(map(_columns, getattr(splits, split)), draft / f"{split}.jsonl")
        credits = [
            with_graph(provenance(smart), graph.name).credit,
            _BANK_CREDIT,
            _SIMPLE_QUESTIONS_CREDIT * bool(simple),
        ]
    logger.info("The dataset is in %s", folder)
    return replace(locate(str(folder)), name=f"everyday-{name}", credit=" ".join(filter(None, credits)))


def _dbpedia(folder: Path, graph: Graph, files: DatasetFiles, samples: int) -> Splits:
    """The test split is SMART's."""
    if not files.hierarchy:
        raise InputError(f"{files.name}: the folder needs DBpedia's classes, as {HIERARCHY_FILE}")
    schema = read_schema(graph, Hierarchy.from_file(files.hierarchy))
    hierarchy = schema.hierarchy
    hierarchy.save(folder / HIERARCHY_FILE)
    generated = generate_from_graph(graph, schema, samples=samples, seed=SPLIT_SEED)
    smart = load_splits(files, seed=SPLIT_SEED)
    noisy, validation = _held_out(smart.train + smart.validation)
    bank, bank_validation = _held_out(list(bank_questions("dbpedia")))

    def top_class(row: Record) -> str:
        known = hierarchy.most_specific(row["type"]) if row["category"] == "resource" else ()
        return hierarchy.path(known[0])[-1] if known else answer_class(row)

    # The judge is often wrong about rare classes, whose few rows must still count.
    noisy = _weighted(noisy, bank + generated, top_class, least=0.25)
    return Splits(noisy + bank + generated, validation + bank_validation, smart.test, [])


def _wikidata(folder: Path, graph: Graph, files: DatasetFiles, simple: dict[str, Path], samples: int) -> Splits:
    """The test split is that of SimpleQuestions. Types are QIDs until the last step gives them names."""
    check_wikidata(graph)
    if not files.type_tables:
        raise InputError(f"{files.name}: the folder needs the QIDs of its types, as {TYPE_TABLE_FILES[0]}")
    answered, answered_validation, test = (with_answer_classes(path, graph) for path in simple.values())
    bank, bank_validation = _held_out(list(bank_questions("wikidata")))
    trusted = [row["type"] for row in answered + bank if has_class(row)]
    counts = Counter(qid for classes in trusted for qid in classes)
    parents = subclass_links(graph, [*counts, *subclasses(graph, counts)])

    # A constraint may name a class that has no instances of its own, such as "geographic location".
    generated = _retyped(
        generate_from_graph(graph, read_schema(graph), samples=samples, seed=SPLIT_SEED),
        lambda types: [qid for qid in map(local_name, types[:1]) if qid in counts],
    )
    # Nearly all of Wikidata's string properties are identifiers, which would make "string" the guess for any rare noun.
    generated = [row for row in generated if row["type"] not in ([], ["string"])]
    smart = load_splits(files, seed=SPLIT_SEED)
    recover = class_recovery(trusted, parents, TypeTable.from_files(files.type_tables))
    noisy = _retyped(smart.train + smart.validation, recover)
    noisy = _weighted(noisy, answered + bank + generated, answer_class, least=0.1)

    names = type_names((qid for qid, _ in counts.most_common()), bank_labels() | labels_of(graph, counts))
    TypeTable({name: [qid] for qid, name in names.items()}, parents).save(folder / TYPE_TABLE_FILES[1])

    def named(qids: Sequence[str]) -> list[str]:
        return [names.get(qid, qid) for qid in sorted(qids, key=lambda qid: -counts[qid])]

    train = without_leaks(answered + noisy + bank + generated, smart.test)
    validation = [row for row in answered_validation + bank_validation if row["type"] != [UNKNOWN_CLASS]]
    return Splits(train, validation, test, []).map(lambda rows: _retyped(rows, named))


def _held_out(rows: list[Record]) -> tuple[list[Record], list[Record]]:
    """Split off validation rows, among those whose type is known."""
    typed, untyped = map(list, partition(lambda row: row["type"] == [UNKNOWN_CLASS], rows))
    train, validation = split_off(typed, len(typed) // _HELD_OUT_ONE_IN, seed=SPLIT_SEED)
    return train + untyped, validation


def _weighted(
    noisy: list[Record], trusted: list[Record], label: Callable[[Record], str], *, least: float
) -> list[Record]:
    weights = label_weights(noisy, trusted, label).clip(least)
    logger.info("SMART: %s of %s labels get under half weight", f"{(weights < 0.5).sum():,}", f"{len(noisy):,}")
    return [row | {SAMPLE_WEIGHT: weight} for row, weight in zip(noisy, weights.tolist(), strict=True)]


def _retyped(rows: Sequence[Record], change: Callable[[Sequence[str]], list[str]]) -> list[Record]:
    return [row | {"type": change(row["type"])} if row["category"] == "resource" else row for row in rows]


def _columns(row: Record) -> Record:
    return {name: row[name] for name in (*COLUMNS, SAMPLE_WEIGHT, GENERATED) if name in row}
