"""The four word operations: which words each may edit, and the lexicon and vectors that they use."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from answertype.analysis.articles import replace
from answertype.analysis.edits import Edit, Span
from answertype.analysis.parse import Parse
from answertype.analysis.pipeline import pipeline_version
from answertype.augment.words.choice import choose_edits
from answertype.augment.words.protection import EditableWords, is_blankable, is_droppable, plain_spans
from answertype.augment.words.substitution import (
    BUILT_IN_SYNONYMS,
    load_lexicon,
    may_have_neighbours,
    may_have_synonyms,
    similar,
    synonym,
)
from answertype.augment.words.vectors import load_vectors
from answertype.settings import AugmentSettings
from answertype.storage.digests import digest, file_digest


class _Operation(NamedTuple):
    edit: Callable[[Parse, int], list[Edit]]
    knows: Callable[[str], bool]


class WordEditor:
    """Holds names and digests only, so it is cheap to send to workers. Each worker loads the files once."""

    def __init__(self, settings: AugmentSettings, spacy_model: str) -> None:
        self._settings, self._spacy_model = settings, spacy_model
        self._lexicon = Path(settings.synonyms or BUILT_IN_SYNONYMS)
        self._lexicon_digest = file_digest(self._lexicon)
        self._vectors_digest = file_digest(settings.vectors) if settings.vectors else pipeline_version(spacy_model)
        self.vocabulary_digest = digest(self._lexicon_digest, self._vectors_digest)
        self.fingerprint = digest(settings.word_choice, settings.alpha, settings.blank_token, self.vocabulary_digest)
        # Load the user's files now, so that errors in them are raised before the slow parse.
        for operation, own_file in (("synonym", settings.synonyms), ("similar", settings.vectors)):
            if own_file:
                self._word_operation(operation)

    def edits(self, operation: str, parse: Parse, words: EditableWords, generator: Random) -> Iterator[list[Edit]]:
        """Yield the edits of one variant after another."""
        allowed = getattr(words, operation)
        edit = self._word_operation(operation).edit
        options = {index: edits for index in sorted(allowed) if (edits := edit(parse, index))}
        return choose_edits(parse, options, generator, strategy=self._settings.word_choice, alpha=self._settings.alpha)

    def may_edit(self, operation: str, text: str) -> bool:
        """Return whether a text has a word that the operation edits in some context."""
        knows = self._word_operation(operation).knows
        return any(knows(text[start:end].lower()) for start, end in plain_spans(text))

    def _word_operation(self, operation: str) -> _Operation:
        if operation == "synonym":
            lexicon = load_lexicon(self._lexicon, self._lexicon_digest)
            return _Operation(partial(synonym, lexicon=lexicon), partial(may_have_synonyms, lexicon=lexicon))
        if operation == "similar":
            vectors = load_vectors(self._settings.vectors, self._spacy_model, self._vectors_digest)
            return _Operation(partial(similar, vectors=vectors), partial(may_have_neighbours, vectors=vectors))
        if operation == "blank":
            return _Operation(partial(blank, token=self._settings.blank_token), is_blankable)
        return _Operation(dropout, is_droppable)


def dropout(parse: Parse, index: int) -> list[Edit]:
    """Remove a word with one space: the one after it, or before punctuation the one before it."""
    word, text = parse.words[index], parse.text
    if text[word.end : word.end + 1] == " ":
        return [replace(text, Span(word.start, word.end + 1), "")]
    return [Edit(word.start - 1, word.end, "")]


def blank(parse: Parse, index: int, *, token: str) -> list[Edit]:
    return [Edit(*parse.words[index].span, token)]
