"""From an annotated question to its variants."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain, combinations, islice, pairwise
from random import Random
from typing import NamedTuple

from more_itertools import interleave_longest

from answertype.analysis.annotation import Annotated
from answertype.analysis.edits import Edit, apply_edits
from answertype.augment.phrases.alias import alias
from answertype.augment.phrases.noun_root import bare_roots, noun_root
from answertype.augment.words.editor import WordEditor
from answertype.augment.words.protection import EditableWords, editable_words
from answertype.errors import InputError
from answertype.questions.splitting import question_key
from answertype.settings import PHRASE_OPERATIONS, AugmentSettings
from answertype.storage.digests import digest, logic_digest

_EDITS_COMBINED = 12  # The sets of so many edits already far outnumber any plan's need.


class Variant(NamedTuple):
    """A rewording, and the operations that made it, joined by `+`."""

    text: str
    operation: str


class _Draft(NamedTuple):
    edits: list[Edit]
    operation: str


class Rewriter:
    """Applies the operations. A question's variants depend on the seed and on that question alone."""

    def __init__(self, settings: AugmentSettings, *, pairs: bool, spacy_model: str, seed: int) -> None:
        self.operations = settings.operation_names(pairs=pairs)
        for operation, flag, file in (
            ("synonym", "synonyms", settings.synonyms),
            ("similar", "vectors", settings.vectors),
        ):
            if file and operation not in self.operations:
                raise InputError(f"--{flag} serves the operation {operation}; name that in --operations")
        self.seed = seed
        self._words = WordEditor(settings, spacy_model)
        self.fingerprint = digest(self.operations, seed, self._words.fingerprint, logic_digest("analysis", "augment"))

    def variants(self, question: Annotated, limit: int) -> list[Variant]:
        """Give distinct variants in which the operations take turns, and after them phrase edits combined."""
        drafts = {
            name: list(islice(each, max(limit, _EDITS_COMBINED))) for name, each in self._drafts(question).items()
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
        free = cache(lambda: editable_words(question))  # The phrase operations mostly do without it.
        return {
            name: map(partial(_Draft, operation=name), self._edits(name, question, free)) for name in self.operations
        }

    def _edits(self, operation: str, question: Annotated, free: Callable[[], EditableWords]) -> Iterable[list[Edit]]:
        generator = self._generator(question, operation)
        if operation == "alias":
            return alias(question, generator)
        if operation == "noun_root":
            # A shorter phrase keeps the answer's type. It keeps the query only if the query never spoke of the rest.
            return noun_root(question, generator, removable=free().removable if question.query else None)
        return self._words.edits(operation, question.parse, free(), generator)

    def _generator(self, question: Annotated, purpose: str) -> Random:
        return Random(f"{self.seed}\n{purpose}\n{question.question}")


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
