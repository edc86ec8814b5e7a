import json
import math
import re
import subprocess
import sys
from pathlib import Path

import pytest
from huggingface_hub import ModelCard

import answertype
from answertype import InputError, Predictor
from answertype.questions.location import STARTER_FOLDER
from answertype.questions.reading import read_records
from tests.loopback_hub import TOKEN, Repo

ROOT = Path(__file__).parents[2]
QUESTION = "Which river flows through Paris?"


def snippet(card):
    return re.search(r"```python\n(.*?)```", card.decode(), re.DOTALL)[1]


def test_from_augmenting_to_predicting_by_hub_id_in_a_fresh_process(cli, hub, python, quick_flags, tmp_path):
    assert cli("augment", "starter", "--output", tmp_path / "data").status == 0
    python(ROOT / "push_to_hub.py", tmp_path / "data", "tester/questions")
    flags = ["--dataset", "tester/questions", "--entities", "tester/questions", "--max_steps", 4, "--push_to_hub"]
    outcome = cli("train", *quick_flags, *flags, "--output_dir", tmp_path / "types")
    assert "is not augmented again" in outcome.err

    data, model = hub.repos["dataset", "tester/questions"], hub.repos["model", "tester/types"]
    assert len(data.commits) == len(model.commits) == 2  # The empty first one, and ours.
    assert "model-labelled" in model.files["README.md"].decode()
    script = [
        snippet(data.files["README.md"]),
        'print(next(iter(load_dataset("tester/questions", "starter", streaming=True)["test"])) == dataset["test"][0])',
        snippet(model.files["README.md"]),
        "print(prediction)",
        "from transformers import AutoModelForSequenceClassification as Plain",
        'print(Plain.from_pretrained("tester/types").config.id2label[0])',
    ]
    streamed, _, prediction, label = python(
        "-c", "\n".join(script), env={"HF_HOME": str(tmp_path / "empty")}
    ).splitlines()
    assert (streamed, label) == ("True", "category:boolean")
    assert prediction == str(Predictor.from_pretrained(tmp_path / "types").predict("Who wrote Dune?"))


def test_only_the_model_is_sent_without_secrets_paths_or_test_questions(cli, hub, model_copy, encoder):
    (model_copy / "checkpoint-5").mkdir()
    for name in ("checkpoint-5/optimizer.pt", ".env", "notes.json"):
        (model_copy / name).write_text(TOKEN)
    listing = cli("push", model_copy, "tester/m", "--dry-run").out
    assert hub.repos == {}
    assert cli("push", model_copy, "m").out == f"{hub.url}/tester/m\n"

    files = hub.repos["model", "tester/m"].files
    assert set(files) == {line.split()[0] for line in listing.partition("\n\n")[0].splitlines()[1:]}
    assert files["README.md"].decode() in listing
    private = [TOKEN, str(encoder.parent), str(ROOT), next(read_records(STARTER_FOLDER / "test.csv"))["question"]]
    assert [(name, text) for name, content in files.items() for text in private if text.encode() in content] == []


def test_the_card_carries_the_runs_scores_as_metadata(model):
    results = ModelCard.load(model / "README.md").data.eval_results
    on_card = {result.metric_type: result.metric_value for result in results if result.dataset_split == "test"}
    assert on_card == pytest.approx(json.loads((model / "scores.json").read_text())["test"], abs=1e-4)


def test_revision_token_and_the_offline_cache_work_as_elsewhere(cli, hub, model_copy, monkeypatch):
    cli("push", model_copy, "tester/m", "--private")
    first = list(hub.repos["model", "tester/m"].commits)[-1]
    manifest = model_copy / "answertype.json"
    manifest.write_text(manifest.read_text().replace('"ndcg"', '"mrr"'))
    cli("push", model_copy, "tester/m")

    monkeypatch.delenv("HF_TOKEN")
    with pytest.raises(InputError, match="a private one needs a token"):
        Predictor.from_pretrained("tester/m")
    assert Predictor.from_pretrained("tester/m", token=TOKEN, revision=first).decoder.metric == "ndcg"
    assert Predictor.from_pretrained("tester/m", token=TOKEN).decoder.metric == "mrr"
    hub.repos.clear()
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    assert Predictor.from_pretrained("tester/m").decoder.metric == "mrr"


