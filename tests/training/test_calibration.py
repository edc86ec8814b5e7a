import numpy as np
import pytest
from scipy.special import expit, softmax

from answertype.inference.label_space import LabelSpace
from answertype.questions.record import ANSWER_CLASSES, LITERAL_TYPES
from answertype.training.results.calibration import calibrate


def test_a_model_that_is_twice_too_sure_is_scaled_by_a_half():
    generator = np.random.default_rng(0)
    labels = LabelSpace(tuple("abcdef"), (), None)
    true_logits = generator.normal(0, 1.5, (4000, len(labels.names)))
    records = []
    for row in true_logits:
        name = str(generator.choice(ANSWER_CLASSES, p=softmax(row[:5])))
        types = [each for each, logit in zip(labels.types, row[5:], strict=True) if generator.random() < expit(logit)]
        records.append(
            {"category": "literal", "type": [name]} if name in LITERAL_TYPES else {"category": name, "type": types}
        )
    calibration = calibrate(2 * true_logits, records, labels, "mrr").calibration
    assert (calibration.class_scale, calibration.type_scale) == pytest.approx((0.5, 0.5), abs=0.05)
