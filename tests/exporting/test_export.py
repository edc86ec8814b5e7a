import shutil
import sys

import numpy as np
import onnx
import pytest
import torch

from answertype import InputError, Predictor
from answertype.exporting import export
from answertype.hub.publishing import prepare_upload
from answertype.questions.location import STARTER_FOLDER
from answertype.questions.reading import read_records

QUESTIONS = [row["question"] for row in read_records(STARTER_FOLDER / "test.csv")]


@pytest.fixture
def traced_once(model, monkeypatch, graphs={}):  # noqa: B006 (tracing takes seconds)
    trace = export.trace
    monkeypatch.setattr(export, "trace", lambda folder: graphs.get(folder) or graphs.setdefault(folder, trace(folder)))


def test_an_export_is_int8_and_follows_its_source_on_other_questions(exported, predictor):
    assert "MatMulIntegerToFloat" in {node.op_type for node in onnx.load(exported / "model.onnx").graph.node}
    assert Predictor.from_pretrained(exported).logits(QUESTIONS) == pytest.approx(predictor.logits(QUESTIONS), abs=0.3)


def test_a_prediction_does_not_depend_on_its_batch(exported):
    predictor = Predictor.from_pretrained(exported)
    together = predictor.logits([*QUESTIONS, "who " * 500])[:-1]
    np.testing.assert_allclose(together, np.vstack([predictor.logits(each) for each in QUESTIONS]), atol=1e-5)


def test_an_export_predicts_and_serves_without_the_training_libraries(exported, python):
    absent = dict.fromkeys(["torch", "transformers", "datasets", "spacy", "scipy", "sklearn", "onnx", "jinja2"])
    code = f"import sys; sys.modules.update({absent}); import answertype.serving.app, answertype.answers.reranking"
    out = python("-c", f"{code}; from answertype.cli import main; sys.exit(main())", "predict", exported, "Is it red?")
    assert "-> boolean" in out


def test_int8_that_disagrees_falls_back_to_fp32_or_fails(cli, model, predictor, traced_once, monkeypatch, tmp_path):
    monkeypatch.setattr("answertype.exporting.int8._WEIGHT_PEAK", 0.51)
    assert "nothing was written" in cli("export", model, tmp_path / "out", "--precision", "int8").error
    assert not list(tmp_path.iterdir())

    outcome = cli("export", model, tmp_path / "out")
    assert "int8 differs too much" in outcome.err
    assert ": fp32, " in outcome.out
    logits = Predictor.from_pretrained(tmp_path / "out").logits(QUESTIONS)
    assert logits == pytest.approx(predictor.logits(QUESTIONS), abs=1e-4)
    assert sys.prefix.encode() not in (tmp_path / "out/model.onnx").read_bytes()


def test_an_export_fills_an_empty_folder_with_the_threads_it_is_given(cli, model, traced_once, tmp_path):
    threads, identity = torch.get_num_threads(), tmp_path.stat().st_ino
    torch.set_num_threads(2)
    try:
        assert cli("export", model, tmp_path, "--threads", 1).status == 0
        assert torch.get_num_threads() == 1
    finally:
        torch.set_num_threads(threads)
    assert tmp_path.stat().st_ino == identity  # Windows cannot replace a folder, even an empty one.
    assert Predictor.from_pretrained(tmp_path).predict("Is it red?").category == "boolean"


def test_a_push_holds_the_graph_and_the_credit_for_the_data(exported):
    upload = prepare_upload(exported, "someone/exported")
    assert {"model.onnx", "answertype.json", "tokenizer.json"} <= set(upload.files)
    assert 'from_pretrained("someone/exported")' in upload.card
    assert "model-labelled" in upload.card


def test_what_cannot_be_exported_is_refused(cli, model, exported, write, tmp_path):
    assert "exported already" in cli("export", exported, tmp_path / "out").error
    assert "exists already" in cli("export", model, write("mine/notes.txt", "mine").parent).error
    assert (
        "no question"
        in cli("export", model, tmp_path / "out", "--questions", write("a.json", [{"question": ""}])).error
    )


def test_a_damaged_graph_or_another_device_gets_a_clear_error(exported, tmp_path):
    with pytest.raises(InputError, match="runs on the CPU"):
        Predictor.from_pretrained(exported, device="cuda")
    copy = shutil.copytree(exported, tmp_path / "copy")
    (copy / "model.onnx").write_bytes((exported / "model.onnx").read_bytes()[:5000])
    with pytest.raises(InputError, match=r"model\.onnx: the model cannot be loaded"):
        Predictor.from_pretrained(copy)
