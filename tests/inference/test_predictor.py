import json

import numpy as np
import pandas as pd
import pytest
import torch
from datasets import Dataset
from safetensors.torch import load_file, save_file
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from answertype import InputError, Prediction, Predictor

QUESTIONS = ["Which river flows through the capital of France?", "Is it red?", "When was Mozart born?"]


def edit_json(path, change):
    content = json.loads(path.read_text())
    path.write_text(json.dumps(content | change(content)))


def test_the_result_has_the_shape_of_the_input(predictor):
    assert isinstance(predictor.predict(QUESTIONS[0]), Prediction)
    assert predictor.predict(QUESTIONS[:1]) == [predictor.predict(QUESTIONS[0])]
    assert predictor.predict([]) == []


def test_a_trained_model_tells_the_categories_apart(predictor):
    river, boolean, date = predictor.predict(QUESTIONS)
    assert (river.category, len(river.type), boolean.type, date.type) == ("resource", 10, ["boolean"], ["date"])
    assert river.best_score == river.scores[river.type.index(river.best)] <= river.category_score


def test_an_empty_question_is_an_error(predictor):
    with pytest.raises(InputError, match="question 2 is empty"):
        predictor.predict(["Who?", " "])


def test_a_question_does_not_depend_on_its_batch(predictor):
    together = predictor.logits(QUESTIONS * 100)
    np.testing.assert_allclose(together[-3:], np.concatenate([predictor.logits(q) for q in QUESTIONS]), atol=1e-4)


def test_plain_transformers_gives_our_logits_under_real_names(model, predictor):
    plain = AutoModelForSequenceClassification.from_pretrained(model)
    inputs = AutoTokenizer.from_pretrained(model)(QUESTIONS, padding=True, return_tensors="pt")
    np.testing.assert_allclose(plain(**inputs).logits.detach(), predictor.logits(QUESTIONS), atol=1e-4)
    assert {"category:number", "dbo:City"} <= set(plain.config.label2id)


def test_labels_stored_in_another_order_give_the_same_logits(model_copy, predictor):
    weights = load_file(model_copy / "model.safetensors")
    weights = {
        name: torch.flip(value, [0]) if "classifier" in name else value.clone() for name, value in weights.items()
    }
    save_file(weights, model_copy / "model.safetensors")
    names = predictor.decoder.labels.names[::-1]
    edit_json(model_copy / "config.json", lambda _: {"id2label": dict(enumerate(names)), "label2id": None})
    np.testing.assert_allclose(
        Predictor.from_pretrained(model_copy).logits(QUESTIONS), predictor.logits(QUESTIONS), atol=1e-5
    )


def test_a_plain_encoder_is_no_model(encoder):
    with pytest.raises(InputError, match="not an answertype model"):
        Predictor.from_pretrained(encoder)


def test_missing_heads_are_never_filled_with_random_weights(model_copy, encoder):
    (model_copy / "model.safetensors").write_bytes((encoder / "model.safetensors").read_bytes())
    with pytest.raises(InputError, match="lacks trained weights, such as classifier"):
        Predictor.from_pretrained(model_copy)


@pytest.mark.parametrize("name", ["model.safetensors", "tokenizer.json", "config.json", "answertype.json"])
def test_a_cut_off_file_is_a_clear_error(model_copy, name):
    (model_copy / name).write_bytes((model_copy / name).read_bytes()[:200])
    with pytest.raises(InputError, match=str(model_copy)):
        Predictor.from_pretrained(model_copy)


def test_a_newer_format_is_refused(model_copy):
    edit_json(model_copy / "answertype.json", lambda content: {"format_version": content["format_version"] + 1})
    with pytest.raises(InputError, match=r"format version 2.*upgrade answertype"):
        Predictor.from_pretrained(model_copy)


@pytest.mark.parametrize("table", [dict, pd.DataFrame, Dataset.from_dict])
def test_a_table_is_refused_with_advice_that_works(predictor, table):
    data = table({"question": QUESTIONS})
    with pytest.raises(InputError, match=r'pass only the questions, such as data\["question"\]'):
        predictor.predict(data)
    assert predictor.predict(data["question"]) == predictor.predict(QUESTIONS)


def test_the_rows_of_a_data_frame_are_records_and_strings_are_not(predictor):
    rows = [{"id": 1, "question": QUESTIONS[0]}, {"id": 2, "question": None}]
    assert list(predictor.predict_records(pd.DataFrame(rows))) == list(predictor.predict_records(rows))
    with pytest.raises(InputError, match="give plain strings to predict"):
        list(predictor.predict_records(["Which question is this?"]))


def test_a_table_given_to_a_model_without_one_puts_qids_into_records(model, write):
    predictor = Predictor.from_pretrained(model, type_tables=write("qids.csv", "Q5|dbo:Person\n"))
    (record,) = predictor.predict_records([{"question": "Who wrote Dune?"}])
    assert record["qids"][record["type"].index("dbo:Person")] == "Q5"
