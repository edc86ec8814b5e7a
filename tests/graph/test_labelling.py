import json
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs, urlsplit

import pyoxigraph
import pytest

from answertype.graph.access import open_graph
from answertype.graph.labelling import label_rows
from answertype.graph.schema import read_schema
from answertype.questions.reading import read_records

EX = "http://example.org/"
XSD = "http://www.w3.org/2001/XMLSchema#"
PROLOGUE = f"PREFIX ex: <{EX}> PREFIX xsd: <{XSD}> PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#> "
GRAPH = f"""{PROLOGUE}
PREFIX owl: <http://www.w3.org/2002/07/owl#>
ex:Capital rdfs:subClassOf ex:City . ex:Volcano a owl:Class .
ex:area a owl:DatatypeProperty ; rdfs:domain ex:State ; rdfs:range xsd:float .
ex:flowsThrough a owl:ObjectProperty ; rdfs:domain ex:River ; rdfs:range ex:State .
ex:governs a owl:ObjectProperty ; rdfs:domain ex:Capital .
ex:texas a ex:State ; rdfs:label "Texas"@en ; ex:area "266807" ; ex:code "48" ; ex:joined "1845-12-29"^^xsd:date .
ex:ohio a ex:State ; rdfs:label "Ohio"@en ; ex:area "41300" .
ex:ohioRiver a ex:River ; rdfs:label "Ohio"@en ; ex:flowsThrough ex:ohio .
ex:red a ex:River ; rdfs:label "Red" ; ex:flowsThrough ex:texas .
ex:austin a ex:Capital ; rdfs:label "Austin, Texas" ; ex:in ex:texas .
ex:dallas a ex:City ; ex:in ex:texas . ex:waco a ex:City ; ex:in ex:texas . ex:tyler a ex:City ; ex:in ex:texas .
ex:texas ex:people 9 . ex:dallas ex:people 4 . ex:waco ex:people 3 . ex:tyler ex:people 2 . ex:austin ex:people 1 .
ex:ann a ex:Actor, ex:Singer .
"""


@pytest.fixture(scope="module")
def graph_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("graph") / "states.ttl"
    path.write_text(GRAPH)
    return path


@pytest.fixture(scope="module")
def label(graph_file):
    with open_graph([graph_file]) as graph:
        schema = read_schema(graph)
        yield lambda **row: next(label_rows([row], graph, schema))


def types(row):
    """The types without their namespace."""
    return " ".join(name.replace(EX, "").removeprefix("ex:") for name in row["type"])


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("ASK { ex:red ex:flowsThrough ex:ohio }", "boolean"),
        ("SELECT (COUNT(?x) AS ?n) { ?x a ex:City }", "number"),
        ("SELECT (COUNT(?x) > 2 AS ?many) { ?x a ex:City }", "boolean"),
        ("SELECT ?x { ex:texas ex:joined ?x }", "date"),
        ("SELECT ?x { ex:texas ex:area ?x }", "number"),
        ("SELECT (MAX(?x) AS ?most) { ?s ex:area ?x }", "number"),
        ("SELECT ?x { ex:texas ex:code ?x }", "string"),
        ("SELECT ?x { ex:texas rdfs:label ?x }", "string"),
        ("SELECT ?x { ?x ex:in ex:texas }", "City"),
        ("SELECT ?x { ?x a ex:Capital }", "Capital"),
        ("SELECT ?x ?area { ?x ex:area ?area }", "State"),
        ("SELECT * { ?z ex:flowsThrough ?a }", "River"),
        ("SELECT ?s (COUNT(?x) AS ?n) { ?x ex:in ?s } GROUP BY ?s", "number"),
        ("SELECT ?s (COUNT(?x) AS ?n) { ?x ex:in ?s } GROUP BY ?s ORDER BY DESC(?n) LIMIT 1", "State"),
        ("SELECT ?s (COUNT(?x) AS ?n) { ?x ex:in ?s } GROUP BY ?s HAVING (COUNT(?x) > 1)", "State"),
    ],
)
def test_query_is_labelled_by_its_results(label, query, expected):
    row = label(sparql=PROLOGUE + query)
    assert (types(row), row["label_source"]) == (expected, "results")


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("SELECT ?x { ?x a ex:Volcano }", "Volcano"),
        ("SELECT ?x { ?x a/rdfs:subClassOf* ex:City ; ex:in ex:utah }", "City"),
        ("SELECT ?x { ?x ex:flowsThrough ex:utah }", "River"),
        ("SELECT ?x { ex:nile ex:flowsThrough ?x }", "State"),
        ("SELECT ?x { ex:utah ^ex:flowsThrough ?x }", "River"),
        ("SELECT ?x { ?x ex:governs ex:utah }", "Capital"),
        ("SELECT ?x { ex:nile ex:flowsThrough/ex:area ?x }", "number"),
        ("SELECT ?x { ex:provo ex:in ?x }", "State"),
        ("SELECT ?x { ex:utah ex:joined ?x }", "date"),
        ("SELECT (MIN(?x) AS ?first) { ex:utah ex:joined ?x }", "date"),
        ("SELECT ?y { ex:utah ex:size ?x BIND(?x * 2 AS ?y) }", "number"),
        ("SELECT (xsd:date(?x) AS ?y) { ex:utah ex:size ?x }", "date"),
        (
            "SELECT ?x { ?x ex:flowsThrough ex:utah FILTER NOT EXISTS { ?x a ex:City } MINUS { ?x a ex:State } }",
            "River",
        ),
        ("SELECT ?n { { SELECT (AVG(?a) AS ?n) { ex:utah ex:size ?a } GROUP BY ?a } }", "number"),
        (f"PREFIX again: <{EX}> SELECT ?x {{ ?x a ex:Volcano ; again:in ?y }}", "Volcano"),
        ("SELECT ?x { ?x a ex:River ; undeclared:length 5 }", "River"),
        ("SELECT DISTINCT COUNT(?x) WHERE { ?x a ex:City }", "number"),
        ("ASK { ex:red ex:flowsThrough", "boolean"),
    ],
)
def test_query_without_results_is_labelled_by_its_text_and_the_schema(label, query, expected):
    row = label(sparql=PROLOGUE + query)
    assert (types(row), row["label_source"]) == (expected, "query")


