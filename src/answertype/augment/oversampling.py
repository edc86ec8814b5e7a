"""Augmenting a whole dataset, with more variants for rare types."""

import logging
import math
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from answertype.analysis.annotation import Annotator
from answertype.analysis.corpus import annotate
from answertype.augment.allocation import RARE_BELOW, allocate_terse, allocate_variants
from answertype.augment.rewriting import Rewriter, Variant, label_guard, spelled_types
from answertype.augment.stages import rewrite
from answertype.errors import InputError, counted
from answertype.ontology.hierarchy import Hierarchy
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
from answertype.questions.splitting import leak_test, question_key
from answertype.settings import AnalysisSettings, AugmentSettings
from answertype.storage.arrow_cache import Cached
from answertype.storage.digests import draw

logger = logging.getLogger(__name__)

Candidates = list[list[Variant]]

_LOW_ALIAS_SHARE = 0.05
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
    """Return a row's first type. A literal's is prefixed, because `number` is also a resource type."""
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
    hierarchy: Hierarchy | None = None,
    num_proc: int | None = 1,
) -> Augmented:
    """Make variants that duplicate no other row and no `held_out` question.

    `source` names the data in messages. With `num_proc=None`, a large input uses all cores.
    """
    if are_augmented(records):
        raise InputError(f"{source}: the data is already augmented; pass the original data")
    pairs = [(record["question"] or "", str(record.get(QUERY_COLUMN) or "")) for record in records]
    has_queries = any(query for _, query in pairs)
    type_names = {name for record in records for name in labels_of(record)[1]}
    type_names.update([*hierarchy.parents, *hierarchy.labels.values()] if hierarchy else ())
    rewriter = Rewriter(settings, pairs=has_queries, spacy_model=analysis.spacy_model, seed=seed)
    annotator = Annotator.for_rewriting(analysis, pairs=has_queries, screen=rewriter.screen)
    annotator = annotator.knowing((text for text, _ in pairs), type_names)

    annotated = annotate(pairs, annotator, num_proc=num_proc)
    limit = math.ceil(settings.growth * _SPARE_VARIANTS)
    labels = list(map(spelled_types, records)) if rewriter.paraphraser else []
    rewritten = rewrite(annotated, rewriter, limit=limit, per_operation=False, num_proc=num_proc, labels=labels)
    if "alias" in rewriter.operations:
        _report_aliases(rewritten, annotator, source)
    draws = [draw(seed, question, record.get("id")) for (question, _), record in zip(pairs, records, strict=True)]
    fluent, terse = _unique_variants(rewritten, records, draws, held_out)

    types = list(map(first_type, records))
    counts = allocate_variants(types, list(map(len, fluent)), draws, growth=settings.growth)
    extra = allocate_terse(types, counts, list(map(len, terse)), draws)
    return Augmented(records, [fluent[row][: counts[row]] + terse[row][: extra[row]] for row in range(len(records))])


def _report_aliases(rewritten: Cached, annotator: Annotator, source: object) -> None:
    found, total = sum("alias" in row for row in rewritten.column("operations")), len(rewritten.rows)
    logger.info("Found an alias for %s of %s", f"{found:,}", counted(total, "question"))
    if found < _LOW_ALIAS_SHARE * total:
        annotator.suggest_a_table(source)


def _unique_variants(
    rewritten: Cached, records: Sequence[Record], draws: list[int], held_out: Sequence[Record]
) -> tuple[Candidates, Candidates]:
    """Return each row's fluent and terse variants, without duplicates or held-out questions."""
    leaks, leaked = leak_test(held_out), 0
    fluent: Candidates = []
    terse: Candidates = []
    columns = map(rewritten.column, ("texts", "operations", "fluent"))
    for record, texts, operations, cut in zip(records, *columns, strict=True):
        variants, keeps_label = list(map(Variant, texts, map(sys.intern, operations))), label_guard(record)
        for output, part in ((fluent, variants[:cut]), (terse, variants[cut:])):
            valid = list(filter(keeps_label, part))
            output.append([variant for variant in valid if not leaks(variant.text)] if held_out else valid)
            leaked += len(valid) - len(output[-1])
    if leaked:
        logger.info("The leak guard dropped %s also found in a held-out split", counted(leaked, "variant"))
    taken = {question_key(record["question"] or "") for record in records}
    return _deduplicate(fluent, draws, taken), _deduplicate(terse, draws, taken)


def _deduplicate(candidates: Candidates, draws: list[int], taken: set[str]) -> Candidates:
    """Assign each distinct text to one row. Rows take turns, so that duplicate questions all get variants."""
    claimed: Candidates = [[] for _ in candidates]
    waiting = [(row, iter(candidates[row])) for row in sorted(range(len(candidates)), key=draws.__getitem__)]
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
