import json
import shutil

import numpy as np
import pytest

from answertype import InputError, Predictor
from answertype.cli import main
from answertype.hub.publishing import prepare_upload
from answertype.inference.backends.checkpoint import Checkpoint
from answertype.questions.dataset import load_splits
from answertype.questions.location import locate
from answertype.training.results.early_exit import fit_exits
from answertype.training.results.validation import score_logits

SPLITS = load_splits(locate("starter"), seed=0)
QUESTIONS = [row["question"] for row in SPLITS.test]
TOLERANCE = 0.002


def read(folder, name):
    return json.loads((folder / name).read_text())


@pytest.fixture(scope="module")
def blend(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "blend"
    assert main(["train", "--blend", "ngrams", str(model), "--threads", "1", "--output_dir", str(folder)]) == 0
    return folder


@pytest.fixture(scope="module")
def cascade(blend):
    folder, flags = blend.with_name("cascade"), ["--early_exit", str(TOLERANCE), "--threads", "1"]
    assert main(["train", "--blend", str(blend), *flags, "--output_dir", str(folder)]) == 0
    return folder


@pytest.fixture
def encoded(monkeypatch):
    """The questions that reach an encoder."""
    seen, run = [], Checkpoint.run
    monkeypatch.setattr(Checkpoint, "run", lambda self, questions: seen.extend(questions) or run(self, questions))
    return seen


def test_easy_questions_skip_the_encoder_and_the_others_get_the_answer_of_the_whole_blend(blend, cascade, encoded):
    logits = Predictor.from_pretrained(cascade).logits(QUESTIONS)
    stayed = np.isin(QUESTIONS, encoded)
    assert 0.05 < stayed.mean() < 0.7
    whole = Predictor.from_pretrained(blend).logits(QUESTIONS)
    assert logits[stayed] == pytest.approx(whole[stayed], abs=1e-4)
    assert (abs(logits - whole).max(axis=1)[~stayed] > 0.01).all()


def test_the_validation_score_is_that_of_the_saved_cascade_and_within_the_tolerance(blend, cascade):
    ours, whole = (read(folder, "scores.json")["validation"]["ndcg@10"] for folder in (cascade, blend))
    assert ours >= whole - TOLERANCE
    predictor = Predictor.from_pretrained(cascade)
    logits = predictor.logits(row["question"] for row in SPLITS.validation)
    assert score_logits(predictor.decoder, SPLITS.validation, logits)["ndcg@10"] == pytest.approx(ours)


def test_the_least_confident_questions_stay_even_if_the_first_member_gets_them_all_right(predictor):
    decoder = predictor.decoder
    rows = [{"category": "boolean", "type": ["boolean"]}] * 200
    logits = np.zeros((len(rows), len(decoder.labels.names)), dtype=np.float32)
    logits[:, 0] = np.linspace(2, 4, len(rows))
    _, chosen = fit_exits([logits, logits], [(True,) * 3] * 2, 100 * logits, rows, decoder, tolerance=0.1)
    assert (chosen[:, 0] >= 200).tolist() == [True] * 40 + [False] * 160


def test_a_prediction_of_a_cascade_does_not_depend_on_its_batch(cascade):
    predictor = Predictor.from_pretrained(cascade)
    alone = np.vstack([predictor.logits(each) for each in QUESTIONS])
    assert predictor.logits(QUESTIONS) == pytest.approx(alone, abs=1e-4)
    assert len(predictor.logits([])) == 0


def test_a_cut_is_reported_only_for_the_question_that_a_member_cut(cascade):
    predictions = Predictor.from_pretrained(cascade).predict([*QUESTIONS[:20], "qq " * 200])
    assert [each.truncated for each in predictions] == [False] * 20 + [True]


def test_a_cascade_is_exported_whole_and_keeps_its_exits(cli, cascade, encoded, tmp_path):
    assert ": int8, " in cli("export", cascade, tmp_path, "--threads", 1).out
    upload = prepare_upload(tmp_path, "someone/cascade")
    weights = {name for name in upload.files if name.endswith((".onnx", ".safetensors"))}
    assert weights == {"member-1/ngrams.safetensors", "member-2/model.onnx"}
    assert all(words in upload.card for words in ("scikit-learn", "- a linear model over n-grams", "leaves early"))
    encoded.clear()
    ours = Predictor.from_pretrained(tmp_path).predict(QUESTIONS)
    assert 0 < len(encoded) < len(QUESTIONS)
    theirs = Predictor.from_pretrained(cascade).predict(QUESTIONS)
    assert np.mean([one.best == other.best for one, other in zip(ours, theirs, strict=True)]) > 0.95
    assert "exported already" in cli("export", tmp_path, tmp_path / "again").error


def test_exits_that_do_not_fit_the_members_are_refused(cascade, tmp_path):
    copy, manifest = shutil.copytree(cascade, tmp_path / "copy"), read(cascade, "answertype.json")
    (copy / "answertype.json").write_text(json.dumps(manifest | {"exits": manifest["exits"] * 2}))
    with pytest.raises(InputError, match="an exit after each member"):
        Predictor.from_pretrained(copy)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--blend ngrams --early_exit 0.01", "needs several members"),
        ("--blend ngrams ngrams --early_exit 0.9", "not a confidence"),
        ("--blend ngrams ngrams --early_exit 0.01 --graph starter --samples 400", "real validation questions"),
    ],
)
def test_a_cascade_that_cannot_work_is_refused_before_training(cli, tmp_path, flags, message):
    assert message in cli("train", *flags.split(), "--output_dir", tmp_path / "a").error
