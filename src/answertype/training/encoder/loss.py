"""The loss over the heads."""

from dataclasses import dataclass
from typing import Any

import torch
from torch.nn.functional import cross_entropy, softplus

from answertype.inference.label_space import LabelSpace
from answertype.questions.record import ANSWER_CLASSES
from answertype.training.data.sampling import EASY_CLASSES


@dataclass(frozen=True)
class Loss:
    """Cross-entropy over the five classes; and for resource questions, BCE over the types and a ranking loss.

    The ranking loss is a softmax over the type sets, or without a hierarchy over the types themselves.
    """

    labels: LabelSpace
    type_weight: float
    ranking_weight: float
    smoothing: float = 0.0
    easy_share: float = 1.0

    def __call__(self, outputs: Any, targets: torch.Tensor, num_items_in_batch: Any = None) -> torch.Tensor:
        logits, classes, types = outputs.logits.float(), self.labels.class_head, self.labels.type_head
        # Correct for the sampler's undersampling, so that the model learns the classes' true frequencies.
        drawn = logits.new_tensor([self.easy_share if name in EASY_CLASSES else 1 for name in ANSWER_CLASSES]).log()
        loss = cross_entropy(
            logits[:, classes] + drawn, targets[:, classes], reduction="sum", label_smoothing=self.smoothing
        )
        if self.labels.types:
            ranked = targets[:, types.stop :]
            # The BCE of the types given a resource, times the probability of a resource of a known class.
            bce = ranked.sum(dim=1, keepdim=True) * softplus(logits[:, types]) - targets[:, types] * logits[:, types]
            ranking = cross_entropy(logits[:, self.labels.ranked_head], ranked, reduction="sum")
            loss = loss + self.type_weight * bce.sum() + self.ranking_weight * ranking
        # The Trainer counts label cells over all processes and accumulated batches. We average over questions.
        return loss / (len(logits) if num_items_in_batch is None else num_items_in_batch / targets.shape[1])
