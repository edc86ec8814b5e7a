import gc
import logging
import os
import tempfile

import pandas as pd
import pytest
import torch
import transformers
from datasets import ClassLabel, Dataset, DatasetDict

import answertype
from answertype import InputError, Predictor
from answertype.storage.formats.rows import write_records

KINDS = {"Who runs line": "Person", "When did we open line": "date", "Is it line": "boolean"}
ROWS = [
    {"id": f"{name}{n}", "text": f"{start} {n}?", "label": name} for start, name in KINDS.items() for n in range(20)
]
COLUMNS = {"question_column": "text", "type_column": "label"}
QUESTIONS = [f"{start} 99?" for start in KINDS]


def best(predictor):
    return [each.best for each in predictor.predict(QUESTIONS)]


def global_state():
    levels = [logging.getLogger(name).level for name in ("", "answertype", "transformers", "datasets")]
    bars = transformers.utils.logging.is_progress_bar_enabled()
    return torch.get_num_threads(), levels, list(logging.getLogger("answertype").handlers), bars, dict(os.environ)


def test_training_twice_gives_the_same_model_and_leaves_the_process_as_it_was(encoder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = {"model_name_or_path": encoder, "learning_rate": 5e-3, "max_steps": 40, "threads": 3, **COLUMNS}
    before = global_state()
    first, second = (answertype.train(rows, **options) for rows in (ROWS, Dataset.from_list(ROWS)))
    assert best(first) == list(KINDS.values())
    assert first.predict(QUESTIONS) == second.predict(QUESTIONS)
    assert global_state() == before
    assert not any(tmp_path.iterdir())


def test_a_dataset_dict_brings_its_splits_ids_and_class_names(tmp_path):
    dataset = Dataset.from_list(ROWS).cast_column("label", ClassLabel(names=list(KINDS.values())))
    parts = {"train": range(1, 60, 2), "dev": range(2, 60, 4), "test": [0, 20]}
    splits = DatasetDict({name: dataset.select(rows) for name, rows in parts.items()})
    assert best(answertype.train(splits, blend="ngrams", output_dir=tmp_path / "m", **COLUMNS)) == list(KINDS.values())
    assert '"id": "date0"' in (tmp_path / "m/test_predictions.json").read_text()


def test_a_predictor_is_saved_and_pushed_and_its_temporary_folder_goes_with_it(hub, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    predictor = answertype.train(ROWS, blend=["ngrams"], **COLUMNS)
    predictor.save_pretrained(tmp_path / "copy")
    assert predictor.push_to_hub("plant") == f"{hub.url}/tester/plant"
    for copy in (tmp_path / "copy", "tester/plant"):
        assert Predictor.from_pretrained(copy).predict(QUESTIONS) == predictor.predict(QUESTIONS)
    with pytest.raises(InputError, match="exists already"):
        predictor.save_pretrained(tmp_path / "copy")
    del predictor
    gc.collect()
    assert not list(scratch.glob("answertype-*"))


def test_weights_that_changed_after_loading_are_not_saved_as_the_predictors(model_copy, tmp_path):
    predictor = Predictor.from_pretrained(model_copy)
    (model_copy / "model.safetensors").touch()
    with pytest.raises(InputError, match="changed since it was loaded"):
        predictor.save_pretrained(tmp_path / "saved")


@pytest.mark.parametrize(
    ("dataset", "options", "message"),
    [
        (ROWS, {"learning_rte": 1}, "learning_rte"),
        (ROWS, {"max_steps": "many"}, "invalid int value"),
        (ROWS, {}, 'the train split, row 1: there is no "question" column'),
        ({"train": ROWS, "extra": ROWS}, {}, 'has "extra"'),
        ([], {}, "no training rows"),
    ],
)
def test_a_bad_call_is_refused_with_its_cause(dataset, options, message):
    with pytest.raises(InputError, match=message):
        answertype.train(dataset, **options)


def test_an_unusable_row_in_memory_is_skipped_and_named(caplog):
    rows = [*ROWS, {"text": "n/a", "label": "date"}]
    assert best(answertype.train(rows, blend=["ngrams"], folds=0, **COLUMNS)) == list(KINDS.values())
    assert 'where the question is "n/a": 61' in caplog.text


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_a_frame_that_pandas_read_trains_as_its_file_does(tmp_path, caplog, suffix):
    rows = [*(row | {"label": [row["label"]]} for row in ROWS), {"id": "x", "text": None, "label": ["date"]}]
    write_records(rows, path := tmp_path / f"rows.{suffix}")
    frame = getattr(pd, f"read_{suffix}")(path)
    assert best(answertype.train(frame, blend=["ngrams"], folds=0, **COLUMNS)) == list(KINDS.values())
    assert "where the question is empty: 61" in caplog.text


def test_labels_that_are_bare_numbers_are_pointed_out(caplog):
    frame = pd.DataFrame(ROWS).assign(label=[n // 20 for n in range(60)])
    assert best(answertype.train(frame, blend=["ngrams"], folds=0, **COLUMNS)) == ["0", "1", "2"]
    assert "bare numbers, and will be predicted as resource classes of those names: 0, 1, 2" in caplog.text
