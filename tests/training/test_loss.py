from types import SimpleNamespace

import pytest
import torch

from answertype.inference.labels import LabelSpace
from answertype.training.loss import Loss

LOSS = Loss(LabelSpace(("a", "b"), (), None), type_weight=0.2, ranking_weight=0.5)
DATE, RESOURCE = [0, 1, 0, 0, 0, 0, 0], [0, 0, 0, 0, 1, 2, 1]


def test_types_are_learned_from_resource_questions_only():
    logits = torch.zeros(2, 7, requires_grad=True)
    LOSS(SimpleNamespace(logits=logits), torch.tensor([DATE, RESOURCE]).float()).backward()
    assert logits.grad[0, 5:].tolist() == [0, 0]
    assert logits.grad[1, 6] < logits.grad[1, 5]  # The type listed first is pushed up more.


def test_accumulated_batches_add_up_to_the_loss_of_one_large_batch():
    logits = torch.randn(3, 7, generator=torch.Generator().manual_seed(0))
    labels = torch.tensor([DATE, RESOURCE, RESOURCE]).float()
    parts = [LOSS(SimpleNamespace(logits=logits[rows]), labels[rows], labels.numel()) for rows in ([0], [1, 2])]
    assert float(sum(parts)) == pytest.approx(float(LOSS(SimpleNamespace(logits=logits), labels)))
