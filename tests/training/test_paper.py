import json

import pytest

from answertype.cli import main
from answertype.questions.dataset import load_splits
from answertype.questions.location import locate
from answertype.training.arguments import member_settings, parse_arguments


@pytest.fixture(scope="module")
def paper(quick_flags, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "paper"
    flags = ["--recipe", "paper", "--num_train_epochs", 8, "--per_device_train_batch_size", 32, "--output_dir", folder]
    assert main(["train", *quick_flags, *map(str, flags)]) == 0
    files = {name: json.loads((folder / f"{name}.json").read_text()) for name in ("answertype", "run", "scores")}
    return files | {"card": (folder / "README.md").read_text()}


def test_both_members_have_the_papers_settings():
    run = parse_arguments(["--recipe", "paper"])
    category, types = (member_settings(run, name) for name in run.settings.blend)
    assert (category.arguments.num_train_epochs, types.arguments.num_train_epochs) == (10, 15)
    assert category.arguments.metric_for_best_model == "accuracy"
    for member in (category, types):
        settings, arguments = member.settings, member.arguments
        assert (settings.model_name_or_path, settings.max_length) == ("google-bert/bert-base-cased", 192)
        assert (arguments.learning_rate, arguments.train_batch_size, arguments.weight_decay) == (2e-5, 8, 0)
        assert (settings.type_loss_weight, settings.trained_layers, settings.type_name_scale) == (0, None, 0)
        assert member.analysis.speller == "offline"


def test_one_model_decides_the_category_and_the_other_the_type(paper):
    category, types = paper["answertype"]["weights"]
    assert category[0] > 0 == category[1] == category[2]
    assert types[0] == 0 < types[2]
    assert paper["scores"]["test"]["accuracy"] > 0.75
    without_types = max(entry.get("eval_ndcg@10", 0) for entry in paper["run"]["members"][0]["log"])
    assert paper["scores"]["validation"]["ndcg@10"] > without_types + 0.02


def test_a_tenth_is_held_out_for_testing_and_the_rest_is_oversampled(paper):
    rows = paper["run"]["rows"]
    assert rows["test"] == pytest.approx(rows["train"] / 9, abs=1)
    assert "not the dataset's own test file" in paper["card"]
    assert "| `resources_only` | False | True |" in paper["card"]
    assert {"alias", "noun_root"} <= paper["run"]["members"][0]["variants"].keys()


def test_a_test_file_that_is_not_scored_is_still_kept_from_training(write, tmp_path):
    rows = [{"question": f"Is it {n}?", "category": "boolean", "type": ["boolean"]} for n in range(40)]
    write("train.json", rows)
    write("test.json", rows[:20])
    splits = load_splits(locate(str(tmp_path)), seed=0, test_tenth=True)
    assert (len(splits.train), len(splits.validation), len(splits.test)) == (16, 2, 2)
    assert all(row in splits.held_out and row not in splits.train for row in rows[:20])


def test_the_type_model_alone_is_refused(cli, quick_flags, tmp_path):
    outcome = cli("train", *quick_flags, "--recipe", "paper-type", "--output_dir", tmp_path / "model")
    assert "no member learns the category" in outcome.error
