"""Correcting, parsing and linking questions: the preprocessing that all operations share."""

import json
import logging
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, Protocol, Self

from answertype.analysis.edits import Span, apply_edits
from answertype.analysis.linking.entity import Entity, Linker, Mention
from answertype.analysis.linking.table import EntityTable, find_table, load_table
from answertype.analysis.linking.table_linker import TableLinker
from answertype.analysis.parse import Parse, parse_texts
from answertype.analysis.pipeline import import_spacy, pipeline_version
from answertype.analysis.proper_names import named_words
from answertype.analysis.services.rate_limits import DryRun
from answertype.analysis.spelling.correction import Speller, recurring_words, spelling_fixes, words_of
from answertype.analysis.units import semantic_units
from answertype.errors import counted
from answertype.questions.cleaning import without_braces
from answertype.questions.layout import ENTITIES_FILE
from answertype.questions.record import Record
from answertype.settings import AnalysisSettings
from answertype.storage.digests import digest, file_digest, logic_digest

logger = logging.getLogger(__name__)

LOW_LINKED_SHARE = 0.3

# A parse costs far more than any edit, and no question is this long. Longer texts are passed through unparsed.
MAX_CHARACTERS = 2000


@dataclass(frozen=True)
class Annotated:
    """A question, the parse of its corrected text, the mentions in that text, and its query if it has one."""

    question: str
    parse: Parse
    mentions: list[Mention]
    query: str = ""

    @cached_property
    def named(self) -> set[int]:
        """The words of names and numbers. A term whose label in the table is lower case is not a name."""
        names = [span for span, entity in self.mentions if entity is None or not entity.label.islower()]
        return named_words(self.parse, names)

    @property
    def links(self) -> list[tuple[Span, Entity]]:
        return [(span, entity) for span, entity in self.mentions if entity]

    def to_record(self) -> Record:
        """Return the fields of `answertype analyze`."""
        terms = [
            {"term": self.parse.slice(span), "wikidata_id": entity.id, "label": entity.label, "aliases": entity.aliases}
            for span, entity in self.links
        ]
        return {"corrected": self.parse.text, **asdict(semantic_units(self.parse)), "el_terms": terms}

    def dumps(self) -> str:
        return json.dumps([self.question, self.parse.to_json(), self.mentions], separators=(",", ":"))

    @classmethod
    def loads(cls, text: str, query: str = "") -> Self:
        question, parse, mentions = json.loads(text)
        mentions = [Mention(Span(*span), entity and Entity(*entity)) for span, entity in mentions]
        return cls(question, Parse.from_json(parse), mentions, query)


class Screen(Protocol):
    """Tells from its text alone whether a question is worth parsing. The `table` is None with an online linker."""

    @property
    def fingerprint(self) -> str: ...

    def passes(self, text: str, table: EntityTable | None) -> bool: ...


