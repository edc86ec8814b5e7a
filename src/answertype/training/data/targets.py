"""A row's targets, as probabilities: the five classes, each type, and the ranking loss's distribution.

The last two are joint with "resource", and so all zero for a literal, or where the class is unknown. The loss is linear
in targets of this form, so they can be mixed by adding, and weighted by scaling.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from scipy.special import softmax

from answertype.inference.decoding import Decoder
from answertype.inference.label_space import LabelSpace
from answertype.questions.record import ANSWER_CLASSES


@dataclass(frozen=True)
class SoftLabels:
    """A teacher's targets. Row i mixes `targets[places[i]]` into its own target, with weight `shares[i]`."""

    targets: np.ndarray
    places: Sequence[int]
    shares: Sequence[float]


def gold_target(columns: Sequence[int], labels: LabelSpace) -> np.ndarray:
    """Without type sets, a type's share of the ranking is 1 / its position: gold lists name the most specific first."""
    positions = np.zeros(len(labels.names), dtype=np.float32)
    if not columns:  # Outlier exposure (Hendrycks and others, 2019): a text that asks nothing favours no class.
        positions[labels.class_head] = 1 / len(ANSWER_CLASSES)
        return np.concatenate([positions[: labels.type_head.stop], positions[labels.ranked_head]])
    positions[columns] = np.arange(len(columns)).clip(min=1)
    ranked = positions[labels.ranked_head]
    shares = np.divide(1, ranked, out=np.zeros_like(ranked), where=ranked > 0)
    positions[labels.type_head] *= shares.any()  # Types that have no type set are not learned.
    return np.concatenate([positions[: labels.type_head.stop] > 0, shares / (shares.sum() or 1)], dtype=np.float32)


def teacher_targets(logits: np.ndarray, decoder: Decoder) -> np.ndarray:
    """Return a model's calibrated probabilities, as soft labels."""
    labels, classes = decoder.labels, decoder.class_probabilities(logits)
    if not labels.types:
        return classes
    # A type outside the hierarchy has no probability, and reads the padding.
    column = {name: index for index, name in enumerate(decoder.types)}
    padded = np.pad(decoder.type_probabilities(logits), ((0, 0), (0, 1)))
    types = padded[:, [column.get(name, -1) for name in labels.types]]
    ranked = decoder.set_probabilities(logits) if labels.type_sets else softmax(logits[:, labels.type_head], axis=1)
    return np.hstack([classes, classes[:, -1:] * types, classes[:, -1:] * ranked])


@dataclass(frozen=True)
class Collator:
    """Pads a batch to its longest question, and builds its dense targets."""

    tokenizer: Any
    labels: LabelSpace
    soft_labels: SoftLabels | None = None

    def __call__(self, rows: list[dict[str, Any]]) -> dict[str, torch.Tensor]:
        inputs = self.tokenizer.pad({"input_ids": [row["input_ids"] for row in rows]}, return_tensors="pt")
        return {**inputs, "labels": torch.from_numpy(np.stack([self._target(row) for row in rows]))}

    def _target(self, row: dict[str, Any]) -> np.ndarray:
        target = row["weight"] * gold_target(row["targets"], self.labels)
        if self.soft_labels and "number" in row:
            place, share = self.soft_labels.places[row["number"]], self.soft_labels.shares[row["number"]]
            target += share * (self.soft_labels.targets[place] - target)
        return target
