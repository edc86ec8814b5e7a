"""Derive the category and types of questions from their queries or answers."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from more_itertools import chunked

from answertype.errors import InputError, ServiceError, first_line, named_few
from answertype.graph.access import Graph, QueryError
from answertype.graph.evidence.answers import label_answers
from answertype.graph.evidence.queries import label_query_text, label_results
from answertype.graph.evidence.voting import Label, NoLabelError
from answertype.graph.schema import Schema
from answertype.questions.record import (
    ANSWER_CLASSES,
    LABEL_ERROR,
    QUERY_COLUMN,
    Record,
    implied_category,
    is_blank,
    make_room,
    parse_labels,
    parse_types,
)
from answertype.storage.digests import digest, logic_digest
from answertype.storage.files import cache_file, read_json, write_json
from answertype.storage.formats.headers import header_key

ANSWERS_COLUMN = "answers"
SOURCE_COLUMN = "label_source"

# Each source of a label, in the order in which they are tried, with the column that it reads.
_SOURCES: dict[str, tuple[str, Callable[[Any, Graph, Schema], Label]]] = {
    "results": (QUERY_COLUMN, label_results),
    "answers": (ANSWERS_COLUMN, label_answers),
    "query": (QUERY_COLUMN, label_query_text),
}
_GIVEN = "given"
_ROWS_PER_CACHE_FILE = 32


@dataclass(frozen=True)
class Summary:
    """Counts of the rows that each source labelled, that have each first type, and that each reason left unlabelled."""

    sources: Counter[str] = field(default_factory=Counter)
    types: Counter[str] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)

    def count(self, rows: Iterable[Record]) -> Iterator[Record]:
        """Pass on the rows of `label_rows`, and count them."""
        for row in rows:
            if row[LABEL_ERROR]:
                self.reasons[row[LABEL_ERROR].partition(":")[0]] += 1
            else:
                self.sources[row[SOURCE_COLUMN]] += 1
                self.types[row["type"][0]] += 1
            yield row

    def describe_types(self) -> str:
        return named_few([f"{name} ({rows:,})" for name, rows in self.types.most_common()], shown=10)


def label_rows(rows: Iterable[Record], graph: Graph, schema: Schema) -> Iterator[Record]:
    """Yield the same rows in order, with `category`, `type`, `label_source` and `label_error`.

    A row that has labels keeps them. One that cannot be labelled has no types, and the reason in `label_error`.
    """
    context = digest(graph.fingerprint, schema.hierarchy.parents, logic_digest("graph", "ontology"))
    for batch in chunked((_prepared(row, schema) for row in rows), _ROWS_PER_CACHE_FILE):
        evidence = [_evidence(row) for row in batch if not row["type"]]
        derived = iter(_derive_all(evidence, graph, schema, context))
        for row in batch:
            yield row | ({SOURCE_COLUMN: _GIVEN, LABEL_ERROR: None} if row["type"] else _merged(row, next(derived)))


def answers_column(headers: Iterable[str]) -> str | None:
    """Find `answers` or else `answer`, in any letter case."""
    found = {header_key(each): each for each in headers}
    return found.get(ANSWERS_COLUMN) or found.get("answer")


def _prepared(row: Record, schema: Schema) -> Record:
    """Give a row its `category` and `type` in standard form, and move columns that only share our names aside."""
    ours = LABEL_ERROR in row and row.get(SOURCE_COLUMN, "absent") in (None, "", _GIVEN, *_SOURCES)
    row = row if ours else make_room(row, (SOURCE_COLUMN, LABEL_ERROR))
    try:
        category, types = _given_labels(row, schema)
    except InputError:
        row, category, types = make_room(row, ("category", "type")), None, []
    return row | {"category": category, "type": types}


def _given_labels(row: Record, schema: Schema) -> tuple[str | None, list[str]]:
    if not is_blank(row.get("category")):
        return parse_labels(row["category"], row.get("type"))
    types, hierarchy = parse_types(row.get("type")), schema.hierarchy
    if not types:
        return None, []
    if not any(name.lower() in ANSWER_CLASSES or hierarchy.spelling(name) in hierarchy for name in types):
        raise InputError("the type column holds no answer types")
    return parse_labels(implied_category(types, hierarchy.names), types)


def _evidence(row: Record) -> Record:
    evidence = {QUERY_COLUMN: str(row.get(QUERY_COLUMN) or ""), ANSWERS_COLUMN: row.get(answers_column(row) or "")}
    return {column: value for column, value in evidence.items() if not is_blank(value)}


def _merged(row: Record, derived: Record) -> Record:
    """Keep a category that was given without types."""
    if row["category"] in (None, derived["category"]):
        return derived
    conflict = f"the evidence contradicts the given category: it says {derived['category']}"
    return _unlabelled(derived[LABEL_ERROR] or conflict) | {"category": row["category"]}


def _derive_all(evidence: list[Record], graph: Graph, schema: Schema, context: str) -> list[Record]:
    if graph.fingerprint is None or not evidence:
        return [_derive(each, graph, schema) for each in evidence]
    path = cache_file("labels", f"{digest(context, evidence)}.json")
    if not path.exists():
        write_json(path, [_derive(each, graph, schema) for each in evidence])
    return list(read_json(path))


def _derive(evidence: Record, graph: Graph, schema: Schema) -> Record:
    failures = []
    for source, (column, derive) in _SOURCES.items():
        if column not in evidence:
            continue
        try:
            label = derive(evidence[column], graph, schema)
        except NoLabelError as failure:
            failures.append(failure)
        except QueryError as error:
            check_alive(graph)
            reason = "the query does not run" if source == "results" else "the answers cannot be looked up"
            failures.append(NoLabelError(reason, first_line(error)))
        else:
            return {"category": label.category, "type": list(label.types), SOURCE_COLUMN: source, LABEL_ERROR: None}
    reasons = "; ".join(dict.fromkeys(each.reason for each in failures)) or "the row has no sparql and no answers"
    details = "; ".join(each.detail for each in failures if each.detail)
    return _unlabelled(f"{reasons}: {details}" if details else reasons)


def _unlabelled(error: str) -> Record:
    return {"category": None, "type": [], SOURCE_COLUMN: None, LABEL_ERROR: error}


def check_alive(graph: Graph) -> None:
    """Tell a bad query from an endpoint that now fails or times out on every query."""
    try:
        graph.query("ASK {}")
    except QueryError as error:
        raise ServiceError(f"{graph.name} has stopped answering queries: {first_line(error)}") from error