def bindings(*terms):
    return [{"head": {"vars": ["x"]}, "results": {"bindings": [{"x": term} for term in terms]}}]


@pytest.mark.parametrize(
    ("expected", "cells"),
    [
        ("number", [0, [3.5], "1990", ["-2e3"], "1,200", "3; 4", "3, 4", "[1.5, 2]", ["1", "2", "n/a"]]),
        ("date", ["2020-05-03", ["2020-05-03T10:00:00Z"], "May 3, 2020", "3rd of May 2020", "03/05/2020", "10:30"]),
        ("boolean", [False, [True], "Yes", ["no"], "FALSE", [{"head": {}, "boolean": False}]]),
        ("string", ["Lone Star", ["555-0100"], "big, hot", 'say "hi" } #', "note:this", ","]),
        ("State", [EX + "texas", f"<{EX}texas>", "ex:texas", "texas", "Ohio | Texas", "Ohio, Texas", "['Texas']"]),
        ("River", [["Ohio", "Red"], "ex:red\nex:ohioRiver", [{"string": EX + "red"}]]),
        ("Capital", ["Austin, Texas", bindings({"type": "uri", "value": EX + "austin"})]),
        ("date", [bindings({"type": "typed-literal", "datatype": XSD + "gYear", "value": "1845"})]),
        ("number", [json.dumps(bindings({"type": "literal", "value": "12"}))]),
        ("string", [bindings({"type": "literal", "value": "Texas"})]),
        ("City", [["ex:austin", "ex:dallas"], ["ex:dallas", "ex:untyped", "ex:unknown"]]),
        ("City", [["ex:austin", "ex:dallas", "ex:waco", "ex:tyler", "ex:red"]]),
        ("River State", [["ex:red", "ex:ohioRiver", "ex:texas"]]),
        ("Actor Singer", ["ex:ann"]),
    ],
)
def test_answers_are_labelled_in_any_usual_form(label, expected, cells):
    assert [types(label(answers=cell)) for cell in cells] == [expected] * len(cells)


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ({}, "the row has no sparql and no answers"),
        ({"answers": []}, "the answers are empty"),
        ({"answers": "ex:unknown"}, f"no answer has a class in the graph: {EX}unknown"),
        ({"answers": [EX + 'a"b{c}']}, "no answer has a class in the graph"),
        ({"answers": "Ohio"}, "the answer is a name of entities of different classes"),
        ({"answers": [{"colour": "red"}]}, "the answers cannot be read"),
        ({"sparql": "SELECT ?x WHERE"}, "the query does not run; the query's text does not show the type: "),
        ({"sparql": PROLOGUE + "DELETE WHERE { ?x a ex:City }"}, "the query does not run"),
        ({"sparql": PROLOGUE + "SELECT ?x { ?x ex:people 100 }"}, "the query gives no rows"),
        ({"sparql": PROLOGUE + "SELECT ?x { ?x ex:unknown 1 }"}, "the query gives no rows"),
    ],
)
def test_row_that_cannot_be_labelled_is_kept_with_the_reason(label, row, reason):
    kept = label(question="Which?", **row)
    assert (kept["question"], kept["category"], kept["type"]) == ("Which?", None, [])
    assert kept["label_error"].startswith(reason)


