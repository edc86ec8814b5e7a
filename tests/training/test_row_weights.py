import pytest

import answertype
from answertype import InputError

NON_QUESTIONS = [f"{verb} my {thing}" for verb in ("open", "close", "play") for thing in ("song", "book", "game")]


@pytest.fixture(scope="module")
def predictor(encoder, tmp_path_factory):
    def rows(question, answer, count, weight=""):
        return [{"question": f"{question} {'a ' * n}?", "type": answer, "sample_weight": weight} for n in range(count)]

    data = rows("who wrote", "Person", 6) + rows("who wrote the", "number", 18, "0,05") + rows("when was", "date", 6)
    texts = tmp_path_factory.mktemp("texts") / "chat.txt"
    texts.write_text("\n".join(NON_QUESTIONS))
    options = {"learning_rate": 5e-3, "max_steps": 120, "folds": 0, "casual_share": 0, "threads": 1, "bf16": False}
    data += rows("who wrote the", "Person", 3, 3)[1:] + rows("which river", "owl:Thing", 6)
    return answertype.train(data, model_name_or_path=encoder, non_questions=[texts], **options)


def test_many_light_rows_lose_to_a_few_heavy_ones(predictor):
    assert predictor.predict("who wrote the a ?").best == "Person"


def test_a_resource_of_unknown_class_is_a_resource_and_no_type(predictor):
    assert predictor.predict("which river ?").category == "resource"
    assert predictor.decoder.labels.types == ("Person",)


def test_a_text_that_asks_nothing_gets_a_low_score(predictor):
    assert max(each.best_score for each in predictor.predict(NON_QUESTIONS)) < 0.5
    assert predictor.predict("when was ?").best_score > 0.8


@pytest.mark.parametrize("weight", ["heavy", -1, "nan", "inf"])
def test_a_bad_weight_is_refused_with_its_row(weight, encoder):
    rows = [{"question": "Who?", "type": "Person"}, {"question": "When?", "type": "date", "sample_weight": weight}]
    with pytest.raises(InputError, match="row 2: sample_weight"):
        answertype.train(rows, model_name_or_path=encoder)
