"""Rewriting as a batched map function over Arrow-cached rows."""

import json
from collections.abc import Sequence
from functools import partial

from datasets import Features, List, Value

from answertype.analysis.annotation import Annotated
from answertype.analysis.corpus import worker_count
from answertype.analysis.pipeline import import_spacy
from answertype.augment.allocation import RARE_BELOW
from answertype.augment.paraphrase.paraphraser import Paraphraser
from answertype.augment.rewriting import Rewriter
from answertype.storage.arrow_cache import Batch, Cached
from answertype.storage.digests import digest

_TEXT = Value("string")
_REWRITTEN = Features(texts=List(_TEXT), operations=List(_TEXT), fluent=Value("int32"))  # The rest are terse.


def rewrite(
    annotated: Cached,
    rewriter: Rewriter,
    *,
    limit: int,
    per_operation: bool,
    num_proc: int | None,
    labels: Sequence[str] = (),
) -> Cached:
    """Generate up to `limit` variants for each row, in total or `per_operation`. `labels` spell out the gold types."""
    if rewriter.paraphraser:
        annotated = _with_paraphrases(annotated, rewriter.paraphraser, labels)
    return annotated.map(
        partial(_rewrite_batch, rewriter=rewriter, limit=limit, per_operation=per_operation),
        fingerprint=digest(rewriter.fingerprint, limit, per_operation),
        features=_REWRITTEN,
        desc="Rewriting",
        num_proc=worker_count(annotated, num_proc),
    )


def _with_paraphrases(annotated: Cached, paraphraser: Paraphraser, labels: Sequence[str]) -> Cached:
    """Add a column in this process, so that `num_proc` does not multiply the load on the server."""
    annotations, queries = list(annotated.column("annotation")), list(annotated.column("query"))
    kept = paraphraser(list(map(Annotated.loads, annotations, queries)), labels)
    rows = zip(annotations, queries, map(json.dumps, kept), strict=True)
    return Cached.from_texts(rows, ("annotation", "query", "paraphrases"))


def _rewrite_batch(batch: Batch, *, rewriter: Rewriter, limit: int, per_operation: bool) -> Batch:
    import_spacy(rewriter.spacy_model)  # The edits look up lemmas, perhaps in a process that has parsed nothing.
    columns: Batch = {name: [] for name in _REWRITTEN}
    make = rewriter.variants_of_each if per_operation else rewriter.variants
    for row, question in enumerate(map(Annotated.loads, batch["annotation"], batch["query"])):
        paraphrases = json.loads(batch["paraphrases"][row]) if rewriter.paraphraser else ()
        variants = make(question, limit, paraphrases=paraphrases)
        missing = 0 if per_operation else RARE_BELOW - 1 - len(variants)
        terse = rewriter.terse_variants(question, variants, missing) if missing > 0 else []
        columns["texts"].append([variant.text for variant in variants + terse])
        columns["operations"].append([variant.operation for variant in variants + terse])
        columns["fluent"].append(len(variants))
    return columns
