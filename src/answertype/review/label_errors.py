"""How likely each label is to be wrong, from out-of-fold predictions."""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit, logit

from answertype.inference.blocks import row_slices
from answertype.inference.decoding import Decoder
from answertype.questions.record import ANSWER_CLASSES, Record, answer_class, has_class
from answertype.training.data.labels import implied_types

_ERROR_RATE = 0.05
_LEAST = 1e-9


def error_scores(logits: np.ndarray, rows: Sequence[Record], decoder: Decoder) -> np.ndarray:
    """Return each label's chance of being wrong, if one in twenty had been replaced by another row's.

    The evidence for a label is its probability divided by its frequency. By probability alone, every rare type would
    look wrong. A resource adds the mean evidence for its types and their ancestors, so that a sibling of the predicted
    class is more plausible than a class from another branch. A label with no known class is certainly wrong.
    """
    column = {name: index for index, name in enumerate(decoder.types)}
    classes = [ANSWER_CLASSES.index(answer_class(row)) for row in rows]
    implied = (implied_types(row["type"], decoder.labels.hierarchy) if has_class(row) else () for row in rows)
    types = [[column[name] for name in names if name in column] for names in implied]
    class_shares, type_shares = _shares([[each] for each in classes], len(ANSWER_CLASSES)), _shares(types, len(column))

    evidence = []
    for part in row_slices(len(rows), logits.shape[1] + len(column)):
        of_classes = np.log(_LEAST + decoder.class_probabilities(logits[part]) / class_shares)
        of_types = np.log(_LEAST + decoder.type_probabilities(logits[part]) / type_shares)
        for number, (row, own_class, own_types) in enumerate(zip(rows[part], classes[part], types[part], strict=True)):
            unknown = -np.inf if has_class(row) else 0
            evidence.append(
                of_classes[number, own_class] + (of_types[number, own_types].mean() if own_types else unknown)
            )
    return expit(logit(_ERROR_RATE) - np.array(evidence))


def _shares(labels: Sequence[Sequence[int]], size: int) -> np.ndarray:
    """Return each column's frequency among the rows that have any."""
    counts = np.bincount([column for row in labels for column in row], minlength=size)
    return counts.clip(min=1) / max(1, sum(map(bool, labels)))
