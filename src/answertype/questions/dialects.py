"""The JSON of QALD and LC-QuAD, as our records."""

from collections.abc import Iterator
from typing import Any

from answertype.formats.rows import Rows
from answertype.questions.record import QUERY_COLUMN

_LCQUAD_1 = {"_id": "id", "corrected_question": "question", "sparql_query": QUERY_COLUMN}
_LCQUAD_2 = {"uid": "id", "sparql_wikidata": QUERY_COLUMN}


def in_our_shape(rows: Rows) -> Rows:
    """Open a `{"questions": [...]}` into its rows, and give each the names of our columns."""
    for number, row in rows:
        if isinstance(row, dict) and "question" not in row and isinstance(row.get("questions"), list):
            yield from enumerate(map(_translated, row["questions"]), 1)
        else:
            yield number, _translated(row)


def _translated(row: Any) -> Any:
    if not isinstance(row, dict):
        return row
    if wordings := list(_qald_wordings(row)):
        # The answers are left out: they are most of the file, and no table could hold them.
        english = (text for language, text in wordings if language.lower().partition("-")[0] == "en")
        query = row["query"].get("sparql") if isinstance(row.get("query"), dict) else None
        rest = {name: value for name, value in row.items() if name not in ("query", "answers")}
        return rest | {"question": next(english, wordings[0][1]), QUERY_COLUMN: query}
    for names in (_LCQUAD_1, _LCQUAD_2):
        if names.keys() <= row.keys() and not row.keys() & names.values():
            return {names.get(name, name): value for name, value in row.items()}
    return row


def _qald_wordings(row: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for wording in row["question"] if isinstance(row.get("question"), list) else ():
        if isinstance(wording, dict) and "string" in wording:
            yield str(wording.get("language")), wording["string"]
