import json

import pytest

from answertype import Predictor
from answertype.metrics.intervals import wilson
from answertype.questions.splitting import folds, split_off

KINDS = {"Who wrote the book": "Person", "When was the war": "date", "Is it the river": "boolean"}
ROWS = [{"question": f"{start} {n}?", "type": [name]} for start, name in KINDS.items() for n in range(12)]


def read(folder, name):
    return json.loads((folder / name).read_text())


def test_a_few_questions_are_all_trained_on_for_long_enough_and_scored_by_cross_validation(
    cli, quick_flags, write, tmp_path
):
    rows = [*ROWS, {"question": "Which city is the capital?", "type": ["City"]}]
    hierarchy = write("types.csv", "Type,Parent\nPerson,\nCity,\nHeatPump,\n")
    flags = ["--dataset", write("a.json", rows), "--hierarchy", hierarchy, "--save_strategy", "no"]
    outcome = cli("train", *quick_flags, *flags, "--output_dir", tmp_path / "m")
    run = read(tmp_path / "m", "run.json")
    assert (run["rows"], run["steps"], run["best_step"]) == ({"train": 37, "validation": 0, "test": 0}, 100, None)
    assert "On 37 questions, by cross-validation, the 95% intervals are: accuracy" in outcome.err
    assert "none will be predicted: number, string" in outcome.err
    assert "Classes with no training question: heat pump" in outcome.err
    # The one question about a city is learned, and yet counts as an error: no other fold has its type.
    assert Predictor.from_pretrained(tmp_path / "m").predict("Which city is the capital?").best == "City"
    assert 0.8 < read(tmp_path / "m", "scores.json")["validation"]["ndcg@10"] < 1


def test_five_validation_questions_choose_neither_a_checkpoint_nor_a_calibration(cli, quick_flags, write, tmp_path):
    write("data/train.json", ROWS[5:])
    write("data/validation.json", ROWS[:5])
    flags = ["--dataset", tmp_path / "data", "--num_train_epochs", 4]
    assert cli("train", *quick_flags, *flags, "--output_dir", tmp_path / "m").status == 0
    run = read(tmp_path / "m", "run.json")
    assert (run["steps"], run["best_step"]) == (4, None)
    assert set(read(tmp_path / "m", "answertype.json")["calibration"].values()) == {0, 1}


@pytest.mark.parametrize("seed", range(5))
def test_no_type_is_lost_to_a_held_out_split(seed):
    rows = [*ROWS, *({"question": f"Which {n}?", "type": [f"rare{n}"]} for n in range(20))]
    kept, held_out = split_off(rows, 25, seed=seed)
    assert {row["type"][0] for row in kept} == {row["type"][0] for row in rows}
    assert len(held_out) == 25


def test_folds_spread_each_type_and_keep_repeats_together():
    rows = [*ROWS, ROWS[0] | {"question": ROWS[0]["question"].upper()}]
    parts = folds(rows, 3, seed=0)
    assert sorted(row for part in parts for row in part) == list(range(37))
    assert [sum(rows[row]["type"] == ["date"] for row in part) for part in parts] == [4, 4, 4]
    assert any({0, 36} <= set(part) for part in parts)


def test_the_interval_is_wilsons():
    assert wilson([1.0] * 8 + [0.0] * 2) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert wilson([1.0] * 5) == pytest.approx((0.5655, 1.0), abs=1e-4)
