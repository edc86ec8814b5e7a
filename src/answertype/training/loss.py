"""Batches with their targets, and the loss over the heads."""

from dataclasses import dataclass
from typing import Any

import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, normalize

from answertype.inference.labels import LabelSpace
from answertype.questions.record import ANSWER_CLASSES
from answertype.training.sampling import EASY_CLASSES


@dataclass(frozen=True)
class Collator:
    """Pads a batch to its longest question. A row of `labels` is 0 where a label is false, and else its position."""

    tokenizer: Any
    num_labels: int

    def __call__(self, rows: list[dict[str, Any]]) -> dict[str, torch.Tensor]:
        labels = torch.zeros(len(rows), self.num_labels)
        for target, row in zip(labels, rows, strict=True):
            target[row["targets"]] = torch.arange(len(row["targets"])).clamp(min=1).float()
        inputs = self.tokenizer.pad({"input_ids": [row["input_ids"] for row in rows]}, return_tensors="pt")
        return {**inputs, "labels": labels}


@dataclass(frozen=True)
class Loss:
    """Cross-entropy over the five classes; and for resource questions, BCE over the types and a ranking loss.

    The ranking loss is a softmax over the type sets. Without a hierarchy it is one over the types themselves, in
    which a type counts 1 / its position: gold lists name the most specific type first.
    """

    labels: LabelSpace
    type_weight: float
    ranking_weight: float
    smoothing: float = 0.0
    easy_share: float = 1.0

    def __call__(self, outputs: Any, positions: torch.Tensor, num_items_in_batch: Any = None) -> torch.Tensor:
        logits, truth = outputs.logits.float(), (positions > 0).float()
        classes, types = self.labels.class_head, self.labels.type_head
        # Undoes the sampler's thinning, so that the model learns the classes' true frequencies.
        drawn = logits.new_tensor([self.easy_share if name in EASY_CLASSES else 1 for name in ANSWER_CLASSES]).log()
        loss = cross_entropy(
            logits[:, classes] + drawn, truth[:, classes], reduction="sum", label_smoothing=self.smoothing
        )
        if self.labels.types:
            each = binary_cross_entropy_with_logits(logits[:, types], truth[:, types], reduction="none")
            loss = loss + self.type_weight * (each.sum(dim=1) * truth[:, classes.stop - 1]).sum()
            ranked = self.labels.set_head if self.labels.type_sets else types
            shares = normalize(truth[:, ranked] / positions[:, ranked].clamp(min=1), p=1, dim=1)
            loss = loss + self.ranking_weight * cross_entropy(logits[:, ranked], shares, reduction="sum")
        # The Trainer counts label cells over all processes and accumulated batches. We average over questions.
        return loss / (len(logits) if num_items_in_batch is None else num_items_in_batch / positions.shape[1])