def test_private_never_pushes_into_a_public_repo(cli, hub, model):
    cli("push", model, "tester/m")
    assert "exists and is public; nothing was sent" in cli("push", model, "tester/m", "--private").error
    assert len(hub.repos["model", "tester/m"].commits) == 2


def test_pushed_metrics_load_and_compute_where_answertype_cannot_be_imported(cli, hub, python, write):
    write("types.tsv", "Type\tParent\nPump\t\nOilPump\tPump\n")
    write("types.ttl", "@prefix : <http://e.org/> . :OilPump <http://www.w3.org/2000/01/rdf-schema#subClassOf> :Pump .")
    script = ["import json, sys", "sys.modules['answertype'] = None"]
    for name in ("mrr", "lenient_ndcg"):
        assert cli("push", answertype.metrics.path(name), f"tester/{name}").status == 0
        script += [snippet(hub.repos["space", f"tester/{name}"].files["README.md"]), "print(json.dumps(scores))"]
    inputs = {
        "predictions": [{"category": "resource", "type": ["Pump"]}],
        "references": [{"category": "resource", "type": ["OilPump"]}],
    }
    script += [f"print(json.dumps(metric.compute(**{inputs}, hierarchy='types.{kind}')))" for kind in ("tsv", "ttl")]

    mrr, ndcg, by_table, by_rdf = map(json.loads, python("-c", "\n".join(script)).splitlines())
    assert mrr == {"accuracy": 1.0, "mrr": 0.5, "mrr_challenge": 1.0}
    assert ndcg == {"accuracy": 1.0, "ndcg@5": 1.0, "ndcg@10": 1.0}
    assert by_table["ndcg@5"] == by_rdf["ndcg@5"] == pytest.approx(0.5 / (1 + 0.5 / math.log2(3)))


def test_a_push_removes_our_stale_export_and_keeps_the_users_files(cli, hub, model, exported):
    cli("push", exported, "tester/m")
    repo = hub.repos["model", "tester/m"]
    repo.commit("Add my files", {"notes.md": b"mine", "onnx/model.onnx": b"mine"})
    assert "Removing files of an earlier push: model.onnx" in cli("push", model, "tester/m").err
    assert "model.onnx" not in repo.files
    assert repo.files["notes.md"] == repo.files["onnx/model.onnx"] == b"mine"

    repo.commit("Add my own export", {"model.onnx": b"mine"})
    assert "may be loaded in place of the new model: model.onnx" in cli("push", model, "tester/m").err
    assert repo.files["model.onnx"] == b"mine"


def test_a_card_edited_on_the_hub_is_replaced_only_on_request(cli, hub, model_copy, quick_flags, tmp_path):
    repo = hub.repos["model", "tester/m"] = Repo(private=False)
    repo.commit("initial commit", {"README.md": b"---\nlicense: mit\n---\n"})
    assert cli("push", model_copy, "tester/m").status == 0
    edited = repo.files["README.md"] + b"My note."
    repo.commit("Update README.md", {"README.md": edited})

    assert "outside answertype: README.md" in cli("push", model_copy, "tester/m").error
    assert (
        "outside answertype: README.md"
        in cli("train", *quick_flags, "--push_to_hub", "--output_dir", tmp_path / "m").error
    )
    assert not (tmp_path / "m").exists()
    assert repo.files["README.md"] == edited
    (model_copy / "README.md").write_bytes(edited)
    assert cli("push", model_copy, "tester/m").status == 0
    (model_copy / "README.md").write_text("Another card.")
    assert cli("push", model_copy, "tester/m", "--overwrite").status == 0
    assert repo.files["README.md"] == b"Another card."


