"""A linear model over hashed n-grams. In a blend, it adds the exact wording that an encoder smooths over."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file
from scipy import sparse
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.preprocessing import normalize

from answertype.errors import InputError, first_line
from answertype.inference.folder import NGRAMS_FILE

# Saved weights depend on these exact features, so changing them changes the model format.
_BUCKETS = 2**19
_CHARACTERS_READ = 2000
_VECTORIZERS = [
    HashingVectorizer(n_features=_BUCKETS, binary=True, norm=None, alternate_sign=False, dtype=np.float32, **options)
    for options in (
        {"ngram_range": (1, 2), "token_pattern": r"\w+|[^\w\s]"},
        {"ngram_range": (4, 4), "analyzer": "char_wb"},
    )
]


def ngrams_in(questions: Sequence[str]) -> sparse.csr_matrix:
    """Mark each question's words, word pairs and runs of four characters."""
    texts = [question[:_CHARACTERS_READ] for question in questions]
    return sparse.hstack([vectorizer.transform(texts) for vectorizer in _VECTORIZERS], format="csr")


def weighted(ngrams: sparse.csr_matrix, idf: np.ndarray) -> sparse.csr_matrix:
    return normalize(ngrams.multiply(idf).tocsr())


def save_ngram_model(folder: Path, idf: np.ndarray, weights: sparse.csc_matrix, biases: np.ndarray) -> None:
    """`weights` has a row for each n-gram and a column for each label."""
    stored = {"rarity": idf, "biases": biases, "data": weights.data, "rows": weights.indices, "ends": weights.indptr}
    save_file(stored, folder / NGRAMS_FILE)


class NgramModel:
    """Computes a logit for each label."""

    def __init__(self, folder: Path, labels: int) -> None:
        try:
            stored = load_file(folder / NGRAMS_FILE)
            self._idf, self._biases = stored["rarity"], stored["biases"]
            parts = (stored["data"], stored["rows"], stored["ends"])
            weights = sparse.csc_matrix(parts, shape=(_BUCKETS * len(_VECTORIZERS), labels))
            weights.check_format()
        except (KeyError, ValueError, SafetensorError) as error:
            raise InputError(f"{folder / NGRAMS_FILE}: the file is damaged ({first_line(error)})") from error
        self._weights = weights.tocsr()

    def run(self, questions: Sequence[str]) -> tuple[np.ndarray, list[bool]]:
        if not questions:
            return np.empty((0, len(self._biases)), dtype=np.float32), []
        logits = (weighted(ngrams_in(questions), self._idf) @ self._weights).toarray() + self._biases
        return logits, [len(question) > _CHARACTERS_READ for question in questions]
