"""Augmenting a whole set of records by the plan."""

import logging
import math
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from answertype.analysis.annotation import Annotator
from answertype.analysis.corpus import annotate, report_links
from answertype.augment.allocation import RARE_BELOW, allocate_terse, allocate_variants
from answertype.augment.label_guard import keep_label_words
from answertype.augment.rewriting import Rewriter, Variant
from answertype.augment.stages import rewrite
from answertype.errors import InputError
from answertype.questions.record import (
    AUGMENTED_COLUMNS,
    ORIGINAL,
    QUERY_COLUMN,
    Record,
    are_augmented,
    labels_of,
    make_room,
    with_id,
)
from answertype.questions.splitting import question_key
from answertype.settings import AnalysisSettings, AugmentSettings
from answertype.storage.arrow_cache import Cached
from answertype.storage.digests import draw

logger = logging.getLogger(__name__)

Offers = list[list[Variant]]

_SPARE_VARIANTS = 8  # A rare type's question may get this many times the mean.


@dataclass(frozen=True)
class Augmented:
    """Source records, and the variants of each."""

    sources: Sequence[Record]
    variants: Sequence[Sequence[Variant]]

    def rows(self, other_ids: Sequence[Any] = ()) -> Iterator[Record]:
        """Yield each source row, then its variants. Integer ids stay integers, so that a column keeps one type."""
        sources = [with_id(row, number) for number, row in enumerate(self.sources, 1)]
        ids = [*(row["id"] for row in sources), *other_ids]
        numbers = count(max(ids, default=0) + 1) if all(isinstance(each, int) for each in ids) else None
        used = set(map(str, ids))
        for source, variants in zip(sources, self.variants, strict=True):
            row = make_room(source, AUGMENTED_COLUMNS) | {"source_id": source["id"]}
            yield row | {"operation": ORIGINAL}
            fresh = numbers or (name for k in count(1) if (name := f"{source['id']}-{k}") not in used)
            for (text, operation), own_id in zip(variants, fresh, strict=False):
                used.add(str(own_id))
                yield row | {"id": own_id, "question": text, "operation": operation}

    def by_operation(self) -> Counter[str]:
        return Counter(variant.operation for variants in self.variants for variant in variants)

    def type_counts(self) -> tuple[Counter[str], Counter[str]]:
        """Count the questions of each first type, before and after."""
        before: Counter[str] = Counter()
        after: Counter[str] = Counter()
        for source, variants in zip(self.sources, self.variants, strict=True):
            if name := first_type(source):
                before[name] += 1
                after[name] += 1 + len(variants)
        return before, after


def first_type(record: Record) -> str:
    """Give a resource's first type, and for a literal a name that no resource type has: `number` is both."""
    category, types = labels_of(record)
    return "" if not types else types[0] if category == "resource" else f"category:{types[0].lower()}"


def rare_types(counts: Counter[str]) -> int:
    return sum(number < RARE_BELOW for number in counts.values())


def oversample(
    records: Sequence[Record],
    analysis: AnalysisSettings,
    settings: AugmentSettings,
    *,
    seed: int,
    source: object,
    held_out: Sequence[Record] = (),
    num_proc: int | None = None,
) -> Augmented:
    """Make variants that equal no other row, nor any question in `held_out`. `source` names the data in messages."""
    if are_augmented(records):
        raise InputError(f"{source}: this is augmented already; augment the source data")
    pairs = [(record["question"] or "", str(record.get(QUERY_COLUMN) or "")) for record in records]
    has_queries = any(query for _, query in pairs)
    annotator = Annotator.for_rewriting(analysis, pairs=has_queries)
    rewriter = Rewriter(settings, pairs=has_queries, spacy_model=analysis.spacy_model, seed=seed)

    annotated = annotate(pairs, annotator, num_proc=num_proc)
    report_links(annotated, annotator, source if "alias" in rewriter.operations else None)
    limit = math.ceil(settings.growth * _SPARE_VARIANTS)
    rewritten = rewrite(annotated, rewriter, limit=limit, apart=False, num_proc=num_proc)
    draws = [draw(seed, question, record.get("id")) for (question, _), record in zip(pairs, records, strict=True)]
    fluent, terse = _unique_variants(rewritten, records, draws, held_out)

    types = list(map(first_type, records))
    planned = allocate_variants(types, list(map(len, fluent)), draws, growth=settings.growth)
    extra = allocate_terse(types, planned, list(map(len, terse)), draws)
    return Augmented(records, [fluent[row][: planned[row]] + terse[row][: extra[row]] for row in range(len(records))])


def _unique_variants(
    rewritten: Cached, records: Sequence[Record], draws: list[int], held_out: Sequence[Record]
) -> tuple[Offers, Offers]:
    """Give each row's fluent and terse variants, without those that stand elsewhere."""
    guarded = {question_key(record["question"] or "") for record in held_out}
    fluent, terse = [], []
    for record, texts, operations, cut in zip(
        records, *(rewritten.column(name) for name in ("texts", "operations", "fluent")), strict=True
    ):
        variants = list(map(Variant, texts, map(sys.intern, operations)))
        fluent.append(keep_label_words(variants[:cut], record))
        terse.append(keep_label_words(variants[cut:], record))
    if held_out:
        leaks = sum(question_key(variant.text) in guarded for variants in fluent + terse for variant in variants)
        logger.info("The leak guard dropped %s variants that also stand in a held-out split", f"{leaks:,}")
    taken = guarded.union(question_key(record["question"] or "") for record in records)
    return _claim(fluent, draws, taken), _claim(terse, draws, taken)


def _claim(offers: Offers, draws: list[int], taken: set[str]) -> Offers:
    """Give a wording to the first row that asks for it. Rows take turns, so that twins both get variants."""
    claimed: Offers = [[] for _ in offers]
    waiting = [(row, iter(offers[row])) for row in sorted(range(len(offers)), key=draws.__getitem__)]
    while waiting:
        served = []
        for row, variants in waiting:
            for variant in variants:
                if (key := question_key(variant.text)) not in taken:
                    taken.add(key)
                    claimed[row].append(variant)
                    served.append((row, variants))
                    break
        waiting = served
    return claimed
