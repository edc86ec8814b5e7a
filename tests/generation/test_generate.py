from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from answertype.generation.generator import SHARES, generate
from answertype.graph.access import open_graph
from answertype.graph.labelling import label_rows
from answertype.graph.profile import profile_graph
from answertype.graph.schema import read_schema
from answertype.questions.splitting import question_key

PREFIXES = """@prefix ex: <http://example.org/plant#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
"""
ONTOLOGY = f"""{PREFIXES}
ex:C001 a owl:Class ; rdfs:label "pump" . ex:C002 a owl:Class ; rdfs:label "technician" . ex:Valve a owl:Class .
ex:P01 rdfs:label "serviced by" ; rdfs:domain ex:C001 ; rdfs:range ex:C002 .
ex:weight rdfs:domain ex:C001 ; rdfs:range xsd:decimal . ex:installationDate rdfs:domain ex:C001 ; rdfs:range xsd:date .
"""


@pytest.fixture(scope="module")
def starter():
    with open_graph(["starter"]) as graph:
        schema = read_schema(graph)
        yield graph, schema, profile_graph(graph, schema)


@pytest.fixture(scope="module")
def rows(starter):
    return generate(starter[2], samples=1500, seed=0)


def test_every_query_runs_and_gives_its_rows_label(starter, rows):
    graph, schema, _ = starter
    asked = [row for row in rows if row["sparql"]]
    derived = list(label_rows([{"sparql": row["sparql"]} for row in asked], graph, schema))
    assert len(asked) > 0.95 * len(rows)
    assert sum(row["label_source"] == "results" for row in derived) > 0.97 * len(asked)
    for row, found in zip(asked, derived, strict=True):
        assert row["type"][0] in (*found["type"], *schema.hierarchy.with_ancestors(found["type"])), row


def test_questions_are_distinct_and_of_every_kind_class_and_property(starter, rows):
    schema = starter[1]
    assert len({question_key(row["question"]) for row in rows}) == len(rows) == 1500
    assert {row["generated"] for row in rows} == {f"frame:{kind}" for kind in SHARES}
    assert {row["type"][0] for row in rows} == {*schema.hierarchy.parents, "boolean", "date", "number", "string"}
    queries = " ".join(row["sparql"] or "" for row in rows)
    assert [iri for iri in schema.properties if f"<{iri}>" not in queries] == ["https://example.org/space#hasMoon"]


@pytest.mark.parametrize(
    ("opening", "types"),
    [
        ("Who discovered", {"space:Astronomer", "space:Person"}),
        ("When ", {"date"}),
        ("How many", {"number"}),
        ("Where ", {"space:Country"}),
        ("Are there", {"boolean"}),
    ],
)
def test_a_question_word_goes_with_its_type(rows, opening, types):
    assert {row["type"][0] for row in rows if row["question"].startswith(opening)} <= types
    assert any(row["question"].startswith(opening) for row in rows)


def test_polite_requests_and_either_or_questions_are_not_all_yes_or_no(rows):
    polite = Counter(row["category"] for row in rows if row["question"].startswith(("Can you", "Could you")))
    assert polite["resource"] > polite["boolean"] > 0
    assert "resource" in {
        row["category"] for row in rows if row["question"].startswith("Is ") and " or " in row["question"]
    }


@settings(max_examples=10)
@given(st.integers())
def test_a_seed_decides_the_questions_and_no_slot_is_left_in_them(starter, seed):
    made = generate(starter[2], samples=60, seed=seed)
    assert made == generate(starter[2], samples=60, seed=seed) != generate(starter[2], samples=60, seed=seed + 1)
    assert not any(mark in row["question"] for row in made for mark in ("{", "[", "|", "None", "  "))


