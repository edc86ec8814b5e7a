"""Down-weighting SMART's wrong labels.

Many are wrong in the same way every time, as a number for a currency is, so cross-validation within SMART would
confirm them. The classifier that judges them therefore also learns from trusted rows, which count for more.
"""

from collections.abc import Callable, Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import SGDClassifier

from answertype.questions.record import Record
from answertype.questions.splitting import folds

_FOLDS = 5
_TRUSTED_WEIGHT = 4.0


def label_weights(noisy: Sequence[Record], trusted: Sequence[Record], label: Callable[[Record], str]) -> np.ndarray:
    """Return the out-of-fold probability of each noisy row's label, relative to that of the likeliest label."""
    if not noisy:
        return np.ones(0)
    rows = [*noisy, *trusted]
    vectorizer = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True, min_df=2)
    features = vectorizer.fit_transform(f"QUESTION {row['question']}" for row in rows)  # This marks the first word.
    labels = np.array(list(map(label, rows)))
    weights = np.where(np.arange(len(rows)) < len(noisy), 1.0, _TRUSTED_WEIGHT)
    agreement = np.ones(len(noisy))
    for fold in folds(noisy, _FOLDS, seed=0):
        rest = np.setdiff1d(np.arange(len(rows)), fold)
        judge = SGDClassifier(loss="log_loss", alpha=1e-5, random_state=0)
        probabilities = judge.fit(features[rest], labels[rest], sample_weight=weights[rest]).predict_proba(
            features[fold]
        )
        own = (probabilities * (judge.classes_ == labels[fold, None])).sum(axis=1)
        agreement[fold] = own / probabilities.max(axis=1)
    return agreement.round(2)
