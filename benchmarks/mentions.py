"""Gold entity mentions, found without any of the product's own code."""

import re
from urllib.parse import unquote

from answertype.analysis.edits import Span

_RESOURCE = re.compile(r"<http://dbpedia\.org/resource/([^>]+)>|\bdbr_(\S+)")


def query_mentions(question: str, query: str) -> list[Span]:
    """Find where a question spells out a resource of its query, in any case and without the bracketed qualifier."""
    spans = []
    for plain, encoded in _RESOURCE.findall(query):
        name = re.sub(r"\(.*\)", "", unquote(plain or encoded)).replace("_", " ").strip()
        if name and (found := re.search(rf"(?<!\w){re.escape(name)}(?!\w)", question, re.IGNORECASE)):
            spans.append(Span(*found.span()))
    return spans
