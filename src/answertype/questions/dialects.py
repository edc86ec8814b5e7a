"""The JSON of QALD and LC-QuAD, as our records."""

from typing import Any

from answertype.questions.record import QUERY_COLUMN
from answertype.storage.formats.json_values import to_json
from answertype.storage.formats.rows import Rows

# The field that lists a question's wordings, and the field of each one's text: in most editions, in QALD-5, and in
# QALD-7's extended JSON.
_QALD_WORDINGS = (("question", "string"), ("body", "string"), ("language", "question"))
_LCQUAD_1 = {"_id": "id", "corrected_question": "question", "sparql_query": QUERY_COLUMN}
_LCQUAD_2 = {"uid": "id", "sparql_wikidata": QUERY_COLUMN}


def from_dialects(rows: Rows, *, answers: bool = False) -> Rows:
    """Unpack a `{"questions": [...]}` into its rows, and rename their fields to the standard columns.

    QALD's `answers` are most of its file. They are kept only on request, as JSON text.
    """
    for number, row in rows:
        if isinstance(row, dict) and "question" not in row and isinstance(row.get("questions"), list):
            yield from enumerate((_translated(each, answers) for each in row["questions"]), 1)
        else:
            yield number, _translated(row, answers)


def _translated(row: Any, answers: bool) -> Any:
    if not isinstance(row, dict):
        return row
    if qald := _from_qald(row):
        return qald | ({"answers": to_json(row["answers"])} if answers and row.get("answers") else {})
    for names in (_LCQUAD_1, _LCQUAD_2):
        if names.keys() <= row.keys() and not row.keys() & names.values():
            return {names.get(name, name): value for name, value in row.items()}
    return row


def _from_qald(row: dict[str, Any]) -> dict[str, Any] | None:
    """Take the English wording, or else the first."""
    if isinstance(row.get("question"), dict):  # The extended JSON wraps each question in another object.
        row = {name: value for name, value in row.items() if name != "question"} | row["question"]
    for field, text in _QALD_WORDINGS:
        listed = row[field] if isinstance(row.get(field), list) else []
        wordings = [each for each in listed if isinstance(each, dict) and text in each]
        if wordings and not isinstance(row.get("question"), str):
            wording = next(filter(_is_english, wordings), wordings[0])
            query = row.get("query", wording.get("SPARQL"))
            rest = {name: value for name, value in row.items() if name not in (field, "query", "answers")}
            sparql = query.get("sparql") if isinstance(query, dict) else query
            return rest | {"question": wording[text], QUERY_COLUMN: sparql}
    return None


def _is_english(wording: dict[str, Any]) -> bool:
    return str(wording.get("language")).lower().partition("-")[0] == "en"
