"""From an annotated question to its variants."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, field
from functools import partial
from itertools import chain, combinations, islice, pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

from more_itertools import interleave_longest

from answertype.analysis.edits import Edit, apply_edits
from answertype.analysis.parse import Parse
from answertype.analysis.pipeline import pipeline_version
from answertype.augment.alias import alias
from answertype.augment.annotation import Annotated
from answertype.augment.choice import choose_edits
from answertype.augment.fingerprint import digest, file_digest, logic_digest
from answertype.augment.noun_root import bare_roots, noun_root
from answertype.augment.protection import Freedom, freedom
from answertype.augment.removal import blank, dropout
from answertype.augment.settings import PHRASE_OPERATIONS, AugmentSettings
from answertype.augment.similar import similar
from answertype.augment.synonym import BUILT_IN_SYNONYMS, load_lexicon, synonym
from answertype.augment.vectors import load_vectors
from answertype.questions.splitting import question_key

_EDITS_COMBINED = 12  # The sets of so many edits already far outnumber any plan's need.


class Variant(NamedTuple):
    """A rewording, and the operations that made it, joined by `+`."""

    text: str
    operation: str


class _Draft(NamedTuple):
    edits: list[Edit]
    operation: str


@dataclass(frozen=True)
class Rewriter:
    """Applies the operations. A question's variants depend on the seed and on that question alone."""

    settings: AugmentSettings
    operations: tuple[str, ...]
    spacy_model: str
    seed: int
    digests: tuple[str, str] = field(init=False)

    def __post_init__(self) -> None:
        vectors = file_digest(self.settings.vectors) if self.settings.vectors else pipeline_version(self.spacy_model)
        object.__setattr__(self, "digests", (file_digest(self._lexicon_path), vectors))

    @property
    def fingerprint(self) -> str:
        settings = asdict(self.settings) | {"synonyms": None, "vectors": None, "growth": None, "operations": None}
        return digest(settings, self.operations, self.seed, self.digests, logic_digest("analysis", "augment"))

    def check_files(self) -> None:
        """Read the user's lexicon and vectors now, so that a fault in them does not wait for the parse."""
        for operation in self.operations:
            if getattr(self.settings, {"synonym": "synonyms", "similar": "vectors"}.get(operation, ""), None):
                self._word_edit(operation)

    def variants(self, question: Annotated, limit: int) -> list[Variant]:
        """Give distinct variants in which the operations take turns, and after them phrase edits combined."""
        drafts = {
            name: list(islice(each, limit + _EDITS_COMBINED if name in PHRASE_OPERATIONS else limit))
            for name, each in self._drafts(question).items()
        }
        turns = [each for each in drafts.values() if each]
        if len(turns) > 1:
            self._generator(question, "turns").shuffle(turns)
        phrases = list(interleave_longest(*(drafts.get(name, ()) for name in PHRASE_OPERATIONS)))
        ordered = chain(interleave_longest(*turns), _combined(phrases[:_EDITS_COMBINED]))
        return list(islice(_distinct(question, ordered, set()), limit))

    def terse_variants(self, question: Annotated, others: list[Variant], limit: int) -> list[Variant]:
        """Give variants beyond `others` in which a noun root has lost its article."""
        if "noun_root" not in self.operations or question.query:
            return []
        bare = [_Draft(edits, "noun_root") for edits in bare_roots(question)]
        drafts = self._drafts(question) if bare else {}
        phrases = [*bare, *(draft for name in PHRASE_OPERATIONS for draft in drafts.get(name, ()))]
        seen = {question_key(variant.text) for variant in others}
        return list(islice(_distinct(question, chain(bare, _combined(phrases[:_EDITS_COMBINED])), seen), limit))

    def variants_of_each(self, question: Annotated, limit: int) -> list[Variant]:
        """Give up to `limit` distinct variants for each operation on its own."""
        seen: set[str] = set()
        return [
            variant
            for each in self._drafts(question).values()
            for variant in islice(_distinct(question, each, seen), limit)
        ]

    def _drafts(self, question: Annotated) -> dict[str, Iterator[_Draft]]:
        needs_freedom = question.query or not set(self.operations) <= set(PHRASE_OPERATIONS)
        free = freedom(question) if needs_freedom else None
        return {
            name: map(partial(_Draft, operation=name), self._edits(name, question, free)) for name in self.operations
        }

    def _edits(self, operation: str, question: Annotated, free: Freedom | None) -> Iterable[list[Edit]]:
        generator = self._generator(question, operation)
        if operation == "alias":
            return alias(question, generator)
        if operation == "noun_root" or free is None:
            # A shorter phrase keeps the answer's type. It keeps the query only if the query never spoke of the rest.
            return noun_root(question, generator, removable=free.removable if free and question.query else None)
        allowed = {"synonym": free.synonym, "similar": free.similar}.get(operation, free.removable)
        edit = self._word_edit(operation)
        options = {index: edits for index in sorted(allowed) if (edits := edit(question.parse, index))}
        return choose_edits(
            question.parse, options, generator, strategy=self.settings.word_choice, alpha=self.settings.alpha
        )

    def _word_edit(self, operation: str) -> Callable[[Parse, int], list[Edit]]:
        if operation == "synonym":
            return partial(synonym, lexicon=load_lexicon(self._lexicon_path, self.digests[0]))
        if operation == "similar":
            return partial(similar, vectors=load_vectors(self.settings.vectors, self.spacy_model, self.digests[1]))
        return partial(blank, token=self.settings.blank_token) if operation == "blank" else dropout

    def _generator(self, question: Annotated, purpose: str) -> Random:
        return Random(f"{self.seed}\n{purpose}\n{question.question}")

    @property
    def _lexicon_path(self) -> Path:
        return Path(self.settings.synonyms or BUILT_IN_SYNONYMS)


def _combined(drafts: list[_Draft]) -> Iterator[_Draft]:
    for size in (2, 3):
        for parts in combinations(drafts, size):
            edits = sorted(edit for part in parts for edit in part.edits)
            # Edits that touch would each have mended the article for the other's old word.
            if all(left.end < right.start for left, right in pairwise(edits)):
                yield _Draft(edits, "+".join(sorted({part.operation for part in parts})))


def _distinct(question: Annotated, drafts: Iterable[_Draft], seen: set[str]) -> Iterator[Variant]:
    """Skip a variant that differs from the question, or from one before it, by case or punctuation at most."""
    seen.update((question_key(question.question), question_key(question.parse.text)))
    for edits, operation in drafts:
        text = apply_edits(question.parse.text, edits)
        if (key := question_key(text)) not in seen:
            seen.add(key)
            yield Variant(text, operation)