def test_results_come_before_answers_and_answers_before_the_text(label):
    assert types(label(sparql=PROLOGUE + "SELECT ?x { ex:texas ex:code ?x }", answers="48")) == "string"
    assert types(label(sparql=PROLOGUE + "SELECT ?x { ?x a ex:City ; ex:in 1 }", answers="ex:austin")) == "Capital"


def test_given_labels_are_kept(label):
    assert label(category="literal", type=["date"], answers=1990)["type"] == ["date"]
    assert label(type="River", answers=1)["category"] == "resource"
    assert types(label(category="resource", answers="ex:red")) == "River"
    contradicted = label(category="resource", answers=1)
    assert (contradicted["category"], contradicted["type"]) == ("resource", [])
    assert "contradicts" in contradicted["label_error"]


def test_columns_that_only_share_our_names_keep_their_values(label):
    row = label(type="factoid", label_source="intern", answers=1)
    assert (row["type"], row["other_type"], row["other_label_source"]) == (["number"], "factoid", "intern")
    assert label(category="geography", answers=1)["other_category"] == "geography"


def test_labelling_again_replaces_our_own_columns(label):
    assert label(**label(answers=[]) | {"answers": 1}) == label(answers=1)


def test_labels_are_cached_until_the_graph_changes(write, empty_cache, monkeypatch):
    rows = [{"answers": "ex:red"}]
    with open_graph([write("graph.ttl", GRAPH)]) as graph:
        schema = read_schema(graph)
        first = list(label_rows(rows, graph, schema))
        with monkeypatch.context() as patch:
            patch.delattr(type(schema), "describe")
            assert list(label_rows(rows, graph, schema)) == first
    with open_graph([write("graph.ttl", GRAPH.replace("red a ex:River", "red a ex:City"))]) as graph:
        assert types(next(label_rows(rows, graph, read_schema(graph)))) == "City"


def test_command_labels_a_spreadsheet_and_sums_up(cli, write, graph_file, tmp_path):
    questions = write("questions.csv", "question,answers,note\nHow big?,0,007\nWhich?,Red; Ohio,\nWhy?,,x\n")
    outcome = cli("label", questions, "--graph", graph_file, "--output", tmp_path / "out.csv")
    rows = list(read_records(tmp_path / "out.csv"))
    assert [row["category"] for row in rows[:2]] == ["literal", "resource"]
    assert (rows[0]["note"], rows[2]["label_error"]) == ("007", "the row has no sparql and no answers")
    assert "not labelled: the row has no sparql and no answers" in outcome.err
    assert "2 of 3 rows have labels" in outcome.err


@pytest.mark.parametrize("header", ["Answers", "ANSWER ", "answer"])
def test_command_finds_the_answers_under_any_spelling_and_after_the_graph(cli, write, graph_file, header):
    questions = write("questions.csv", f"Question,{header}\nHow big?,12\n")
    outcome = cli("label", "--graph", graph_file, questions, "--output", "-")
    assert [row["type"] for row in outcome.rows] == [["number"]]
    assert "Types: number (1)" in outcome.err


def test_command_labels_with_a_given_hierarchy(cli, write, graph_file):
    hierarchy = write("types.tsv", f"Type\tParent\n{EX}City\towl:Thing\n")
    questions = write("questions.json", [{"question": "Which?", "answers": ["ex:austin"]}])
    (row,) = cli("label", questions, "--graph", graph_file, "--hierarchy", hierarchy, "--output", "-").rows
    assert row["type"] == [EX + "City"]


def test_command_refuses_questions_without_queries_or_answers(cli, write, graph_file):
    questions = write("questions.csv", "question,query\nWhich?,ASK {}\n")
    assert "--sparql_column" in cli("label", questions, "--graph", graph_file, "--output", "-").error


@pytest.mark.parametrize("status", [400, 401])
def test_endpoint_that_stops_answering_is_an_error(cli, write, serve, tmp_path, status):
    store, failed = pyoxigraph.Store(), []
    store.load(GRAPH, pyoxigraph.RdfFormat.TURTLE)

    class Endpoint(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
            (query,) = parse_qs(urlsplit(self.path).query or body)["query"]
            failed.extend(["?fatal"] * ("?fatal" in query))
            self.send_response(status if failed else 200)
            self.send_header("Content-Type", "application/sparql-results+json")
            self.end_headers()
            if not failed:
                self.wfile.write(store.query(query).serialize(format=pyoxigraph.QueryResultsFormat.JSON))

        do_POST = do_GET

    queries = ["SELECT ?x { ?x a ?c }", "SELECT ?fatal { ?fatal a ?c }", "SELECT ?y { ?y a ?c }"]
    questions = write("questions.json", [{"question": "Which?", "sparql": query} for query in queries])
    assert cli("label", questions, "--graph", serve(Endpoint), "--output", tmp_path / "out.json").error
    assert failed
    assert not (tmp_path / "out.json").exists()
