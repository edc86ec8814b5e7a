from dataclasses import asdict

import pytest

import answertype

QUESTIONS = ["Which river flows through Paris?", "Is it red?", "word " * 500]


@pytest.mark.parametrize("batch_size", [1, 3])
def test_the_transformers_pipeline_decodes_like_the_predictor(model, predictor, batch_size):
    results = answertype.pipeline(model)(QUESTIONS, top_k=3, batch_size=batch_size)
    for result, expected in zip(results, map(asdict, predictor.predict(QUESTIONS, top_k=3)), strict=True):
        assert result == {name: pytest.approx(value, abs=1e-4) for name, value in expected.items()}


def test_spacy_finds_the_component_by_its_entry_point_and_its_result_survives_serialising(python, model, predictor):
    code = f"""
import spacy
nlp = spacy.blank("en")
nlp.add_pipe("answertype", config={{"model": {str(model)!r}}})
doc, empty = nlp.pipe([{QUESTIONS[0]!r}, ""])
print(spacy.tokens.Doc(nlp.vocab).from_bytes(doc.to_bytes())._.answer_type.type, empty._.answer_type)
"""
    assert python("-c", code) == f"{predictor.predict(QUESTIONS[0]).type} None\n"
