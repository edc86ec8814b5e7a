"""Word vectors of ordinary English words, from a spaCy pipeline or a word2vec file."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import takewhile
from pathlib import Path
from typing import BinaryIO

import numpy as np

from answertype.analysis.pipeline import load_pipeline
from answertype.errors import InputError
from answertype.linking.english import is_common

NEIGHBOURS = 8

Entries = Iterable[tuple[str, np.ndarray]]


class Vectors:
    """Unit vectors, searched by one matrix product for each distinct word."""

    def __init__(self, entries: Entries, source: object) -> None:
        kept = {word: vector for word, vector in entries if word.islower() and is_common(word) and vector.any()}
        if len(kept) < 2:
            raise InputError(f"{source} has no vectors of English words, which similar needs; give --vectors a file")
        self._words = list(kept)
        self._rows = {word: row for row, word in enumerate(kept)}
        self._matrix = np.stack(list(kept.values()))
        self._matrix /= np.linalg.norm(self._matrix, axis=1, keepdims=True)
        self._found: dict[str, dict[str, float]] = {}

    def neighbours(self, word: str) -> dict[str, float]:
        """Give the nearest words with their cosines, nearest first."""
        if word in self._rows and word not in self._found:
            cosines = self._matrix @ self._matrix[self._rows[word]]
            nearest = np.argpartition(-cosines, min(NEIGHBOURS, len(cosines) - 1))[: NEIGHBOURS + 1]
            ranked = sorted(((float(cosines[row]), self._words[row]) for row in nearest), reverse=True)
            self._found[word] = {other: cosine for cosine, other in ranked if other != word}
        return self._found.get(word, {})


@lru_cache(maxsize=1)
def load_vectors(path: str | None, pipeline: str, digest: str) -> Vectors:
    """Load a file, or else the pipeline's vectors. `digest` changes when they do."""
    return Vectors(_read_word2vec(Path(path)), path) if path else Vectors(_pipeline_entries(pipeline), pipeline)


def _pipeline_entries(name: str) -> Entries:
    """Give each row to its first key. A pruned table lends that row to many rarer words, which only look like it."""
    vocabulary = load_pipeline(name).vocab
    owners = {row: key for key, row in reversed(vocabulary.vectors.key2row.items())}
    return ((vocabulary.strings[key], vocabulary.vectors.data[row]) for row, key in sorted(owners.items()))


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
