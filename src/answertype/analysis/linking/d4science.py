"""TagMe and WAT, which link a question's terms to Wikipedia pages."""

import re
from collections.abc import Sequence
from typing import Any, Literal

from answertype.analysis.edits import Span, longest_first
from answertype.analysis.linking.entity import Mention
from answertype.analysis.linking.wikidata import Wikidata
from answertype.analysis.parse import Parse
from answertype.analysis.services.client import Service
from answertype.analysis.services.rate_limits import DryRun


class D4ScienceLinker:
    """Keeps the links above a probability, and then asks Wikidata for their labels and aliases."""

    def __init__(
        self, name: Literal["TagMe", "WAT"], dry_run: DryRun | None = None, *, link_probability: float
    ) -> None:
        self._service = Service(name, dry_run)
        self._options = {"lang": "en", "debug": 9} if name == "WAT" else {"lang": "en"}
        self._threshold = link_probability
        self._wikidata = Wikidata(dry_run)

    def link(self, parses: Sequence[Parse]) -> list[list[Mention]]:
        pages = [self._pages(parse.text) for parse in parses]
        entities = self._wikidata.by_title(title for titles in pages for title in titles.values())
        return [[Mention(span, entities.get(titles[span])) for span in longest_first(titles)] for titles in pages]

    def _pages(self, text: str) -> dict[Span, str]:
        if not text.strip():
            return {}
        annotations = self._service.get({"text": text, **self._options}, expect="annotations", finds_entities=True)
        return {
            span: annotation["title"].replace("_", " ")
            for annotation in annotations
            if "title" in annotation
            and _probability(annotation) > self._threshold
            and (span := _locate(annotation, text))
        }


def _probability(annotation: dict[str, Any]) -> float:
    prior = annotation.get("explanation", {}).get("prior_explanation", {})
    return annotation.get("link_probability", prior.get("entity_mention_probability", annotation.get("rho", 0)))


def _locate(annotation: dict[str, Any], text: str) -> Span | None:
    """Find the mention nearest to the reported offset, which a service may not count in Python's code points."""
    spans = [Span(*match.span()) for match in re.finditer(re.escape(annotation["spot"]), text, re.IGNORECASE)]
    return min(spans, key=lambda span: abs(span.start - annotation["start"]), default=None)