def test_an_ontology_alone_gives_questions_in_the_words_of_its_labels(cli, write):
    made = cli("generate", "--graph", write("plant.ttl", ONTOLOGY), "--output", "-", "--samples", 400).rows
    assert {row["type"][0] for row in made} == {"ex:C001", "ex:C002", "ex:Valve", "boolean", "date", "number"}
    assert {row["type"][0] for row in made if row["question"].startswith("Who serviced")} == {"ex:C002"}
    assert not any("C00" in row["question"] or row["sparql"] for row in made)


def test_hostile_names_and_values_stay_text_in_questions_and_queries(cli, write):
    hostile = '{order} [a|b] \\"} ; DROP ALL #'
    facts = "".join(f'ex:p{n} a ex:Pump ; rdfs:label "{hostile}{n}" ; ex:code "{hostile}{n}" .' for n in range(3))
    path = write("plant.ttl", PREFIXES + facts)
    made = cli("generate", "--graph", path, "--output", "-", "--samples", 80).rows
    assert any('{order} [a|b] "} ; DROP ALL #' in row["question"] for row in made)
    with open_graph([path]) as graph:
        results = [graph.query(row["sparql"]) for row in made if row["category"] == "resource"]
    assert results
    assert all(result.rows for result in results)


def test_a_users_frames_join_ours_and_a_broken_one_is_named(cli, write):
    command = ["generate", "--graph", "starter", "--output", "-", "--samples", 200, "--frames"]
    made = cli(*command, write("mine.yaml", "count: ['99 * Tally [up|] {bare}!']")).rows
    assert {row["type"][0] for row in made if row["question"].startswith("Tally")} == {"number"}
    assert "mine.yaml, rule count" in cli(*command, write("mine.yaml", "count: ['Tally {bare']")).error
    assert 'there is no slot or rule "baer"' in cli(*command, write("mine.yaml", "count: ['Tally {baer}']")).error


def test_a_changed_graph_is_not_served_from_the_cache(cli, write):
    def types(ontology):
        made = cli("generate", "--graph", write("plant.ttl", ontology), "--output", "-", "--samples", 50).rows
        return {row["type"][0] for row in made}

    assert "ex:Valve" in types(ONTOLOGY) - types(ONTOLOGY.replace("Valve", "Tank"))


COUNTIES = f"""{PREFIXES}
ex:T1 a ex:Town ; ex:townName "Little_Snoring" ; ex:county ex:K1 .
ex:T2 a ex:Town ; ex:townName "Diss" ; ex:county ex:K1 .
ex:K1 a ex:County ; ex:countyName "Norfolk" . ex:Fen a ex:County .
ex:Old a ex:Town ; owl:deprecated true ; ex:replacedBy ex:T2 . ex:T2 ex:deprecatedInVersion "2" ; ex:tag ex:County .
"""


def test_a_graph_with_its_own_naming_reads_as_english(write):
    with open_graph([write("counties.ttl", COUNTIES)]) as graph:
        rows = generate(profile_graph(graph, read_schema(graph)), samples=600, seed=0)
        spelled = [row["sparql"] for row in rows if "LCASE" in (row["sparql"] or "")]
        assert spelled
        assert all(graph.query(sparql).rows for sparql in spelled)
    text = " ".join(row["question"] for row in rows)
    assert "Little Snoring" in text
    assert "towns are in Norfolk" in text
    for unwanted in ("Little_Snoring", "have Norfolk?", "the name of Diss", "deprecated", "replace", " tag"):
        assert unwanted not in text


def test_a_county_is_not_in_the_towns_that_it_lists(write):
    facts = "ex:Norfolk a ex:County ; ex:town ex:Diss, ex:Holt . ex:Diss a ex:Town . ex:Holt a ex:Town ."
    with open_graph([write("towns.ttl", PREFIXES + facts)]) as graph:
        rows = generate(profile_graph(graph, read_schema(graph)), samples=300, seed=0)
    text = " ".join(row["question"] for row in rows)
    assert "towns are in Norfolk" in text
    assert "Norfolk in" not in text
