"""Building an entity table for a set of questions, with an online linker."""

from collections.abc import Iterable

from answertype.augment.annotation import Annotated, Annotator
from answertype.augment.stages import annotate, column, report_links
from answertype.linking.table import term_key
from answertype.questions.record import Record


def collect_entities(questions: Iterable[str], annotator: Annotator) -> list[Record]:
    """Give a row for each linked entity. The terms as written count as aliases, so that the table links them too."""
    annotated = annotate(((question, "") for question in questions), annotator, num_proc=None)
    report_links(annotated, annotator)
    rows: dict[str, Record] = {}
    for question in map(Annotated.loads, column(annotated, "annotation")):
        for span, entity in question.links:
            row = rows.setdefault(entity.id, {"id": entity.id, "label": entity.label, "aliases": list(entity.aliases)})
            term = question.parse.slice(span)
            if term_key(term) not in map(term_key, (row["label"], *row["aliases"])):
                row["aliases"].append(term)
    return sorted(rows.values(), key=lambda row: row["id"])
