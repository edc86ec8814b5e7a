"""A report as one HTML file, with no script and nothing loaded from elsewhere."""

from collections.abc import Sequence
from pathlib import Path

import jinja2

from answertype.metrics.mistakes import by_frequency, confusion_matrix, disputes, worst_errors
from answertype.metrics.report import Report
from answertype.metrics.scoring import RANKING_SCORE
from answertype.questions.record import Record
from answertype.storage.files import staged

_TEMPLATE = Path(__file__).with_name("templates") / "report.html"


def write_page(report: Report, path: str | Path, *, title: str, train: Sequence[Record] | None = None) -> None:
    """A type's frequency is counted in `train`, or without that in the gold rows."""
    outcomes, hierarchy = report.outcomes, report.hierarchy
    disputed = disputes(outcomes, hierarchy)
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    page = environment.from_string(_TEMPLATE.read_text(encoding="utf-8")).render(
        title=title,
        scores=report.table(),
        omissions=report.omissions,
        matrix=confusion_matrix(outcomes),
        bands=by_frequency(outcomes, train or [each.gold for each in outcomes], hierarchy),
        counted_in="training" if train else "gold",
        disputed=disputed,
        worst=worst_errors(report, disputed),
        metric=RANKING_SCORE["ndcg" if hierarchy else "mrr"],
    )
    with staged(path) as draft:
        draft.write_text(page, encoding="utf-8")
