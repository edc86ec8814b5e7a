"""Word vectors of ordinary English words, from a spaCy pipeline or a word2vec file."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import BinaryIO

import numpy as np

from answertype.analysis.english import is_common, word_counts
from answertype.analysis.pipeline import load_pipeline
from answertype.errors import InputError

NEAREST = 8
NEAR_SHARE = 0.05

Entries = Iterable[tuple[str, np.ndarray]]


class Vectors:
    """Unit vectors, searched by one matrix product for each word.

    In a `pruned` table many words share one vector, so a high cosine shows a common topic at best.
    """

    def __init__(self, entries: Entries, source: object, *, pruned: bool = False) -> None:
        kept = {word: vector for word, vector in entries if word.islower() and is_common(word) and vector.any()}
        if len(kept) < 2:
            raise InputError(f"{source} has no vectors of English words, which similar needs; pass a file as --vectors")
        self.pruned = pruned
        self._words = list(kept)
        self._rows = {word: row for row, word in enumerate(kept)}
        self._matrix = np.stack(list(kept.values()))
        self._matrix /= np.linalg.norm(self._matrix, axis=1, keepdims=True)

    def nearest(self, word: str) -> dict[str, float]:
        """Return the few nearest words with their cosines, nearest first."""
        return self._neighbours(word, NEAREST)

    def near(self, word: str) -> dict[str, float]:
        """Return the nearest 5% of all words."""
        return self._neighbours(word, max(NEAREST, int(NEAR_SHARE * len(self._words))))

    def _neighbours(self, word: str, number: int) -> dict[str, float]:
        if word not in self._rows:
            return {}
        cosines = self._matrix @ self._matrix[self._rows[word]]
        place = min(number, len(cosines) - 1)
        rows = np.flatnonzero(cosines >= -np.partition(-cosines, place)[place])
        rows = rows[np.argsort(-cosines[rows], kind="stable")]
        found = zip(map(self._words.__getitem__, rows.tolist()), cosines[rows].tolist(), strict=True)
        return {other: cosine for other, cosine in found if other != word}


@lru_cache(maxsize=1)
def load_vectors(path: str | None, pipeline: str, digest: str) -> Vectors:
    """Load a file, or else the pipeline's vectors. `digest` is the cache key."""
    if path:
        return Vectors(_read_word2vec(Path(path)), path)
    vocabulary = load_pipeline(pipeline).vocab
    words = list(filter(is_common, word_counts()))
    table = vocabulary.vectors
    entries = ((word, table.data[row]) for word, row in zip(words, table.find(keys=words), strict=True) if row >= 0)
    # Even a full table has a few keys for each row: the word in each letter case.
    return Vectors(entries, pipeline, pruned=table.n_keys > 4 * len(table))


def _read_word2vec(path: Path) -> Iterator[tuple[str, np.ndarray]]:
    """Stream the text format, or for `.bin` the binary one. Only the words that we keep are converted."""
    with path.open("rb") as file:
        header = file.readline(100).split()
        if len(header) != 2 or not all(part.isdigit() for part in header):
            raise InputError(f"{path}, line 1: a word2vec file starts with its numbers of words and of dimensions")
        words, width = map(int, header)
        for number in range(2, words + 2):
            try:
                word, vector = _binary_entry(file, width) if path.suffix == ".bin" else _text_entry(file, width)
            except ValueError as error:
                raise InputError(f"{path}, line {number}: expected a word and {width} numbers") from error
            if vector is not None:
                yield word, vector


def _text_entry(file: BinaryIO, width: int) -> tuple[str, np.ndarray | None]:
    token, numbers = file.readline().split(maxsplit=1)
    word = token.decode(errors="replace")
    return word, np.array(numbers.split(), dtype=np.float32).reshape(width) if is_common(word) else None


def _binary_entry(file: BinaryIO, width: int) -> tuple[str, np.ndarray]:
    token = b"".join(takewhile(b" ".__ne__, iter(lambda: file.read(1), b"")))
    return token.strip().decode(errors="replace"), np.frombuffer(file.read(4 * width), dtype="<f4").reshape(width)
