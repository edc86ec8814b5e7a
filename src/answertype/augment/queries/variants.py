"""Making variants with new queries: each is run on the graph, kept if it has an answer, and labelled from it."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from more_itertools import interleave_longest
from tqdm import tqdm

from answertype.augment.oversampling import Augmented, first_type
from answertype.augment.queries.attributes import ask_for_attribute
from answertype.augment.queries.conditions import change_condition
from answertype.augment.queries.form import change_form
from answertype.augment.queries.lexicon import Lexicon
from answertype.augment.queries.parsed import ParsedQuery
from answertype.augment.queries.source import Source, run_query
from answertype.augment.queries.superlatives import contradicts_order
from answertype.augment.queries.swap import stated_slots, swap
from answertype.augment.rewriting import Variant
from answertype.errors import InputError
from answertype.graph.access import Graph, QueryError
from answertype.graph.evidence.voting import Label
from answertype.graph.labelling import SOURCE_COLUMN, label_rows
from answertype.graph.schema import Schema
from answertype.questions.record import (
    AUGMENTED_COLUMNS,
    COLUMNS,
    GENERATED,
    LABEL_ERROR,
    QUERY_COLUMN,
    QUERY_OPERATIONS,
    Record,
    are_augmented,
)
from answertype.questions.splitting import question_key

logger = logging.getLogger(__name__)

DEFAULT_LIMIT = 4
QUERY_SECONDS = 10  # A slow query costs only one variant, so it is not worth a long wait.

_OPERATIONS = dict(zip(QUERY_OPERATIONS, (swap, ask_for_attribute, change_condition, change_form), strict=True))
_CACHED_RESULTS = 128
_SPARE_ATTEMPTS = 5  # An operation stops after this many more candidates than the pair needs.
_MAX_LEAD = 2  # By how many variants "yes" may outnumber "no", or the reverse.
_INHERITED = frozenset({*COLUMNS, *AUGMENTED_COLUMNS, GENERATED})  # Any other column may describe the old query.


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
        run = lru_cache(_CACHED_RESULTS)(partial(run_query, self.graph))
        parsed = {pair: query for pair in pairs if (query := self._parse(pair[1]))}
        lexicon = Lexicon.from_pairs([(question, query) for (question, _), query in parsed.items()], self.schema)
        selection = _Selection(set(map(question_key, [*taken, *(question for question, _ in pairs)])))
        made: list[list[QueryVariant]] = []
        causes: Counter[str] = Counter()
        for pair in tqdm(pairs, desc="Editing queries", unit=" pairs", disable=None, delay=1, leave=False):
            if query := parsed.get(pair):
                source = Source(
                    pair[0], query, self.graph, self.schema, lexicon, run, Random(f"{self.seed}\n{pair[0]}")
                )
                made.append(selection.variants_of(source, self.limit))
                causes.update([] if made[-1] else [_cause(source)])
            else:
                made.append([])
                causes["the query is not a standard SELECT or ASK" if pair[1].strip() else "the row has no query"] += 1
        kept = _with_few_form_changes(made)
        causes["only the form could change"] = sum(map(bool, made)) - sum(map(bool, kept))
        logger.info("%s of %s pairs got a variant with a new query", f"{sum(map(bool, kept)):,}", f"{len(kept):,}")
        for cause, number in (+causes).most_common():
            logger.info("  %s got none: %s", f"{number:,}", cause)
        return kept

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

    def augment(self, records: Sequence[Record], *, source: object) -> Augmented:
        """Make only variants with new queries. `source` names the data in messages."""
        if are_augmented(records):
            raise InputError(f"{source}: the data is already augmented; pass the original data")
        return self.extend(Augmented(records, [()] * len(records)))

    def _parse(self, sparql: str) -> ParsedQuery | None:
        try:
            return ParsedQuery.from_text(sparql, self.graph.prefixes)
        except QueryError:
            return None


@dataclass
class _Selection:
    """Keeps the candidates that are new and have an answer, with about as many "no" as "yes".

    Attributes:
        seen: The keys of all questions so far.
        lead: The number of variants whose answer is "yes", less those whose answer is "no".
    """

    seen: set[str]
    lead: int = 0

    def variants_of(self, source: Source, limit: int) -> list[QueryVariant]:
        """Take turns between the operations. A pair gets at most one change of form."""
        if contradicts_order(source):
            return []
        streams = {name: self._answered(source, name, limit + _SPARE_ATTEMPTS) for name in _OPERATIONS}
        streams["form"] = islice(streams["form"], 1)
        return list(islice(interleave_longest(*streams.values()), limit))

    def _answered(self, source: Source, operation: str, attempts: int) -> Iterator[QueryVariant]:
        for text, edited in islice(_OPERATIONS[operation](source), attempts):
            if question_key(text) in self.seen or not (label := source.label(edited)):
                continue
            lead = self.lead + {True: 1, False: -1, None: 0}[source.run(edited).boolean]
            if abs(lead) <= _MAX_LEAD:
                self.seen.add(question_key(text))
                self.lead = lead
                yield QueryVariant(text, edited, operation, label)


def _cause(source: Source) -> str:
    """Say why a pair got no variant."""
    if contradicts_order(source):
        return "the question's superlative seems to contradict ORDER BY"
    if not source.label(source.query.text):
        return "the query has no answer on this graph"
    if stated_slots(source):
        return "no other value gives a new question with an answer"
    return "the question states no value that can be swapped safely"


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
                row |= dict.fromkeys(row.keys() - _INHERITED)
                row |= {QUERY_COLUMN: variant.sparql, SOURCE_COLUMN: "results", LABEL_ERROR: None}
                row |= {"category": variant.label.category, "type": list(variant.label.types)}
            yield row

    def type_counts(self) -> tuple[Counter[str], Counter[str]]:
        return super().type_counts()[0], Counter(filter(None, map(first_type, self.rows())))
