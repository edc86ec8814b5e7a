import asyncio
from concurrent.futures import ThreadPoolExecutor

from answertype.inference.label_space import LabelSpace
from answertype.inference.prediction import Prediction
from answertype.serving.vocabulary import example_questions, type_labels


def examples(types, answers):
    """Find the examples of a model that gives these answers with their scores, and `string` for other questions."""

    async def predict(questions):
        given = [answers.get(question, ("string", 1.0)) for question in questions]
        return [Prediction(text, "", [], [], 1.0, *each, False) for text, each in zip(questions, given, strict=True)]

    with ThreadPoolExecutor(1) as pool:  # Playwright may hold this thread's event loop.
        return pool.submit(asyncio.run, example_questions(LabelSpace(types, (), None), predict)).result()


def test_without_a_hierarchy_only_prefixed_names_are_spelled_out():
    labels = LabelSpace(("dbo:MusicalArtist", "state of the USA", "wd:Q5"), (), None)
    assert list(type_labels(labels).values()) == ["musical artist", "state of the USA", "wd:Q5"]


def test_the_examples_are_the_surest_right_answers_and_each_is_about_another_type():
    answers = {
        "Which pump is the oldest?": ("ex:Pump", 0.8),
        "Which valve is the oldest?": ("ex:Valve", 0.9),
        "Which tank is the oldest?": ("ex:Pump", 0.99),
        "Is there more than one valve?": ("boolean", 0.99),
        "Is there more than one tank?": ("boolean", 0.9),
    }
    found = examples(("ex:Pump", "ex:Tank", "ex:Valve"), answers)
    assert found == ["Which valve is the oldest?", "Is there more than one tank?"]


def test_a_model_whose_types_are_codes_has_no_examples():
    assert examples(("Q5",), {"Which Q5 is the oldest?": ("Q5", 0.9)}) == []
