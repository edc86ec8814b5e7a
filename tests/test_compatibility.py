"""What release 0.3.0 wrote still opens, and predicts the same."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from answertype import Predictor
from answertype.questions.dataset import SPLIT_SEED, load_splits
from answertype.questions.location import STARTER_FOLDER, locate
from answertype.questions.reading import read_records

RELEASE = "3f81855"
QUESTIONS = STARTER_FOLDER / "test.csv"


@pytest.fixture(scope="module")
def old(quick_flags, tmp_path_factory):
    """A folder with a dataset, a model, an export and predictions, all written by the release's own source."""
    folder = tmp_path_factory.mktemp("release")
    archive = subprocess.run(["git", "archive", RELEASE, "src"], cwd=Path(__file__).parents[1], capture_output=True)
    if archive.returncode:
        pytest.skip(f"the git history does not have commit {RELEASE}")
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
    commands = [
        ["augment", "starter", "--output", "dataset"],
        ["train", *quick_flags, "--num_train_epochs", "8", "--eval_strategy", "no", "--output_dir", "model"],
        ["export", "model", "export", "--questions", str(QUESTIONS)],
        *(["predict", name, "--input", str(QUESTIONS), "--output", f"{name}.jsonl"] for name in ("model", "export")),
    ]
    code = f"""
import answertype.cli, torch  # Before spaCy, from which `augment` would hide it.
assert answertype.cli.__file__.startswith({str(folder)!r})
for command in {commands}:
    assert answertype.cli.main(command) == 0
"""
    env = os.environ | {"PYTHONPATH": str(folder / "src")}
    subprocess.run([sys.executable, "-c", code], cwd=folder, env=env, check=True)
    return folder


@pytest.mark.parametrize("name", ["model", "export"])
def test_an_old_model_predicts_as_before(old, name):
    before = [json.loads(line) for line in (old / f"{name}.jsonl").read_text().splitlines()]
    after = list(Predictor.from_pretrained(old / name).predict_records(read_records(QUESTIONS, labels="unchecked")))
    assert len({tuple(row["type"]) for row in before}) > 1
    for old_row, row in zip(before, after, strict=True):
        assert {key: row[key] for key in old_row} == {
            key: pytest.approx(value, abs=1e-3) if "score" in key else value for key, value in old_row.items()
        }


def test_an_old_dataset_opens_with_all_its_rows_and_can_be_pushed(old, cli):
    splits = load_splits(locate(str(old / "dataset")), seed=SPLIT_SEED)
    counts = json.loads((old / "dataset/starter/augmentation.json").read_text())["rows"]
    train = [*splits.train, *splits.variants]
    assert {"train": len(train), "validation": len(splits.validation), "test": len(splits.test)} == counts
    assert splits.variants
    assert "starter/train.parquet" in cli("push", old / "dataset", "owner/name", "--dry-run").out
