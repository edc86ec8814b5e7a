import json
import subprocess
import sys

import pytest

from answertype.questions.location import STARTER_FOLDER
from answertype.questions.reading import read_records


def test_people_get_a_line_that_starts_with_the_best_type(cli, model, predictor):
    question = "Which river flows through Paris?"
    assert cli("predict", model, question).out.startswith(f"{question} -> {predictor.predict(question).best} ")


def test_a_prediction_is_the_input_row_with_its_labels_moved_aside(cli, model, write):
    source = {"id": 7, "question": "Which {river} is it?", "category": "literal", "type": ["date"], "note": [1]}
    (row,) = cli("predict", model, "--input", write("a.json", [source]), "--top_k", 3).rows
    added = {"gold_category", "gold_type", "scores", "category_score", "best", "best_score", "truncated"}
    assert set(row) == {*source, *added}
    assert [row[name] for name in ("id", "question", "gold_category", "gold_type", "note")] == list(source.values())
    assert len(row["type"]) == len(row["scores"]) == 3


def test_no_row_is_cleaned_away(cli, model, write):
    source = [{"id": index, "question": question} for index, question in enumerate(["n/a", None, "?", "word " * 500])]
    outcome = cli("predict", model, "--input", write("a.json", source))
    assert [(row["category"] is None, row["truncated"]) for row in outcome.rows] == [(0, 0), (1, 0), (0, 0), (0, 1)]
    assert "without a prediction: 1" in outcome.err


@pytest.mark.parametrize("suffix", [".json", ".csv", ".xlsx", ".parquet"])
def test_every_output_format_scores_like_the_run(cli, model, tmp_path, suffix):
    gold, output = STARTER_FOLDER / "test.csv", tmp_path / f"out{suffix}"
    assert cli("predict", model, "--input", gold, "--output", output).status == 0
    assert [row["id"] for row in read_records(output)] == [row["id"] for row in read_records(gold)]
    expected = json.loads((model / "scores.json").read_text())["test"]
    assert cli("evaluate", "--gold", gold, "--predictions", output, "--json").rows == [pytest.approx(expected)]


def test_the_input_is_never_replaced(cli, model, write):
    path = write("a.json", [{"question": "Who?"}])
    assert "would replace the input" in cli("predict", model, "--input", path, "--output", path).error


def test_bad_input_is_found_before_the_model_is_looked_for(cli, tmp_path):
    assert cli("predict", "some/model", "--input", tmp_path / "a.csv").error.endswith("a.csv: no such file")
    assert cli("predict", "some/model", " ").error == "error: question 1 is empty"


def loaded_modules(*arguments, stdin=""):
    code = "import atexit, sys; from answertype.cli import main; atexit.register(lambda: print(*sys.modules)); main()"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    *output, modules = subprocess.run(
        command, input=stdin, capture_output=True, text=True, check=True
    ).stdout.splitlines()
    return output, set(modules.split())


def test_help_imports_no_heavy_library():
    output, modules = loaded_modules("--help")
    assert any("predict" in line for line in output)
    assert modules.isdisjoint({"numpy", "torch", "spacy", "datasets", "evaluate", "transformers"})


def test_predicting_from_a_pipe_imports_no_training_library(model):
    output, modules = loaded_modules("predict", model, "--input", "-", stdin="Who wrote Dune?\n\nIs it red?\n")
    assert [json.loads(line)["question"] for line in output] == ["Who wrote Dune?", "Is it red?"]
    assert modules.isdisjoint({"spacy", "datasets", "evaluate"})


def test_columns_that_have_the_names_of_ours_keep_their_values(cli, model, write):
    mine = {"scores": "4/5", "best": "Herbert", "truncated": "no", "gold_type": "mine", "category_score": "high"}
    source = {"question": "Who wrote Dune?", "type": "faq", "other_best": "Asimov", **mine}
    (row,) = cli("predict", model, "--input", write("a.json", [source])).rows
    assert {name: row[f"other_{name}"] for name in mine} == mine | {"best": "Asimov"}
    assert (row["other_other_best"], row["gold_type"]) == ("Herbert", "faq")
    assert cli("predict", model, "--input", write("b.json", [row])).rows == [row]


@pytest.mark.parametrize("predicted_before", [False, True])
def test_a_row_gets_best_score_and_keeps_the_users_own(cli, model, predictor, write, predicted_before):
    without_ours = {"category": "boolean", "type": ["boolean"], "scores": [1], "category_score": 1, "best": "boolean"}
    source = {"question": "Who wrote Dune?", "best_score": "4/5"}
    source |= without_ours | {"truncated": False} if predicted_before else {}
    (row,) = cli("predict", model, "--input", write("a.json", [source])).rows
    assert (row["best_score"], row["other_best_score"]) == (predictor.predict(row["question"]).best_score, "4/5")
    assert ("gold_type" in row, "other_best" in row) == (False, False)
    assert cli("predict", model, "--input", write("b.json", [row])).rows == [row]


def test_no_file_of_the_model_is_replaced(cli, model_copy):
    assert "would replace the input" in cli("predict", model_copy, "Who?", "--output", model_copy / "config.json").error
