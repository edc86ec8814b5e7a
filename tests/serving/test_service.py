import json
import socket
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from answertype import Predictor, Reranker, sparql_constraint

FORM = {"content-type": "application/x-www-form-urlencoded"}


@pytest.fixture(scope="module")
def client(service):
    with httpx2.Client(base_url=service, trust_env=False, timeout=60) as client:
        yield client


def test_concurrent_requests_each_get_their_own_predictions(client, exported):
    requests = [[f"Who wrote book {number}?", "Is it red?"][: number % 3] for number in range(60)]
    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(lambda each: client.post("/predict", json={"questions": each}).json(), requests))
    predictor = Predictor.from_pretrained(exported)
    for questions, answer in zip(requests, answers, strict=True):
        for got, wanted in zip(answer["predictions"], predictor.predict(questions), strict=True):
            assert got.keys() == asdict(wanted).keys()
            assert (got["question"], got["best"]) == (wanted.question, wanted.best)
            assert got["scores"] == pytest.approx(wanted.scores, abs=1e-4)


def test_a_constraint_is_the_one_that_python_gives_with_its_reason(client, exported):
    questions = ["Who wrote Dune?", "When was he born?", "Is it red?"]
    body = {"questions": questions, "variable": "?x", "min_score": 0.1}
    wanted = [
        sparql_constraint(each, "?x", min_score=0.1) for each in Predictor.from_pretrained(exported).predict(questions)
    ]
    assert list(map(bool, wanted)) == [True, True, False]
    assert client.post("/constraint", json=body).json()["constraints"] == [
        {"question": question, "constraint": each, "reason": each.reason}
        for question, each in zip(questions, wanted, strict=True)
    ]


def test_concurrent_requests_each_get_their_own_ranking_and_a_bad_candidate_fails_only_its_own(client, exported):
    candidates = [{"id": 1, "type": ["date"]}, {"id": 2, "type": ["dbo:Writer"], "score": 0.1}, {"id": 3}]
    good = [
        {"question": "Who wrote Dune?", "candidates": candidates},
        {"question": "Who wrote Dune?", "candidates": candidates[::-1], "weight": 0},
        {"question": "When was he born?", "candidates": candidates, "min_type_score": 0.5},
    ]
    bad = {"question": "Who?", "candidates": [{}, {"score": "high"}]}
    with ThreadPoolExecutor(20) as pool:
        answers = list(pool.map(lambda body: client.post("/rerank", json=body), [*good, bad] * 10))
    reranker = Reranker(Predictor.from_pretrained(exported))
    for place, body in enumerate(good):
        wanted = [
            each | {"type_score": pytest.approx(each["type_score"], abs=1e-4)} for each in reranker.rerank(**body)
        ]
        assert [answer.json()["candidates"] for answer in answers[place::4]] == [wanted] * 10
    refusals = {(answer.status_code, answer.json()["detail"]) for answer in answers[3::4]}
    assert refusals == {(422, "candidate 2: the score 'high' is not a number")}


@pytest.mark.parametrize(
    ("route", "fields", "cause"),
    [
        ("/constraint", {"questions": ["Who?"], "variable": "?x } UNION {"}, "should match pattern"),
        ("/constraint", {"questions": ["Who?"], "min_score": 90}, "less than or equal to 1"),
        ("/constraint", {"questions": ["Who?"], "prefixes": {"dbo": "x" * 201}}, "at most 200"),
        ("/rerank", {"question": " ", "candidates": []}, "the question is empty"),
        ("/rerank", {"question": "Who?", "candidates": ["Rome"]}, "should be an object"),
        ("/rerank", {"question": "Who?", "candidates": [{}] * 1001}, "at most 1000"),
        ("/rerank", {"question": "Who?", "candidates": [{"path": [[]] * 30_000}]}, "over 50,000"),
        ("/rerank", {"question": "Who?", "candidates": [], "weight": float("inf")}, "finite"),
    ],
)
def test_a_bad_request_for_a_constraint_or_a_ranking_gets_its_cause(client, route, fields, cause):
    response = client.post(route, content=json.dumps(fields))
    assert (response.status_code, cause in response.text) == (422, True)


VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text() | st.sampled_from(["literal", "date", "dbo:City", 10**400]),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=3,
)


@given(st.dictionaries(st.sampled_from(["type", "category", "score", "type_score", "answer"]), VALUES))
def test_any_candidate_gets_a_ranking_or_a_refusal(client, candidate):
    body = json.dumps({"question": "Who?", "candidates": [candidate]})
    assert client.post("/rerank", content=body).status_code in (200, 422)


def test_qanary_gets_bare_class_names(client):
    (prediction,) = client.post("/predict", json={"questions": ["Who wrote Dune?"]}).json()["predictions"]
    (name,) = client.post("/predict", data={"questions": ["Who wrote Dune?"]}).json()["predictions"]
    assert f"dbo:{name}" == prediction["best"]


def test_json_is_understood_without_its_content_type(client):
    answer = client.post("/predict", content='\ufeff{"questions": ["Is it red?"]}', headers=FORM).json()
    assert answer["predictions"][0]["category"] == "boolean"


def test_health_and_the_description_of_the_interface(client):
    assert client.get("/health").json() == {"status": "ok"}
    paths = client.get("/openapi.json").json()["paths"]
    for route, field in (("/predict", "questions"), ("/constraint", "min_score"), ("/rerank", "candidates")):
        described = paths[route]["post"]
        assert set(described["responses"]) == {"200", "413", "422", "503"}
        assert field in described["requestBody"]["content"]["application/json"]["schema"]["properties"]


@pytest.mark.parametrize(
    ("body", "headers", "cause"),
    [
        ('{"questions": ["Who?", " "]}', {}, "the question is empty"),
        ('{"questions": "Who?"}', {}, "valid array"),
        ('{"questions": [NaN]}', {}, "valid string"),
        ('{"questions": ["\\ud800"]}', {}, "Invalid JSON"),
        ("[" * 100_000, {}, "Invalid JSON"),
        (json.dumps({"questions": ["Who?"] * 1001}), {}, "at most 1000"),
        ('{"questions": [], "top_k": 2}', {}, "Extra inputs"),
        ("--x--", {"content-type": "multipart/form-data; boundary=x"}, "not multipart"),
        ("questions=", FORM, "the question is empty"),
        ("question=Who", FORM, "required"),
        ("questions=%FF", FORM, "not UTF-8"),
        ("a=&" * 300_000, FORM, "at most 1000 fields"),
    ],
    ids=range(12),
)
def test_a_bad_request_gets_its_cause(client, body, headers, cause):
    response = client.post("/predict", content=body, headers=headers)
    assert response.status_code == 422
    assert cause in response.text


def test_a_large_body_is_refused_whether_or_not_it_says_its_length(client):
    assert client.post("/predict", content=b" " * 1_000_001).status_code == 413
    assert client.post("/predict", content=iter([b" " * 100_001] * 10)).status_code == 413


def test_a_client_that_leaves_does_no_harm(client):
    with socket.create_connection((client.base_url.host, client.base_url.port)) as connection:
        connection.sendall(b"POST /predict HTTP/1.1\r\nHost: a\r\nContent-Length: 50\r\n\r\n{")
    assert client.post("/predict", json={"questions": ["who " * 5000]}).json()["predictions"][0]["truncated"]


@given(st.binary() | st.text().map(lambda text: json.dumps({"questions": [text]})), st.sampled_from([{}, FORM]))
def test_any_body_gets_an_answer_or_a_refusal(client, body, headers):
    assert client.post("/predict", content=body, headers=headers).status_code in (200, 422)


def test_a_port_in_use_is_reported_before_the_model_is_looked_for(cli, client):
    assert "cannot listen on 127.0.0.1" in cli("serve", "no-model", "--port", client.base_url.port).error
