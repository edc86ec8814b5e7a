"""The two batched map functions, annotating and rewriting, over Arrow-cached rows."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from datasets import Features, List, Value

from answertype.augment.annotation import Annotated, Annotator
from answertype.augment.caching import BATCH_SIZE, Batch, Cached
from answertype.augment.fingerprint import digest
from answertype.augment.rewriting import Rewriter

_TEXT = Value("string")
_ANNOTATED = Features(annotation=_TEXT, query=_TEXT, linked=Value("bool"))
_REWRITTEN = Features(texts=List(_TEXT), operations=List(_TEXT))


def annotate(pairs: Iterable[tuple[str, str]], annotator: Annotator, *, num_proc: int | None) -> Cached:
    """Annotate questions, each with its query or an empty string."""
    fingerprint = annotator.fingerprint  # First, since a missing pipeline should not wait for a long file.
    return Cached.from_texts(pairs, ("question", "query")).map(
        partial(_annotate_batch, annotator=annotator),
        fingerprint=fingerprint,
        features=_ANNOTATED,
        desc="Analysing",
        num_proc=None if annotator.settings.is_online else num_proc,  # One caller keeps to the services' rate limits.
    )


def rewrite(annotated: Cached, rewriter: Rewriter, *, limit: int, apart: bool, num_proc: int | None) -> Cached:
    """Give each row up to `limit` variants: in all, or if the operations are kept `apart`, of each."""
    return annotated.map(
        partial(_rewrite_batch, rewriter=rewriter, limit=limit, apart=apart),
        fingerprint=digest(rewriter.fingerprint, limit, apart),
        features=_REWRITTEN,
        desc="Rewriting",
        num_proc=num_proc,
    )


def _annotate_batch(batch: Batch, *, annotator: Annotator) -> Batch:
    questions = annotator(batch["question"])
    return {
        "annotation": [question.dumps() for question in questions],
        "query": batch["query"],
        "linked": [bool(question.links) for question in questions],
    }


def _rewrite_batch(batch: Batch, *, rewriter: Rewriter, limit: int, apart: bool) -> Batch:
    make = rewriter.variants_of_each if apart else rewriter.variants
    rows = [make(Annotated.loads(*row), limit) for row in zip(batch["annotation"], batch["query"], strict=True)]
    return {
        "texts": [[variant.text for variant in row] for row in rows],
        "operations": [[variant.operation for variant in row] for row in rows],
    }


def column(cached: Cached, name: str) -> Iterator[Any]:
    """Stream one column."""
    for batch in cached.rows.data.table.select([name]).to_batches(BATCH_SIZE):
        yield from batch[name].to_pylist()
