"""A report as one HTML file, with no script and nothing loaded from elsewhere."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import jinja2
from more_itertools import map_reduce

from answertype.errors import counted, named_few
from answertype.metrics import mistakes
from answertype.metrics.report import Outcome, Report
from answertype.metrics.scoring import RANKING_SCORE
from answertype.questions.record import Record, is_blank
from answertype.storage.files import staged

_TEMPLATE = Path(__file__).with_name("templates") / "report.html"


def write_page(
    report: Report,
    path: str | Path,
    *,
    title: str,
    train: Sequence[Record] | None = None,
    questions_by_row: Mapping[tuple[str, int], str | None] | None = None,
) -> None:
    """A type's frequency is counted in `train`, or without that in the gold rows.

    `questions_by_row` has the question at each file name and row number, to name the rows that have no id.
    """
    outcomes, hierarchy = report.outcomes, report.hierarchy
    disputed = mistakes.disputes(outcomes, hierarchy)
    questions = questions_by_row or {}
    places = map_reduce(questions, questions.get, lambda place: "{}, row {}".format(*place))

    def row_name(outcome: Outcome) -> str:
        row = outcome.gold
        return named_few(places.get(row.get("question"), []), 3) if is_blank(row.get("id")) else f"id {row['id']}"

    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    environment.filters |= {
        each.__name__: each for each in (counted, row_name, mistakes.type_confidence, mistakes.category_confidence)
    }
    page = environment.from_string(_TEMPLATE.read_text(encoding="utf-8")).render(
        title=title,
        scores=report.table(),
        omissions=report.omissions,
        types=mistakes.by_type(outcomes, hierarchy),
        confusions=report.confusions.most_common(),
        matrix=mistakes.confusion_matrix(outcomes),
        bands=mistakes.by_frequency(outcomes, train or [each.gold for each in outcomes], hierarchy),
        counted_in="training" if train else "gold",
        disputed=disputed,
        worst=mistakes.worst_errors(report, disputed),
        metric=RANKING_SCORE["ndcg" if hierarchy else "mrr"],
    )
    with staged(path) as draft:
        draft.write_text(page, encoding="utf-8")
