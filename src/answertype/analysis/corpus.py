"""Annotating whole datasets through the Arrow cache, and collecting the entities that they mention."""

from collections.abc import Iterable, Sequence
from functools import partial

from datasets import Features, Value
from more_itertools import chunked

from answertype.analysis.annotation import Annotated, Annotator
from answertype.analysis.linking.table import term_key
from answertype.questions.record import Record
from answertype.settings import usable_cores
from answertype.storage.arrow_cache import BATCH_SIZE, Batch, Cached

ROWS_PER_WORKER = 2500  # Fewer rows take less time to analyse than a worker takes to load spaCy.

_ANNOTATED = Features(annotation=Value("string"), query=Value("string"), linked=Value("bool"))


def annotate(pairs: Iterable[tuple[str, str]], annotator: Annotator, *, num_proc: int | None) -> Cached:
    """Annotate questions, each with its query or an empty string."""
    fingerprint = annotator.fingerprint  # Raises for a missing pipeline before a long file is read.
    questions, online = Cached.from_texts(pairs, ("question", "query")), annotator.settings.is_online
    # The first batch exhausts this iterator. So the estimate is made once, and not at all if the result is cached.
    to_estimate = chunked(questions.column("question"), BATCH_SIZE) if online else ()
    return questions.map(
        partial(_annotate_batch, annotator=annotator, to_estimate=to_estimate),
        fingerprint=fingerprint,
        features=_ANNOTATED,
        desc="Analysing",
        # The services' rate limits leave nothing for more processes to gain.
        num_proc=1 if online else worker_count(questions, num_proc),
    )


def worker_count(rows: Cached, num_proc: int | None) -> int:
    """Return `num_proc`, or by default as many cores as the rows keep busy."""
    return num_proc or max(1, min(usable_cores(), len(rows.rows) // ROWS_PER_WORKER))


def collect_entities(questions: Sequence[str], annotator: Annotator) -> list[Record]:
    """Return a row for each linked entity. The terms as written count as aliases, so that the table links them too."""
    annotator = annotator.knowing(questions)
    annotated = annotate(((question, "") for question in questions), annotator, num_proc=None)
    annotator.report_links(sum(annotated.column("linked")), len(questions), None)
    rows: dict[str, Record] = {}
    for question in map(Annotated.loads, annotated.column("annotation")):
        for span, entity in question.links:
            row = rows.setdefault(entity.id, {"id": entity.id, "label": entity.label, "aliases": list(entity.aliases)})
            term = question.parse.slice(span)
            if term_key(term) not in map(term_key, (row["label"], *row["aliases"])):
                row["aliases"].append(term)
    return sorted(rows.values(), key=lambda row: row["id"])


def _annotate_batch(batch: Batch, *, annotator: Annotator, to_estimate: Iterable[list[str]]) -> Batch:
    annotator.report_duration(to_estimate)
    questions = annotator(batch["question"])
    return {
        "annotation": [question.dumps() for question in questions],
        "query": batch["query"],
        "linked": [bool(question.links) for question in questions],
    }
