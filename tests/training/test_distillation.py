import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from answertype import Predictor
from answertype.questions.location import STARTER_FOLDER
from answertype.questions.reading import read_records
from answertype.training.arguments import parse_arguments
from answertype.training.data.synthetic import synthetic_questions
from answertype.training.data.task import load_task
from answertype.training.ensemble.planning import plan_members


def rows(opening, category, name, numbers):
    return [{"question": f"{opening} the {number}?", "category": category, "type": [name]} for number in numbers]


@pytest.fixture
def train(cli, quick_flags, tmp_path):
    return lambda *flags: cli("train", "--recipe", "tiny", *quick_flags, "--output_dir", tmp_path / "out", *flags)


def test_a_student_learns_from_its_teacher_alone(train, model, predictor, tmp_path):
    outcome = train("--teacher", model, "--teacher_weight", 1, "--num_train_epochs", 10)
    assert "Asking the teacher" in outcome.err
    questions = [row["question"] for row in read_records(STARTER_FOLDER / "test.csv")]
    pairs = zip(
        Predictor.from_pretrained(tmp_path / "out").predict(questions), predictor.predict(questions), strict=True
    )
    assert sum(student.best == teacher.best for student, teacher in pairs) > 0.7 * len(questions)


def test_a_teacher_is_trained_first_and_labels_the_questions_that_pass_the_leak_guard(train, write, tmp_path):
    # The student's vocabulary lacks "whence" and "whither". Only the unlabelled questions tie them to words it has.
    write(
        "data/train.json",
        rows("Whence", "resource", "place", range(30)) + rows("Whither", "literal", "date", range(30)),
    )
    write("data/test.json", rows("Whence", "resource", "place", ["river 0"]))
    more = [f"{start} {n}?" for n in range(100) for start in ("Whence the river", "Whither the film")]
    outcome = train(
        *("--dataset", tmp_path / "data", "--teacher", "ngrams"),
        *(
            "--unlabelled",
            write("more.txt", "\n".join([*more, more[5].upper(), "n/a"])),
            "--num_train_epochs",
            15,
            "--eval_strategy",
            "no",
        ),
    )
    assert "199 of 202 kept" in outcome.err
    predictions = Predictor.from_pretrained(tmp_path / "out").predict(["Unknown the river 7?", "Unknown the film 7?"])
    assert [each.best for each in predictions] == ["place", "date"]
    assert "199 unlabelled questions" in (tmp_path / "out/README.md").read_text()
    assert str(tmp_path) not in json.dumps(json.loads((tmp_path / "out/run.json").read_text())["settings"])


def test_a_teacher_that_may_know_the_held_out_questions_is_refused(train, model, write):
    other = write("other.json", list(read_records(STARTER_FOLDER / "train.csv")))
    assert "may have seen our held-out questions" in train("--teacher", model, "--dataset", other).error


def test_a_missing_or_circular_teacher_is_refused(train):
    assert "needs a teacher itself" in train("--teacher", "tiny").error
    assert "needs a --teacher" in train("--recipe", "fast", "--unlabelled", "more.txt").error
    assert "needs a --teacher" in train("--recipe", "fast", "--synthetic_ratio", 1).error
    assert "no such model folder" in train("--teacher", "runs/typo").error


@given(seed=st.integers(0, 1000))
def test_synthetic_questions_have_only_words_of_the_hard_training_questions(seed):
    train = rows("Whence came", "resource", "place", "abc") + rows("Is it", "boolean", "boolean", "xyz")
    words = {word for row in synthetic_questions(train, 30, Random(seed)) for word in row["question"].split()}
    assert words <= {"Whence", "came", "the", "a?", "b?", "c?"}
    assert synthetic_questions(train[3:], 30, Random(seed)) == []


def test_synthetic_questions_are_new_and_pass_the_leak_guard(write, tmp_path):
    # Splicing the training questions soon gives the test question.
    train = rows("Whence came", "resource", "place", range(3)) + rows("Whither went", "resource", "place", range(3, 6))
    write("data/train.json", train)
    write("data/test.json", rows("Whence came", "resource", "place", [4]))
    flags = f"--recipe tiny --teacher ngrams --synthetic_ratio 200 --dataset {tmp_path / 'data'}"
    run = parse_arguments(flags.split())
    (plan,) = plan_members(run, load_task(run.settings))
    questions = [group[0]["question"] for group in plan.synthetic]
    assert {"Whence came the 3?", "Whence came the 5?"} <= set(questions)
    assert not {"Whence came the 0?", "Whence came the 4?"} & set(questions)
    assert len(set(questions)) == len(questions)
