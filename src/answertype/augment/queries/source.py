"""What each operation starts from: a pair, and the graph that it asks about."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from answertype.augment.queries.lexicon import Lexicon
from answertype.augment.queries.parsed import ParsedQuery
from answertype.graph.access import Graph, QueryError, Result
from answertype.graph.evidence.queries import label_result
from answertype.graph.evidence.voting import Label, NoLabelError
from answertype.graph.labelling import check_alive
from answertype.graph.lookups import Row
from answertype.graph.schema import Schema

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Source:
    """A question with its parsed query. `run` is a cached `run_query`."""

    question: str
    query: ParsedQuery
    graph: Graph
    schema: Schema
    lexicon: Lexicon
    run: Callable[[str], Result]
    generator: Random

    def shuffled_rows(self, sparql: str) -> list[Row]:
        return self.shuffled(sorted(self.run(sparql).rows, key=lambda row: str(sorted(row.items()))))

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        items = list(items)
        return self.generator.sample(items, len(items))

    def label(self, sparql: str) -> Label | None:
        """Label a query by its answer. No rows and a count of 0 are not answers, but "no" is."""
        result = self.run(sparql)
        values = {term.value for row in result.rows for term in row.values()}
        if values == {"0"}:
            return None
        try:
            return label_result(result, sparql, self.graph, self.schema)
        except (NoLabelError, QueryError):
            return None


def run_query(graph: Graph, sparql: str) -> Result:
    """Run a query. One that fails or times out has no rows, unless the graph now fails on every query."""
    try:
        return graph.query(sparql, partial=True)
    except QueryError:
        check_alive(graph)
        return Result([], [])
