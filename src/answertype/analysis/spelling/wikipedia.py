"""The source paper's spelling correction."""

from answertype.analysis.services.client import Service
from answertype.analysis.services.rate_limits import DryRun
from answertype.analysis.spelling.correction import Suspect

MIN_LENGTH = 9


class WikipediaSpeller:
    """Takes the "Did you mean" of Wikipedia's search, for terms of more than eight characters."""

    def __init__(self, dry_run: DryRun | None = None) -> None:
        self._service = Service("Wikipedia", dry_run)

    def suggest(self, suspect: Suspect) -> str | None:
        if len(suspect.word) < MIN_LENGTH:
            return None
        query = {"action": "query", "list": "search", "srsearch": suspect.word, "srinfo": "suggestion", "srlimit": 1}
        found = self._service.get(query | {"srprop": "", "format": "json"}, expect="query")
        return found.get("searchinfo", {}).get("suggestion")
