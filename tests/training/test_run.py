import json

import pytest

from answertype import Predictor
from answertype.questions.location import STARTER_FOLDER
from answertype.questions.reading import read_records

ROWS = list(read_records(STARTER_FOLDER / "train.csv"))


@pytest.fixture
def train(cli, quick_flags, tmp_path):
    return lambda *flags: cli("train", *quick_flags, "--num_train_epochs", 1, "--output_dir", tmp_path / "out", *flags)


def test_a_run_learns_and_leaves_one_finished_folder(model):
    scores = json.loads((model / "scores.json").read_text())
    assert scores["test"]["accuracy"] > 0.7
    assert scores["test"]["ndcg@10"] > 0.5
    assert [path.name for path in model.parent.iterdir()] == [model.name]
    assert {path.suffix for path in model.iterdir()} <= {".json", ".safetensors", ".md", ".html"}


def test_the_best_checkpoint_is_kept_and_not_the_last(train, tmp_path):
    worst_is_best = ["--metric_for_best_model", "loss", "--greater_is_better", "true"]
    assert train(*worst_is_best, "--num_train_epochs", 8, "--eval_steps", 0.1, "--save_steps", 1000).status == 0
    run = json.loads((tmp_path / "out/run.json").read_text())
    first, *_, last = [entry for entry in run["log"] if "eval_loss" in entry]
    assert run["best_step"] == first["step"] < last["step"]
    accuracy = json.loads((tmp_path / "out/scores.json").read_text())["validation"]["accuracy"]
    assert abs(accuracy - first["eval_accuracy"]) < abs(accuracy - last["eval_accuracy"])


def test_without_a_hierarchy_the_metric_is_mrr_and_an_unlabelled_test_gets_no_scores(train, write, tmp_path):
    write("data/train.json", ROWS)
    write("data/test.csv", "id,question\nx,Who painted it?\n")
    outcome = train("--dataset", tmp_path / "data", "--type_name_scale", 1)
    assert outcome.out.split()[:5] == ["split", "accuracy", "mrr", "mrr_challenge", "validation"]
    assert "test" not in outcome.out
    assert [row["id"] for row in read_records(tmp_path / "out/test_predictions.json")] == ["x"]


def test_a_dataset_without_resources_trains_and_never_predicts_one(train, write, tmp_path):
    assert train("--dataset", write("a.json", [row for row in ROWS if row["category"] != "resource"])).status == 0
    assert Predictor.from_pretrained(tmp_path / "out").predict("Who wrote Dune?").category != "resource"


def test_a_model_is_replaced_only_when_asked(train, model_copy):
    before = (model_copy / "model.safetensors").read_bytes()
    assert "--overwrite_output_dir" in train("--output_dir", model_copy).error
    assert (model_copy / "model.safetensors").read_bytes() == before
    assert train("--output_dir", model_copy, "--overwrite_output_dir").status == 0
    assert (model_copy / "model.safetensors").read_bytes() != before


@pytest.mark.parametrize("folder", ["out", "out.partial"])
def test_a_folder_of_other_files_is_never_replaced(train, write, folder):
    notes = write(f"{folder}/notes.txt", "mine")
    assert f"{folder}: this exists and is no" in train("--overwrite_output_dir").error
    assert notes.exists()


def test_bad_data_is_refused_before_the_encoder_is_looked_for(train, write, tmp_path):
    path = write("a.csv", "question,category,type\nWho is it?,ressource,x\n")
    outcome = train("--dataset", path, "--model_name_or_path", "nowhere/nothing")
    assert outcome.err == f'error: {path}, row 2: category "ressource" is not boolean, literal or resource\n'
    assert list(tmp_path.iterdir()) == [path]