@dataclass(frozen=True)
class Annotator:
    """Annotates batches. It holds no pipeline and no table, so it is cheap to send to workers and to hash.

    A `verbatim` annotator corrects nothing. The speller of any other leaves the words of its `vocabulary` alone.
    A question that fails the `screen` is neither parsed nor linked.
    """

    settings: AnalysisSettings
    verbatim: bool = False
    vocabulary: frozenset[str] = frozenset()
    screen: Screen | None = None
    table_path: Path = field(init=False)
    table_digest: str = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "table_path", find_table(self.settings.entities))
        object.__setattr__(self, "table_digest", file_digest(self.table_path))

    @classmethod
    def for_rewriting(cls, settings: AnalysisSettings, *, pairs: bool, screen: Screen | None = None) -> Self:
        """Variants inherit the corrections, so make them only on request, and never for question/query pairs."""
        return cls(settings, verbatim=pairs or settings.speller in (None, "none"), screen=screen)

    def knowing(self, questions: Iterable[str], names: Iterable[str] = ()) -> Self:
        """Return an annotator that leaves alone the words of `names`, and the words that recur in `questions`."""
        if self.verbatim:
            return self
        return replace(self, vocabulary=self.vocabulary.union(words_of(names), recurring_words(questions)))

    @property
    def fingerprint(self) -> str:
        """The cache key of the annotations: a digest of the settings, pipeline, table, screen and our own code."""
        settings = asdict(self.settings) | {"entities": self.table_digest}
        logic = logic_digest("analysis", "questions/cleaning.py")
        pipeline = pipeline_version(self.settings.spacy_model)
        screen = self.screen and self.screen.fingerprint
        return digest(settings, self.verbatim, sorted(self.vocabulary), pipeline, screen, logic)

    def __call__(self, questions: Sequence[str], dry_run: DryRun | None = None) -> list[Annotated]:
        table = load_table(self.table_path, self.table_digest)
        linker = TableLinker(table) if self.settings.linker == "table" else _online_linker(self.settings, dry_run)
        speller = None if self.verbatim else _speller(self.settings.speller or "offline", dry_run)
        known = table.words | self.vocabulary if self.vocabulary else table.words
        texts = [self._corrected(text, speller, known) if len(text) <= MAX_CHARACTERS else "" for text in questions]
        parses = parse_texts(self._screened(texts, table), self.settings.spacy_model)
        return [
            Annotated(question, parse if parse.text else Parse(question, [], [], []), mentions)
            for question, parse, mentions in zip(questions, parses, linker.link(parses), strict=True)
        ]

    def report_duration(self, batches: Iterable[Sequence[str]]) -> None:
        """Log how long the online calls for a whole job will take, from a dry run over its batches of questions."""
        dry_run = DryRun()
        for questions in batches:
            self(questions, dry_run)
        dry_run.report()

    def report_links(self, linked: int, total: int, source: object) -> None:
        """Log how many questions were linked and, if few were, how to build an entity table for `source`."""
        target = "the entity table" if self.settings.linker == "table" else f"entities, with {self.settings.linker}"
        share = f"{linked / max(total, 1):.0%}"
        logger.info("Linked %s of %s (%s) to %s", f"{linked:,}", counted(total, "question"), share, target)
        if linked < LOW_LINKED_SHARE * total:
            self.suggest_a_table(source)

    def suggest_a_table(self, source: object) -> None:
        if source and self.settings.linker == "table":
            command = f"answertype entities {shlex.quote(str(source))} --output {ENTITIES_FILE}"
            logger.info("To link more, look your names up on Wikidata, and pass the table as --entities: %s", command)

    def _screened(self, texts: list[str], table: EntityTable) -> list[str]:
        if not self.screen:
            return texts
        import_spacy(self.settings.spacy_model)  # A screen may look up lemmas.
        own_table = table if self.settings.linker == "table" else None
        return [text if self.screen.passes(text, own_table) else "" for text in texts]

    def _corrected(self, question: str, speller: Speller | None, known: set[str]) -> str:
        text = question if self.verbatim else without_braces(question)
        return apply_edits(text, spelling_fixes(text, speller, known)) if speller else text


def _online_linker(settings: AnalysisSettings, dry_run: DryRun | None) -> Linker:
    from answertype.analysis.linking.d4science import D4ScienceLinker
    from answertype.analysis.linking.wikidata import WikidataLinker

    if settings.linker == "wikidata":
        return WikidataLinker(dry_run)
    service: Literal["WAT", "TagMe"] = "WAT" if settings.linker == "wat" else "TagMe"
    return D4ScienceLinker(service, dry_run, link_probability=settings.link_probability)


def _speller(name: str, dry_run: DryRun | None) -> Speller | None:
    # Each is imported only when it is used, and a run from the cache uses neither.
    if name == "offline":
        from answertype.analysis.spelling.symspell import OfflineSpeller

        return OfflineSpeller()
    if name == "wikipedia":
        from answertype.analysis.spelling.wikipedia import WikipediaSpeller

        return WikipediaSpeller(dry_run)
    return None
