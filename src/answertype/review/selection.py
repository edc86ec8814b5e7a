"""Which unlabelled questions to label first: those that stand for the most uncertainty."""

import heapq
from collections.abc import Iterator, Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.preprocessing import normalize

from answertype.inference.backends.ngram_model import ngrams_in
from answertype.inference.prediction import Prediction
from answertype.inference.predictor import Predictor

_CANDIDATES = 4000  # Their similarities take 64 MB.


def labelling_order(predictions: Sequence[Prediction], predictor: Predictor, labelled: Sequence[str] = ()) -> list[int]:
    """Order the questions so that the first few are uncertain, typical, and unlike each other and `labelled`."""
    uncertainty = np.array([1 - each.best_score for each in predictions], dtype=np.float32)
    candidates, rest = np.split(np.argsort(-uncertainty, kind="stable"), [_CANDIDATES])
    questions = [predictions[row].question for row in candidates]
    similarity = similarities(questions, [*questions, *labelled[:_CANDIDATES]], predictor)
    covered = similarity[len(questions) :].max(axis=0, initial=0)
    order = greedy_cover(similarity[: len(questions)], uncertainty[candidates], covered)
    return [*candidates[list(order)].tolist(), *rest.tolist()]


def similarities(questions: Sequence[str], others: Sequence[str], predictor: Predictor) -> np.ndarray:
    """Return a row for each of `others`, which start with `questions`."""
    words = TfidfTransformer().fit_transform(ngrams_in(others)).astype(np.float32)
    logits = predictor.logits(others)
    meaning = normalize(logits - logits.mean(axis=0))
    size = len(questions)
    return ((words @ words[:size].T).toarray() + (meaning @ meaning[:size].T).clip(min=0)) / 2


def greedy_cover(similarity: np.ndarray, weights: np.ndarray, covered: np.ndarray) -> Iterator[int]:
    """Yield the rows in the greedy order of weighted facility location.

    A question is covered as far as it is similar to a chosen one. Each choice adds the most weighted coverage.
    """

    def entry(row: int) -> tuple[float, int]:
        return -float((similarity[row] - covered).clip(min=0) @ weights), row

    # Gains only fall, so a row whose new gain still leads the old gains of the others is the best.
    queue = sorted(map(entry, range(len(similarity))))
    while queue:
        best = entry(heapq.heappop(queue)[1])
        if queue and queue[0] < best:
            heapq.heappush(queue, best)
        else:
            covered = np.maximum(covered, similarity[best[1]])
            yield best[1]
