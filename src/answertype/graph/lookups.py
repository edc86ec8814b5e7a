"""Bounded queries: lists that may fail on a large graph, batched look-ups, and samples."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence

from more_itertools import chunked, map_reduce

from answertype.graph.access import Graph
from answertype.graph.terms import QueryError, Term, iri
from answertype.ontology.rdf import Triple

logger = logging.getLogger(__name__)

Row = dict[str, Term]

MAX_ROWS = 50_000
ENGLISH = '(!isLiteral(?o) || LANG(?o) IN ("", "mul") || LANGMATCHES(LANG(?o), "en"))'

_LOOKUP_BATCH = 400
_SAMPLE_BATCH = 50
_SAMPLE_ROWS = 10_000
_MAX_FAILURES = 3


def values(variable: str, iris: Iterable[str]) -> str:
    return f"VALUES ?{variable} {{ {' '.join(map(iri, iris))} }}"


def any_of(predicates: Iterable[str]) -> str:
    """Match `?s ?p ?o` for these predicates. Engines plan this better than a second VALUES block."""
    return f"?s ?p ?o FILTER(?p IN ({', '.join(map(iri, predicates))}))"


def exists(graph: Graph, pattern: str) -> bool:
    return bool(graph.query(f"SELECT * WHERE {{ {pattern} }} LIMIT 1", partial=True).rows)


def try_select(graph: Graph, projection: str, pattern: str) -> tuple[list[Row], bool]:
    """Return up to `MAX_ROWS` rows and whether they are all. A query that times out has none."""
    try:
        result = graph.query(f"SELECT {projection} WHERE {{ {pattern} }} LIMIT {MAX_ROWS}", partial=True)
    except QueryError as error:
        logger.info("A query over the whole graph failed: %s", error)
        return [], False
    return result.rows, result.complete and len(result.rows) < MAX_ROWS


def iris_in(rows: Iterable[Row], variable: str) -> list[str]:
    return sorted({row[variable].value for row in rows if row[variable].kind == "iri"})


def as_triple(row: Row) -> Triple:
    subject, other = (f"_:{term.value}" if term.kind == "blank" else term.value for term in (row["s"], row["o"]))
    return Triple(subject, row["p"].value, other, (row["o"].language or "") if row["o"].kind == "literal" else None)


def look_up(graph: Graph, subjects: Iterable[str], pattern: str) -> Iterator[Triple]:
    """Yield every match of a pattern that binds `?p` and `?o`, for these values of `?s`, without blank nodes."""
    for batch in chunked(sorted(set(subjects)), _LOOKUP_BATCH):
        yield from map(as_triple, _look_up_batch(graph, batch, pattern))


def _look_up_batch(graph: Graph, batch: Sequence[str], pattern: str) -> list[Row]:
    """Halve a batch whose result is cut off."""
    where = f"{values('s', batch)} {pattern} FILTER(!isBlank(?o) && {ENGLISH})"
    result = graph.query(f"SELECT ?s ?p ?o WHERE {{ {where} }} LIMIT {MAX_ROWS}", partial=len(batch) > 1)
    if len(batch) == 1 or (result.complete and len(result.rows) < MAX_ROWS):
        return result.rows
    half = len(batch) // 2
    return _look_up_batch(graph, batch[:half], pattern) + _look_up_batch(graph, batch[half:], pattern)


def sample(graph: Graph, keys: Sequence[str], pattern: Callable[[str], str], limit: int) -> dict[str, list[Row]]:
    """Return up to `limit` matches for each key that has any. `pattern` gets a key as SPARQL, and binds ?s, ?p or ?o.

    Each key has a subquery with its own LIMIT, so that a frequent one cannot crowd out the others.
    """
    found: dict[str, list[Row]] = {}
    waiting = list(chunked(keys, max(1, min(_SAMPLE_BATCH, _SAMPLE_ROWS // limit))))
    failures = 0
    while waiting and failures < _MAX_FAILURES:
        batch = waiting.pop(0)
        parts = (
            f"{{ {{ SELECT * WHERE {{ {pattern(iri(key))} }} LIMIT {limit} }} BIND({number} AS ?key) }}"
            for number, key in enumerate(batch)
        )
        try:
            result = graph.query(
                f"SELECT * WHERE {{ {' UNION '.join(parts)} }} LIMIT {limit * len(batch)}", partial=True
            )
        except QueryError as error:
            logger.warning("A sampling query failed, so the profile is smaller: %s", error)
            failures += 1
            continue
        groups = dict(map_reduce(result.rows, lambda row: batch[int(row["key"].value)]))  # noqa: B023
        if not result.complete and len(groups) > 1:
            groups.popitem()  # The last key may have lost rows, so it is asked for again.
        found |= groups
        if groups and not result.complete and (missed := [key for key in batch if key not in groups]):
            waiting.append(missed)
    return found
