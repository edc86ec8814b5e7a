"""The two batched map functions, annotating and rewriting, over Arrow-cached rows."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from datasets import Features, List, Value
from more_itertools import chunked

from answertype.augment.annotation import Annotated, Annotator
from answertype.augment.caching import BATCH_SIZE, Batch, Cached
from answertype.augment.fingerprint import digest
from answertype.augment.plan import RARE_BELOW
from answertype.augment.rewriting import Rewriter

_TEXT = Value("string")
_ANNOTATED = Features(annotation=_TEXT, query=_TEXT, linked=Value("bool"))
_REWRITTEN = Features(texts=List(_TEXT), operations=List(_TEXT), fluent=Value("int32"))  # The rest are terse.


def annotate(pairs: Iterable[tuple[str, str]], annotator: Annotator, *, num_proc: int | None) -> Cached:
    """Annotate questions, each with its query or an empty string."""
    fingerprint = annotator.fingerprint  # First, since a missing pipeline should not wait for a long file.
    questions, online = Cached.from_texts(pairs, ("question", "query")), annotator.settings.is_online
    # The first batch exhausts this iterator. So the estimate is made once, and not at all if the result is cached.
    to_estimate = chunked(column(questions, "question"), BATCH_SIZE) if online else ()
    return questions.map(
        partial(_annotate_batch, annotator=annotator, to_estimate=to_estimate),
        fingerprint=fingerprint,
        features=_ANNOTATED,
        desc="Analysing",
        num_proc=None if online else num_proc,  # The services' rate limits leave nothing for more processes to gain.
    )


def report_links(annotated: Cached, annotator: Annotator, source: object = None) -> None:
    annotator.report_links(sum(column(annotated, "linked")), len(annotated.rows), source)


def rewrite(annotated: Cached, rewriter: Rewriter, *, limit: int, apart: bool, num_proc: int | None) -> Cached:
    """Give each row up to `limit` variants: in all, or if the operations are kept `apart`, of each."""
    return annotated.map(
        partial(_rewrite_batch, rewriter=rewriter, limit=limit, apart=apart),
        fingerprint=digest(rewriter.fingerprint, limit, apart),
        features=_REWRITTEN,
        desc="Rewriting",
        num_proc=num_proc,
    )


def _annotate_batch(batch: Batch, *, annotator: Annotator, to_estimate: Iterable[list[str]]) -> Batch:
    annotator.report_duration(to_estimate)
    questions = annotator(batch["question"])
    return {
        "annotation": [question.dumps() for question in questions],
        "query": batch["query"],
        "linked": [bool(question.links) for question in questions],
    }


def _rewrite_batch(batch: Batch, *, rewriter: Rewriter, limit: int, apart: bool) -> Batch:
    columns: Batch = {name: [] for name in _REWRITTEN}
    for question in map(Annotated.loads, batch["annotation"], batch["query"]):
        variants = rewriter.variants_of_each(question, limit) if apart else rewriter.variants(question, limit)
        lacking = 0 if apart else RARE_BELOW - 1 - len(variants)
        terse = rewriter.terse_variants(question, variants, lacking) if lacking > 0 else []
        columns["texts"].append([variant.text for variant in variants + terse])
        columns["operations"].append([variant.operation for variant in variants + terse])
        columns["fluent"].append(len(variants))
    return columns


def column(cached: Cached, name: str) -> Iterator[Any]:
    """Stream one column."""
    for batch in cached.rows.data.table.select([name]).to_batches(BATCH_SIZE):
        yield from batch[name].to_pylist()