def test_a_model_trained_on_a_file_of_any_name_gets_a_card_that_the_hub_takes(cli, hub, quick_flags, write, tmp_path):
    data = write("My quéstions.json", list(read_records(STARTER_FOLDER / "train.csv"))[:60])
    flags = ["--dataset", data, "--max_steps", 1, "--push_to_hub", "--output_dir", tmp_path / "m"]
    assert cli("train", *quick_flags, *flags).status == 0
    result = ModelCard(hub.repos["model", "tester/m"].files["README.md"].decode()).data.eval_results[0]
    assert (result.dataset_type, result.dataset_name) == ("My_qu_stions", "My quéstions")


@pytest.mark.parametrize(
    ("line", "message"), [("type: My questions", "write My_questions there"), ("type: [", "the metadata at its top")]
)
def test_a_dry_run_refuses_a_card_that_the_hub_refuses_and_needs_no_network(cli, model_copy, line, message):
    card = model_copy / "README.md"
    card.write_text(card.read_text().replace("type: starter", line))
    assert message in cli("push", model_copy, "tester/m", "--dry-run").error


def test_the_hub_checks_the_cards_metadata_before_training(cli, hub, tmp_path):
    hub.unknown_models = {"tester/gone"}
    outcome = cli("train", "--model_name_or_path", "tester/gone", "--push_to_hub", "--output_dir", tmp_path / "m")
    assert "would refuse the model's card" in outcome.error
    assert hub.repos == {}


def test_without_a_token_nothing_is_trained_or_sent(cli, hub, model, monkeypatch, tmp_path):
    monkeypatch.delenv("HF_TOKEN")
    assert "hf auth login" in cli("push", model, "tester/m").error
    assert "hf auth login" in cli("train", "--push_to_hub", "--output_dir", tmp_path / "out").error


@pytest.mark.parametrize(
    ("failing", "message"),
    [
        ({"commit": 403}, "the Hub refused (status 403"),
        ({"lfs_put": 403}, "the Hub refused"),
        ({"all": 503}, "the Hub is down"),
    ],
)
def test_a_refused_upload_and_an_outage_get_one_line(cli, hub, model, failing, message):
    hub.failing = failing
    assert cli("push", model, "tester/m").error.startswith(f"error: tester/m: {message}")


def test_a_repo_that_does_not_exist_gets_one_line(cli, hub, tmp_path):
    expected = "error: tester/none: no such folder or Hub repo; a private one needs a token"
    assert cli("predict", "tester/none", QUESTION).error == expected
    assert cli("train", "--dataset", "tester/none", "--output_dir", tmp_path / "out").error == expected


def test_make_release_publishes_the_set_and_then_has_nothing_to_do(
    hub, quick_flags, entities, wikidata, write, tmp_path
):
    rows = list(read_records(STARTER_FOLDER / "train.csv"))
    write("dbpedia/types.tsv", (STARTER_FOLDER / "types.tsv").read_text())
    write("wikidata/qid_label.csv", "Q5|human")
    variables = {
        "NAMESPACE": "tester",
        "RELEASE": tmp_path / "release",
        "DBPEDIA": write("dbpedia/train.json", rows[:60]).parent,
        "DBPEDIA_FLAGS": "--graph starter --samples 0",
        "WIKIDATA": write("wikidata/train.json", rows[60:120]).parent,
        "WIKIDATA_FLAGS": f"--graph {wikidata}/graph.ttl --samples 0 --simple_questions {wikidata}",
        "ENTITIES": entities,
        "TRAIN_FLAGS": " ".join([*quick_flags, "--max_steps", "2"]),
        "BIN": Path(sys.executable).parent,
        "INSTALLED": "",
    }
    command = ["make", "release", *(f"{name}={value}" for name, value in variables.items())]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert sorted(kind for kind, _ in hub.repos) == ["dataset", *["model"] * 4, "space", "space"]
    assert "model.safetensors" in hub.repos["model", "tester/answertype-wikidata"].files
    assert "model.onnx" in hub.repos["model", "tester/answertype-dbpedia-tiny"].files
    assert {"dbpedia/train.parquet", "wikidata/train.parquet"} <= set(
        hub.repos["dataset", "tester/smart-augmented"].files
    )
    hub.failing = {"all": 503}
    assert "Nothing to be done" in subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
