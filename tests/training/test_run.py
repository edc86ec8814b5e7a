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
    assert "validation questions, the 95% intervals" in outcome.err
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
    cause = 'category "ressource" is not boolean, literal or resource; correct it, or rename the column'
    assert outcome.err == f"error: {path}, row 2: {cause}\n"
    assert list(tmp_path.iterdir()) == [path]


def test_replacing_a_model_removes_its_own_stale_files_and_keeps_the_users(cli, model_copy, write):
    mine = [write(f"copy/{name}", "mine") for name in ("notes.txt", ".git/HEAD", "member-1/notes.txt")]
    dataset = write("copy/questions.json", ROWS)
    write("copy/README.md", "my card")
    (model_copy / "answertype.json").chmod(0o600)
    flags = ["--blend", "ngrams", "--dataset", dataset, "--output_dir", model_copy, "--overwrite_output_dir"]
    assert cli("train", *flags).status == 0
    assert [path.read_text() for path in mine] == ["mine"] * 3
    assert json.loads(dataset.read_text()) == ROWS
    assert [path.name for path in model_copy.glob("*.safetensors")] == ["ngrams.safetensors"]
    assert (model_copy / "answertype.json").stat().st_mode & 0o777 == 0o600
    assert Predictor.from_pretrained(model_copy).predict("Is Rome in Italy?").best == "boolean"
    assert cli("train", *flags).status == 0
    assert [path.read_text() for path in model_copy.glob("*.bak")] == ["my card"]


def test_scores_say_how_many_rows_they_leave_out(cli, write, tmp_path):
    write("data/train.json", ROWS[10:])
    write("data/validation.json", [*ROWS[:5], ROWS[0] | {"question": ""}])
    write("data/test.json", [*ROWS[5:10], ROWS[5], ROWS[6]])
    assert cli("train", "--blend", "ngrams", "--dataset", tmp_path / "data", "--output_dir", tmp_path / "m").status == 0
    scores = json.loads((tmp_path / "m/scores.json").read_text())
    assert [scores[split]["skipped_rows"] for split in ("validation", "test")] == [1, 2]
    assert "2 rows not scored" in (tmp_path / "m/report.html").read_text()


@pytest.fixture
def unscored(cli, write, tmp_path):
    """The command that wrote `out`: an n-gram model with no report and no test predictions."""
    dataset = write("few.json", ROWS[::40])
    command = ["train", "--blend", "ngrams", "--folds", 0, "--dataset", dataset, "--output_dir", tmp_path / "out"]
    assert cli(*command).status == 0
    return [*command, "--overwrite_output_dir"]


def test_a_users_file_with_one_of_our_names_is_neither_published_copied_nor_deleted(cli, unscored, write, tmp_path):
    mine = [write(f"out/{name}", "mine") for name in ("config.json", "test_predictions.json", "report.html")]
    listed = cli("push", tmp_path / "out", "owner/name", "--dry-run").out
    assert "ngrams.safetensors" in listed
    assert "config.json" not in listed
    Predictor.from_pretrained(tmp_path / "out").save_pretrained(tmp_path / "saved")
    assert not any((tmp_path / "saved" / path.name).exists() for path in mine)
    assert cli(*unscored).status == 0
    assert [path.read_text() for path in mine] == ["mine"] * 3


def test_a_users_file_in_the_way_of_a_new_model_is_backed_up(train, unscored, write, tmp_path):
    names = ["config.json", "model.onnx", "report.html"]
    for name in names:
        write(f"out/{name}", "mine")
    assert train("--overwrite_output_dir").status == 0
    backups = {path.name: path.read_text() for path in tmp_path.glob("out/*.bak")}
    assert backups == {f"{name}.1.bak": "mine" for name in names}
    assert Predictor.from_pretrained(tmp_path / "out").predict("Is Rome in Italy?").type


@pytest.mark.parametrize("checksums", [True, False], ids=["now", "release 0.3.0"])
def test_the_results_of_the_replaced_model_are_removed(cli, unscored, model_copy, write, checksums):
    if not checksums:
        run = json.loads((model_copy / "run.json").read_text())
        del run["results_sha256"]
        write("copy/run.json", run)
    assert cli(*unscored, "--output_dir", model_copy).status == 0
    left = {path.name for path in model_copy.iterdir()}
    assert left == {"README.md", "answertype.json", "ngrams.safetensors", "run.json", "scores.json"}


def test_a_run_without_scores_says_so_and_prints_no_table(cli, unscored, tmp_path):
    outcome = cli(*unscored)
    assert outcome.out == ""
    assert "There are no scores" in outcome.err
    assert "## Scores\n\nThere are no scores" in (tmp_path / "out/README.md").read_text()
