import tracemalloc
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from answertype.inference.decoding import Calibration, Decoder
from answertype.inference.label_space import LabelSpace
from answertype.inference.ranking import SetTables
from answertype.ontology.gain import ideal_dcg, lenient_gains
from answertype.ontology.hierarchy import Hierarchy
from answertype.training.data.labels import build_label_space, target_columns
from answertype.training.data.targets import teacher_targets
from answertype.training.results.calibration import calibrate
from answertype.training.results.validation import BatchScorer, score_logits


def tree(classes):
    return Hierarchy({f"kind{number}": f"kind{number // 4 - 1}" for number in range(classes)})


def records_of(hierarchy):
    return [{"question": "Which?", "category": "resource", "type": [name]} for name in hierarchy.parents]


def peak_bytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_twice_the_classes_take_about_twice_the_memory():
    def peak(classes):
        hierarchy = tree(classes)
        labels = build_label_space(records := records_of(hierarchy), hierarchy)
        logits = np.zeros((4, len(labels.names)), dtype=np.float32)
        logits[:, 4] = 5

        def work():
            decoder = calibrate(logits, records[:4], labels, "ndcg")
            score_logits(decoder, records[:4], logits)
            teacher_targets(logits, decoder)

        return peak_bytes(work)

    assert peak(2048) < 2.8 * peak(1024)  # Square tables take four times as much.


def test_decoding_many_questions_takes_less_memory_than_their_logits_and_keeps_their_order():
    hierarchy = tree(4000)
    labels = build_label_space(records := records_of(hierarchy), hierarchy)
    asked, decoder, predictions = records[::2], Decoder(labels, "ndcg", Calibration()), []
    logits = np.zeros((len(asked), len(labels.names)), dtype=np.float32)
    for row, columns in zip(logits, target_columns(asked, labels), strict=True):
        row[columns] = 20
    peak = peak_bytes(lambda: predictions.extend(decoder.decode(logits, ["?"] * len(asked), [False] * len(asked))))
    assert peak < logits.nbytes
    assert [[prediction.best] for prediction in predictions] == [record["type"] for record in asked]


def test_tables_of_several_blocks_hold_each_sets_members_and_gains():
    hierarchy = tree(1200)
    classes = list(hierarchy.parents)
    sets = (*((name,) for name in classes), ("kind1", "kind1100"))
    labels = LabelSpace(("unknown", *classes[::-1]), sets, hierarchy)
    tables, each_set = SetTables(labels, hierarchy), np.eye(len(sets))
    classes_of, gains = tables.implied_classes.project(each_set), tables.gains.project(each_set)
    trained = tables.implied_labels.project(np.eye(len(labels.types))).T
    for row, types in enumerate(sets):
        implied, expected = set(hierarchy.with_ancestors(types)), lenient_gains(types, hierarchy)
        scale = 1 / ideal_dcg(expected, 5) + 1 / ideal_dcg(expected, 10)
        assert {classes[column] for column in np.flatnonzero(classes_of[row])} == implied
        assert {labels.types[column] for column in np.flatnonzero(trained[row])} == implied
        found = {classes[column]: gains[row, column] / scale for column in np.flatnonzero(gains[row])}
        assert found == pytest.approx(expected)


def test_scoring_batch_by_batch_gives_the_score_of_the_whole_split_at_every_evaluation():
    hierarchy = tree(30)
    labels = build_label_space(records := records_of(hierarchy), hierarchy)
    decoder = Decoder(labels, "ndcg", Calibration())
    scorer = BatchScorer(decoder, records)
    for seed in range(2):
        logits = torch.randn(len(records), len(labels.names), generator=torch.Generator().manual_seed(seed))
        scorer(SimpleNamespace(predictions=logits[:16]), compute_result=False)
        scores = scorer(SimpleNamespace(predictions=logits[16:]), compute_result=True)
        assert scores == pytest.approx(score_logits(decoder, records, logits.numpy()))
