"""Generating the variants of an annotated question."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import chain, combinations, islice, pairwise
from random import Random
from typing import NamedTuple

from more_itertools import interleave_longest

from answertype.analysis.annotation import Annotated
from answertype.analysis.edits import Edit, apply_edits
from answertype.augment.names import find_names, name_words
from answertype.augment.paraphrase.paraphraser import Paraphraser
from answertype.augment.phrases.alias import alias
from answertype.augment.phrases.noun_root import bare_roots, noun_root
from answertype.augment.screening import EditScreen
from answertype.augment.words.editor import WordEditor
from answertype.augment.words.protection import EditableWords, editable_words
from answertype.errors import InputError
from answertype.ontology.names import spelled_out
from answertype.questions.record import QUERY_COLUMN, Record, labels_of
from answertype.questions.splitting import question_key
from answertype.settings import PARAPHRASE, PHRASE_OPERATIONS, AugmentSettings
from answertype.storage.digests import digest, logic_digest

ANSWER_COLUMNS = (QUERY_COLUMN, "answers")

_EDITS_COMBINED = 12  # This many edits have far more combinations than a question ever needs.


class Variant(NamedTuple):
    """A rewording, and the operations that made it, joined by `+`."""

    text: str
    operation: str


class _Candidate(NamedTuple):
    edits: list[Edit]
    operation: str


class Rewriter:
    """Applies the operations. A question's variants depend on the seed and on that question alone.

    Its `paraphraser`, if it has one, is called first with many questions at once. The methods take what that kept.
    Its `screen`, if it has one, lets an annotator skip the questions that would get no variant.
    """

    def __init__(self, settings: AugmentSettings, *, pairs: bool, spacy_model: str, seed: int) -> None:
        self.operations = settings.operation_names(pairs=pairs)
        for operation, flag in (("synonym", "synonyms"), ("similar", "vectors")):
            if getattr(settings, flag) and operation not in self.operations:
                raise InputError(f"--{flag} is only used by the operation {operation}; add it to --operations")
        self.seed, self.spacy_model = seed, spacy_model
        self._restrictive = settings.drop_modifiers == "all"
        self.paraphraser = Paraphraser(settings, spacy_model, seed) if PARAPHRASE in self.operations else None
        self._words = WordEditor(settings, spacy_model)
        edits_any_text = self.paraphraser or (self._restrictive and "noun_root" in self.operations)
        self.screen = None if edits_any_text else EditScreen(self.operations, self._words)
        logic = logic_digest("analysis", "augment")
        self.fingerprint = digest(self.operations, seed, self._restrictive, self._words.fingerprint, logic)

    def variants(
        self,
        question: Annotated,
        limit: int,
        keep: Callable[[Variant], bool] | None = None,
        *,
        paraphrases: Sequence[str] = (),
    ) -> list[Variant]:
        """Return distinct variants: single edits, alternating between operations, then combinations of phrase edits."""
        enough = max(limit, _EDITS_COMBINED)
        candidates = {
            name: list(islice(each, enough)) for name, each in self._candidates(question, paraphrases).items()
        }
        turns = [each for each in candidates.values() if each]
        if len(turns) > 1:
            self._generator(question, "turns").shuffle(turns)
        phrases = list(interleave_longest(*(candidates.get(name, ()) for name in PHRASE_OPERATIONS)))
        ordered = chain(interleave_longest(*turns), _combined(phrases[:_EDITS_COMBINED]))
        return list(islice(filter(keep, _distinct(question, ordered, set())), limit))

    def terse_variants(self, question: Annotated, others: list[Variant], limit: int) -> list[Variant]:
        """Return further variants, not among `others`, that drop the article of a noun phrase."""
        if "noun_root" not in self.operations or not self._restrictive or question.query:
            return []
        bare = [_Candidate(edits, "noun_root") for edits in bare_roots(question, name_words(question))]
        candidates = self._candidates(question) if bare else {}
        phrases = [*bare, *(candidate for name in PHRASE_OPERATIONS for candidate in candidates.get(name, ()))]
        seen = {question_key(variant.text) for variant in others}
        return list(islice(_distinct(question, chain(bare, _combined(phrases[:_EDITS_COMBINED])), seen), limit))

    def variants_of_each(self, question: Annotated, limit: int, *, paraphrases: Sequence[str] = ()) -> list[Variant]:
        """Return up to `limit` distinct variants for each operation on its own."""
        seen: set[str] = set()
        by_operation = self._candidates(question, paraphrases).values()
        return [variant for each in by_operation for variant in islice(_distinct(question, each, seen), limit)]

    def _candidates(self, question: Annotated, paraphrases: Sequence[str] = ()) -> dict[str, Iterator[_Candidate]]:
        if not question.parse.words and not paraphrases:
            return {}
        names = find_names(question)
        editable = cache(lambda: editable_words(question, names))  # The phrase operations do not need it.
        by_rule = (name for name in self.operations if name != PARAPHRASE)
        edits = {name: self._edits(name, question, names.words, editable) for name in by_rule}
        edits[PARAPHRASE] = [[Edit(0, len(question.parse.text), text)] for text in paraphrases]
        return {name: map(partial(_Candidate, operation=name), each) for name, each in edits.items()}

    def _edits(
        self, name: str, question: Annotated, names: set[int], editable: Callable[[], EditableWords]
    ) -> Iterable[list[Edit]]:
        generator = self._generator(question, name)
        if name == "alias":
            return alias(question, names, generator)
        if name == "noun_root":
            return [] if question.query else noun_root(question, names, generator, restrictive=self._restrictive)
        return self._words.edits(name, question.parse, editable(), generator)

    def _generator(self, question: Annotated, purpose: str) -> Random:
        return Random(f"{self.seed}\n{purpose}\n{question.question}")


def label_guard(record: Record) -> Callable[[Variant], bool]:
    """Return a filter that rejects the `noun_root` variants for which the row's other columns would be wrong.

    A shorter phrase may widen the answer, so a row with a query or answers gets none. Any other row keeps the words of
    its gold types, as in "animated film".
    """
    has_answer = any(str(record.get(name)).strip() not in ("None", "", "[]") for name in ANSWER_COLUMNS)
    in_types = _stems(spelled_types(record))
    needed = Counter({stem: number for stem, number in _stems(record["question"] or "").items() if stem in in_types})
    return lambda variant: "noun_root" not in variant.operation or (not has_answer and needed <= _stems(variant.text))


def spelled_types(record: Record) -> str:
    """Return the words of a resource question's gold types."""
    category, types = labels_of(record)
    return " ".join(map(spelled_out, types)) if category == "resource" else ""


def _stems(text: str) -> Counter[str]:
    return Counter(word.removesuffix("s") for word in re.findall(r"\w+", text.lower()))


def _combined(candidates: list[_Candidate]) -> Iterator[_Candidate]:
    for size in (2, 3):
        for parts in combinations(candidates, size):
            edits = sorted(edit for part in parts for edit in part.edits)
            # Skip adjacent edits: each would choose "a" or "an" for a word that the other replaces.
            if all(left.end < right.start for left, right in pairwise(edits)):
                yield _Candidate(edits, "+".join(sorted({part.operation for part in parts})))


def _distinct(question: Annotated, candidates: Iterable[_Candidate], seen: set[str]) -> Iterator[Variant]:
    """Skip a variant that differs from the question, or from one before it, only in case or punctuation."""
    seen.update((question_key(question.question), question_key(question.parse.text)))
    for edits, operation in candidates:
        text = apply_edits(question.parse.text, edits)
        if (key := question_key(text)) not in seen:
            seen.add(key)
            yield Variant(text, operation)
