"""Which unlabelled questions to label first: those that stand for the most uncertainty."""

import heapq
from collections.abc import Iterator, Sequence

import numpy as np
from more_itertools import chunked
from sklearn.preprocessing import normalize
from tqdm import tqdm

from answertype.inference.prediction import Prediction
from answertype.inference.predictor import CHUNK_SIZE, Predictor

_CANDIDATES = 4000  # Their similarities take 64 MB.


def labelling_order(
    questions: Sequence[str], predictor: Predictor, labelled: Sequence[str] = ()
) -> list[tuple[int, Prediction]]:
    """Return each question's index and prediction, in the order in which to label them.

    The first ones are uncertain, typical, and unlike each other and the `labelled` questions.
    """
    predictions: list[Prediction] = []
    logits: list[np.ndarray] = []
    for chunk in chunked(tqdm(questions, unit=" questions", disable=None, delay=1, leave=False), CHUNK_SIZE):
        each = predictor.logits(chunk)
        predictions += predictor.decoder.decode(each, chunk, [False] * len(chunk), top_k=1)
        logits.extend(each.astype(np.float16))
    uncertainty = np.array([1 - each.best_score for each in predictions], dtype=np.float32)
    candidates, rest = np.split(np.argsort(-uncertainty, kind="stable"), [_CANDIDATES])

    vectors = np.array([*(logits[row] for row in candidates), *predictor.logits(labelled[:_CANDIDATES])], np.float32)
    vectors = normalize(vectors - vectors.mean(axis=0))
    among_candidates, to_labelled = np.split(vectors @ vectors[: len(candidates)].T, [len(candidates)])
    order = greedy_cover(among_candidates, uncertainty[candidates], to_labelled.max(axis=0, initial=0))
    return [(row, predictions[row]) for row in [*candidates[list(order)].tolist(), *rest.tolist()]]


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
