import json
import shutil

import numpy as np
import pytest

import answertype
from answertype import InputError, Predictor
from answertype.cli import main
from answertype.hub.publishing import prepare_upload
from answertype.questions.dataset import load_splits
from answertype.questions.location import locate
from answertype.training.arguments import parse_arguments
from answertype.training.data.task import load_task
from answertype.training.ensemble.members import FineTuning, Finished
from answertype.training.ensemble.planning import plan_members


def read(folder, name):
    return json.loads((folder / name).read_text())


@pytest.fixture(scope="module")
def blend(model, quick_flags, tmp_path_factory):
    """A trained folder, a recipe that gets too few steps to learn anything, and the n-gram model."""
    folder = tmp_path_factory.mktemp("runs") / "blend"
    flags = ["--blend", model, "fast", "ngrams", "--max_steps", 1, "--output_dir", folder]
    assert main(["train", *quick_flags, *map(str, flags)]) == 0
    return folder


def test_a_blend_beats_its_encoder_and_gives_a_poor_member_little_weight(blend, model):
    assert read(blend, "scores.json")["test"]["ndcg@10"] > read(model, "scores.json")["test"]["ndcg@10"] + 0.02
    good, poor, ngrams = (np.array(row) for row in read(blend, "answertype.json")["weights"])
    assert (poor < good + ngrams).all()


def test_a_blend_adds_up_its_members_logits(blend, predictor, tmp_path):
    copy, manifest = shutil.copytree(blend, tmp_path / "copy"), read(blend, "answertype.json")
    (copy / "answertype.json").write_text(json.dumps(manifest | {"weights": [[2, 0, 1], [0, 0, 0], [0, 0, 0]]}))
    labels, alone = predictor.decoder.labels, predictor.logits("Who wrote Dune?")[0]
    expected = [*2 * alone[labels.class_head], *0 * alone[labels.type_head], *alone[labels.set_head]]
    assert Predictor.from_pretrained(copy).logits("Who wrote Dune?")[0] == pytest.approx(expected)


def test_a_blend_predicts_nothing_for_no_questions_and_reports_a_cut(blend):
    predictor = Predictor.from_pretrained(blend)
    assert len(predictor.logits([])) == 0
    assert [each.truncated for each in predictor.predict(["Who?", "who " * 200])] == [False, True]


def test_a_push_holds_every_member_and_the_card_names_them(blend):
    upload = prepare_upload(blend, "someone/blend")
    assert {"member-1/model.safetensors", "member-2/tokenizer.json", "member-3/ngrams.safetensors"} <= set(upload.files)
    assert "a linear model over n-grams" in upload.card
    assert not any(word in upload.card for word in ("AutoModel", "accurate", "library_name: transformers"))


def test_a_pipeline_refuses_a_blend(blend):
    with pytest.raises(InputError, match="use Predictor"):
        answertype.pipeline(blend)


def test_a_member_that_may_know_the_held_out_questions_is_refused(cli, model, write, tmp_path):
    other = write("other.json", load_splits(locate("starter"), seed=0).train)
    outcome = cli("train", "--blend", model, "ngrams", "--dataset", other, "--output_dir", tmp_path / "out")
    assert "may have seen our held-out questions" in outcome.error


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("accurate ngrams", "cannot be a member"),
        ("runs/typo ngrams", "no such model folder or recipe file"),
        ("ngrams --teacher fast", "need a member that is a recipe"),
    ],
)
def test_a_blend_that_cannot_work_is_refused(cli, tmp_path, flags, message):
    assert message in cli("train", "--blend", *flags.split(), "--output_dir", tmp_path / "a").error


def test_a_folder_never_takes_the_place_of_the_recipe_of_its_name(model, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(model, tmp_path / "fast").parent)
    run = parse_arguments(["--blend", "fast", "./fast"])
    assert [type(plan) for plan in plan_members(run, load_task(run.settings))] == [FineTuning, Finished]


@pytest.mark.parametrize(("change", "message"), [({"members": ["../a"]}, "subfolders"), ({"weights": []}, "weights")])
def test_a_manifest_that_points_outside_or_lacks_weights_is_refused(blend, write, change, message):
    with pytest.raises(InputError, match=message):
        Predictor.from_pretrained(write("answertype.json", read(blend, "answertype.json") | change).parent)


def test_a_refit_learns_the_validation_rows_and_reports_no_score_for_them(cli, blend, model, tmp_path):
    outcome = cli("train", "--blend", blend, "--refit", "--threads", 1, "--output_dir", tmp_path / "out")
    assert list(read(tmp_path / "out", "scores.json")) == ["test"], outcome.err
    assert "A last pass then trained on them" in (tmp_path / "out/README.md").read_text()
    assert (tmp_path / "out/member-1/model.safetensors").read_bytes() != (model / "model.safetensors").read_bytes()

    rows = [row for row in load_splits(locate("starter"), seed=0).validation if row["category"] == "resource"]

    def right(folder):
        predictions = Predictor.from_pretrained(folder).predict(row["question"] for row in rows)
        return np.mean([each.best == row["type"][0] for each, row in zip(predictions, rows, strict=True)])

    assert right(tmp_path / "out") > right(blend) + 0.1


def test_a_refitted_model_is_no_member(cli, tmp_path):
    assert cli("train", "--blend", "ngrams", "--refit", "--output_dir", tmp_path / "a").status == 0
    assert (
        "trained with --refit"
        in cli("train", "--blend", tmp_path / "a", "ngrams", "--output_dir", tmp_path / "b").error
    )
