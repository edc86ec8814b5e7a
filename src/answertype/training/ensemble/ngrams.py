"""Fitting the n-gram model: one linear support-vector machine for each label."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.preprocessing import MultiLabelBinarizer
from sklearn.svm import LinearSVC

from answertype.inference.backends.ngram_model import ngrams_in, save_ngram_model, weighted
from answertype.inference.label_space import LabelSpace
from answertype.questions.record import Record, has_class, sample_weight
from answertype.training.data.labels import target_columns

# Nearly all weights are smaller than this. Pruning them fits thousands of labels into a few megabytes.
SMALLEST_WEIGHT = 0.02
MARGIN_TO_LOGIT = 4.0  # Approximate. Calibration on a small validation split could not learn so large a scale.


def fit_ngram_model(folder: Path, records: Sequence[Record], labels: LabelSpace) -> None:
    """As in the encoder's loss, types are learned from resource questions only."""
    ngrams = ngrams_in([record["question"] for record in records])
    counts = ngrams.getnnz(axis=0)
    seen = np.flatnonzero(counts)
    idf = np.zeros(len(counts), dtype=np.float32)
    idf[seen] = 1 + np.log((1 + len(records)) / (1 + counts[seen]))
    features = weighted(ngrams, idf)[:, seen].astype(np.float64)
    binarizer = MultiLabelBinarizer(classes=range(len(labels.names)), sparse_output=True)
    truth = binarizer.fit_transform(target_columns(records, labels))
    resources, row_weights = list(map(has_class, records)), np.array(list(map(sample_weight, records)))

    fitted = [
        *_fit_labels(features, truth[:, labels.class_head], row_weights),
        *_fit_labels(features[resources], truth[resources, labels.class_head.stop :], row_weights[resources]),
    ]
    weights = MARGIN_TO_LOGIT * sparse.vstack([row for row, _ in fitted], format="csr")
    parts = (weights.data, seen[weights.indices].astype(np.int32), weights.indptr)
    folder.mkdir(parents=True, exist_ok=True)
    biases = MARGIN_TO_LOGIT * np.array([bias for _, bias in fitted], dtype=np.float32)
    save_ngram_model(folder, idf, sparse.csc_matrix(parts, shape=(len(counts), len(fitted))), biases)


def _fit_labels(
    features: sparse.csr_matrix, truth: sparse.csr_matrix, row_weights: np.ndarray
) -> list[tuple[sparse.csr_matrix, float]]:
    return [_fit_label(features, column.toarray()[0], row_weights) for column in truth.T.tocsr()]


def _fit_label(
    features: sparse.csr_matrix, truth: np.ndarray, row_weights: np.ndarray
) -> tuple[sparse.csr_matrix, float]:
    if truth.all() or not truth.any():
        return sparse.csr_matrix((1, features.shape[1]), dtype=np.float32), 1.0 if truth.any() else -1.0
    machine = LinearSVC(C=0.7, tol=0.1, dual=True, random_state=0).fit(features, truth, row_weights)
    weights = np.where(abs(machine.coef_) < SMALLEST_WEIGHT, 0, machine.coef_)
    return sparse.csr_matrix(weights, dtype=np.float32), machine.intercept_[0]
