"""Making variants with new queries: each is run on the graph, kept if it has an answer, and labelled from it."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain, islice
from random import Random
from typing import Any, NamedTuple

from more_itertools import interleave_longest
from tqdm import tqdm

from answertype.augment.oversampling import Augmented, first_type
from answertype.augment.queries.attributes import add_condition, ask_for_attribute
from answertype.augment.queries.form import change_form
from answertype.augment.queries.parsed import ParsedQuery
from answertype.augment.queries.source import Source, run_query
from answertype.augment.queries.swap import swap
from answertype.augment.rewriting import Variant
from answertype.graph.access import Graph, QueryError
from answertype.graph.evidence.voting import Label
from answertype.graph.labelling import SOURCE_COLUMN, answers_column, label_rows
from answertype.graph.schema import Schema
from answertype.questions.record import LABEL_ERROR, QUERY_COLUMN, QUERY_OPERATIONS, Record
from answertype.questions.splitting import question_key

logger = logging.getLogger(__name__)

DEFAULT_LIMIT = 4
QUERY_SECONDS = 10  # A slow query costs only one variant, so it is not worth a long wait.

_OPERATIONS = dict(zip(QUERY_OPERATIONS, (swap, ask_for_attribute, add_condition, change_form), strict=True))
_CACHED_RESULTS = 128
_SPARE_ATTEMPTS = 5  # An operation stops after this many more candidates than the pair needs.


class QueryVariant(NamedTuple):
    """A new pair, with the operation that made it and the label of its answer."""

    question: str
    sparql: str
    operation: str
    label: Label


@dataclass(frozen=True)
class QueryAugmenter:
    """Makes up to `limit` variants of each pair. The graph must stay open while it does."""

    graph: Graph
    schema: Schema
    limit: int
    seed: int

    def variants(self, pairs: Iterable[tuple[str, str]], *, taken: Iterable[str] = ()) -> list[list[QueryVariant]]:
        """Give each pair's variants. None repeats a source, another variant, or one of the questions in `taken`."""
        pairs = list(pairs)
        seen = set(map(question_key, [*taken, *(question for question, _ in pairs)]))
        made: list[list[QueryVariant]] = []
        run, unparsed = lru_cache(_CACHED_RESULTS)(partial(run_query, self.graph)), 0
        for question, sparql in tqdm(pairs, desc="Editing queries", unit=" pairs", disable=None, delay=1, leave=False):
            try:
                query = ParsedQuery.from_text(sparql, self.graph.prefixes)
            except QueryError:
                made.append([])
                unparsed += bool(sparql.strip())
            else:
                source = Source(question, query, self.graph, self.schema, run, Random(f"{self.seed}\n{question}"))
                made.append(self._variants_of(source, seen))
        if unparsed:
            logger.warning("%s of the queries got no variants: they are not standard SELECT or ASK", f"{unparsed:,}")
        made = _with_few_form_changes(made)
        logger.info("%s of %s pairs got a variant with a new query", f"{sum(map(bool, made)):,}", f"{len(made):,}")
        return made

    def pairs_by_operation(self, pairs: Iterable[tuple[str, str]]) -> dict[str, list[tuple[str, str]]]:
        made = [variant for variants in self.variants(pairs) for variant in variants]
        return {name: [(each.question, each.sparql) for each in made if each.operation == name] for name in _OPERATIONS}

    def extend(self, reworded: Augmented) -> Augmented:
        """Add the variants to reworded rows. Sources without labels are labelled too, so that all rows are alike."""
        sources = list(label_rows(reworded.sources, self.graph, self.schema))
        pairs = [(row["question"] or "", str(row.get(QUERY_COLUMN) or "")) for row in sources]
        made = self.variants(pairs, taken=(variant.text for variants in reworded.variants for variant in variants))
        variants = [
            [*old, *(Variant(each.question, each.operation) for each in new)]
            for old, new in zip(reworded.variants, made, strict=True)
        ]
        return _WithNewQueries(sources, variants, {each.question: each for new in made for each in new})

    def _variants_of(self, source: Source, seen: set[str]) -> list[QueryVariant]:
        """Alternate between swaps and the other operations, each of which gives at most one variant."""

        def answered(operation: str) -> Iterator[QueryVariant]:
            for text, edited in islice(_OPERATIONS[operation](source), self.limit + _SPARE_ATTEMPTS):
                if question_key(text) not in seen and (label := source.label(edited)):
                    seen.add(question_key(text))
                    yield QueryVariant(text, edited, operation, label)

        swaps, *others = map(answered, QUERY_OPERATIONS)
        return list(islice(interleave_longest(swaps, chain(*(islice(each, 1) for each in others))), self.limit))


def _with_few_form_changes(made: list[list[QueryVariant]]) -> list[list[QueryVariant]]:
    """Keep no more form changes than other variants, starting with the pairs that have the fewest variants."""
    forms = [each for variants in sorted(made, key=len) for each in variants if each.operation == "form"]
    surplus = {each.question for each in forms[sum(map(len, made)) - len(forms) :]}
    return [[each for each in variants if each.question not in surplus] for variants in made]


@dataclass(frozen=True)
class _WithNewQueries(Augmented):
    """Augmented rows in which the questions in `new` have their own query and label."""

    new: Mapping[str, QueryVariant]

    def rows(self, other_ids: Sequence[Any] = ()) -> Iterator[Record]:
        for row in super().rows(other_ids):
            if variant := self.new.get(row["question"]):
                row |= {QUERY_COLUMN: variant.sparql, SOURCE_COLUMN: "results", LABEL_ERROR: None}
                row |= {"category": variant.label.category, "type": list(variant.label.types)}
                row |= {column: None} if (column := answers_column(row)) else {}
            yield row

    def type_counts(self) -> tuple[Counter[str], Counter[str]]:
        return super().type_counts()[0], Counter(filter(None, map(first_type, self.rows())))
