"""Labels and aliases from Wikidata, and linking by its own search."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from answertype.analysis.edits import Span, longest_first
from answertype.analysis.linking.entity import Entity, Mention
from answertype.analysis.linking.table import term_key
from answertype.analysis.parse import Parse
from answertype.analysis.proper_names import proper_noun_runs
from answertype.analysis.services.client import Service
from answertype.analysis.services.rate_limits import ENTITIES_PER_CALL, DryRun

_LANGUAGES = ("en", "mul")  # Many labels now exist only as "mul", the default for all languages.


class Wikidata:
    """The few calls of the Wikidata API that linking needs."""

    def __init__(self, dry_run: DryRun | None = None) -> None:
        self._service = Service("Wikidata", dry_run)

    def by_id(self, ids: Iterable[str]) -> dict[str, Entity]:
        return {entity.id: entity for item in self._items("ids", ids) if (entity := _entity(item))}

    def by_title(self, titles: Iterable[str]) -> dict[str, Entity]:
        """Look up the titles of English Wikipedia pages, following renamed ones. Unknown ones are left out."""
        titles = set(titles)
        items = {_title(item): item for item in self._items("titles", titles, sites="enwiki")}
        for title in sorted(titles & items.keys()):
            if "missing" in items[title]:
                # Wikidata follows a redirect only with `normalize`, which takes one title a call.
                items[title] = next(self._items("titles", [title], sites="enwiki", normalize="1"), {})
        return {title: entity for title, item in items.items() if (entity := _entity(item))}

    def search(self, term: str) -> str | None:
        """Return the id of the best-known entity that has exactly this name."""
        query = {"action": "wbsearchentities", "search": term, "language": "en", "type": "item", "format": "json"}
        for hit in self._service.get(query, expect="search", finds_entities=True):
            exact = term_key(hit.get("match", {}).get("text", "")) == term_key(term)
            if exact and not hit.get("description", "").startswith("Wikimedia "):
                return hit["id"]
        return None

    def _items(self, field: str, values: Iterable[str], **more: str) -> Iterator[dict[str, Any]]:
        values = sorted(set(values))
        query = {"action": "wbgetentities", "props": "labels|aliases|sitelinks", "sitefilter": "enwiki"}
        query |= {"languages": "|".join(_LANGUAGES), "maxlag": "5", "format": "json", **more}
        for start in range(0, len(values), ENTITIES_PER_CALL):
            batch = "|".join(values[start : start + ENTITIES_PER_CALL])
            yield from self._service.get(query | {field: batch}, expect="entities").values()


def _title(item: dict[str, Any]) -> str:
    """Return the title of an item's English Wikipedia page or, for a missing item, the title that was asked for."""
    return (item.get("sitelinks") or {}).get("enwiki", item).get("title", "")


def _entity(item: dict[str, Any]) -> Entity | None:
    # An empty mapping may come as an empty list.
    labels, aliases = item.get("labels") or {}, item.get("aliases") or {}
    names = [labels[language]["value"] for language in _LANGUAGES if language in labels]
    if not names:
        return None
    names += [alias["value"] for language in _LANGUAGES for alias in aliases.get(language, [])]
    label, *others = dict.fromkeys(names)
    return Entity(item["id"], label, others)


class WikidataLinker:
    """Searches Wikidata for each name in a question. Only the names leave the machine, and no token is needed."""

    def __init__(self, dry_run: DryRun | None = None) -> None:
        self._wikidata = Wikidata(dry_run)

    def link(self, parses: Sequence[Parse]) -> list[list[Mention]]:
        found = [
            {span: self._wikidata.search(parse.slice(span).replace("_", " ")) for span in _names(parse)}
            for parse in parses
        ]
        entities = self._wikidata.by_id(key for ids in found for key in ids.values() if key)
        return [[Mention(span, entities.get(key or "")) for span, key in ids.items()] for ids in found]


def _names(parse: Parse) -> list[Span]:
    """Take spaCy's entities without their article and possessive, and runs of proper nouns that it missed."""
    spans = proper_noun_runs(parse)
    for entity in parse.entities:
        words = [parse.words[index] for index in parse.indices(entity)]
        words = words[words[0].text == "the" : len(words) - (words[-1].tag == "POS")]
        spans += [Span(words[0].start, words[-1].end)] if words else []
    return longest_first(spans)
