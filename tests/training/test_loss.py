from math import log
from types import SimpleNamespace

import pytest
import torch

from answertype.inference.label_space import LabelSpace
from answertype.training.data.targets import gold_target
from answertype.training.encoder.loss import Loss

LOSS = Loss(LabelSpace(("a", "b"), (), None), type_weight=0.2, ranking_weight=0.5)
DATE, RESOURCE = (gold_target(columns, LOSS.labels).tolist() for columns in ([1], [4, 6, 5]))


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


def test_the_loss_of_a_mixed_target_is_the_mix_of_the_losses():
    outputs = SimpleNamespace(logits=torch.randn(1, 7, generator=torch.Generator().manual_seed(0)))
    date, resource = torch.tensor([DATE]), torch.tensor([RESOURCE])
    mixed = 0.25 * LOSS(outputs, date) + 0.75 * LOSS(outputs, resource)
    assert float(LOSS(outputs, 0.25 * date + 0.75 * resource)) == pytest.approx(float(mixed))


def test_at_even_odds_the_loss_is_that_of_guessing():
    loss = LOSS(SimpleNamespace(logits=torch.zeros(1, 7)), torch.tensor([RESOURCE]))
    assert float(loss) == pytest.approx(log(5) + 0.2 * 2 * log(2) + 0.5 * log(2))


def test_on_thinned_batches_the_loss_is_lowest_at_the_classes_true_frequencies():
    # Of boolean, date, number, string and resource questions, a share of 0.25 keeps a quarter of the first three.
    true, drawn = torch.tensor([4.0, 8, 4, 2, 3]), torch.tensor([1, 2, 1, 2, 3])
    targets = torch.eye(5).repeat_interleave(drawn, dim=0)

    def slope(easy_share):
        logits = true.log().requires_grad_()
        loss = Loss(LabelSpace((), (), None), 0.2, 0.5, easy_share=easy_share)
        loss(SimpleNamespace(logits=logits.expand(len(targets), -1)), targets).backward()
        return logits.grad

    assert slope(0.25).tolist() == pytest.approx([0] * 5, abs=1e-6)
    assert slope(1.0).tolist() == pytest.approx((true / 21 - drawn / 9).tolist())


def test_a_resource_of_unknown_class_teaches_the_category_alone():
    logits = torch.zeros(1, 7, requires_grad=True)
    LOSS(SimpleNamespace(logits=logits), torch.from_numpy(gold_target([4], LOSS.labels))[None]).backward()
    assert logits.grad[0].tolist() == pytest.approx([0.2, 0.2, 0.2, 0.2, -0.8, 0, 0])
