import pytest

from answertype.questions.reading import read_records

ANSWERS = {"head": {}, "boolean": True}


@pytest.mark.parametrize(
    ("row", "query"),
    [
        (
            {
                "id": "1",
                "body": [{"language": "de", "string": "Wer?"}, {"language": "en", "string": "Who?"}],
                "query": "ASK {}",
                "answers": [{"string": "true"}],
            },
            "ASK {}",
        ),
        (
            {
                "question": {
                    "id": "1",
                    "language": [
                        {"language": "de", "question": "Wer?", "SPARQL": "ASK { ?s ?p ?o }"},
                        {"language": "en", "question": "Who?", "SPARQL": "ASK {}"},
                    ],
                    "answers": ANSWERS,
                }
            },
            "ASK {}",
        ),
        ({"question": {"id": "1", "language": [{"language": "en", "question": "Who?"}], "answers": ANSWERS}}, None),
    ],
    ids=["QALD-5", "QALD-7 extended, multilingual", "QALD-7 extended, hybrid"],
)
def test_each_shape_of_qald_gives_the_english_question_and_its_query(write, row, query):
    path = write("a.json", {"dataset": {"id": "qald"}, "questions": [row]})
    assert list(read_records(path)) == [{"id": "1", "question": "Who?", "sparql": query}]


def test_a_row_with_its_own_question_keeps_fields_that_look_like_qald(write):
    row = {"question": "Who?", "body": [{"string": "Some context"}], "answers": ["Ada"]}
    assert list(read_records(write("a.json", [row]))) == [row]
