import csv
from collections import defaultdict
from dataclasses import replace
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyoxigraph import RdfFormat, Store

from answertype import InputError, Prediction, sparql_constraint

GRAPH = """
@prefix : <http://example.org/> . @prefix dbo: <http://dbpedia.org/ontology/> .
@prefix wd: <http://www.wikidata.org/entity/> . @prefix wdt: <http://www.wikidata.org/prop/direct/> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:question :answer :rome, :tiber, :oslo, :odd, 7, "Roma"@it, "1871"^^xsd:gYear,
    "2.5"^^<http://dbpedia.org/datatype/euro> .
:rome a dbo:City, dbo:Town . :tiber a dbo:River . :odd a <http://example.org/odd%20type%3E> .
dbo:City rdfs:subClassOf dbo:Settlement . dbo:Town rdfs:subClassOf dbo:Settlement .
:oslo wdt:P31 wd:Q5119 . wd:Q5119 wdt:P279 wd:Q515 .
"""


def predicted(category, best, score=0.9, qid=None):
    return Prediction("?", category, [best], [score], 1.0, best, score, False, best_qid=qid)


def answers(constraint, graph=GRAPH):
    store = Store()
    store.load(graph, RdfFormat.TURTLE)
    rows = store.query(f"SELECT ?answer WHERE {{ ?question <http://example.org/answer> ?answer {constraint} }}")
    return sorted(row["answer"].value.removeprefix("http://example.org/") for row in rows)


@pytest.mark.parametrize(
    ("prediction", "kept"),
    [
        (predicted("resource", "dbo:River"), ["tiber"]),
        (predicted("resource", "dbo:Settlement"), ["rome"]),
        (predicted("resource", "city", qid="Q515"), ["oslo"]),
        (predicted("resource", "my:odd type>"), ["odd"]),
        (predicted("resource", "http://dbpedia.org/ontology/Town"), ["rome"]),
        (predicted("literal", "date"), ["1871"]),
        (predicted("literal", "number"), ["2.5", "7"]),
        (predicted("literal", "string"), ["1871", "2.5", "7", "Roma"]),
    ],
)
def test_a_real_engine_keeps_each_answer_of_the_type_once(prediction, kept):
    assert answers(sparql_constraint(prediction, prefixes={"my": "http://example.org/"})) == kept


@pytest.mark.parametrize(
    ("prediction", "reason"),
    [
        (predicted("boolean", "boolean"), "yes or no"),
        (predicted("boolean", "boolean", score=0.3), "unsure"),
        (predicted("resource", "dbo:City", score=0.7), "the highest score is 0.7, and min_score is 0.9"),
        (predicted("resource", "city", score=0.8, qid="Q515"), "min_score is 0.85"),
        (predicted("resource", "city"), '"city" has no single known IRI'),
        (predicted("resource", "dbo"), "no single known IRI"),
        (predicted("resource", "unknown:City"), "no single known IRI"),
    ],
)
def test_nothing_is_guessed_and_an_empty_constraint_says_why(prediction, reason):
    constraint = sparql_constraint(prediction)
    assert constraint == ""
    assert reason in constraint.reason


@pytest.mark.parametrize(("min_score", "name"), [(0.1, "Town"), (0.9, "Settlement"), (0.95, "Place")])
def test_the_constraint_is_for_best_or_else_for_the_deepest_class_that_is_sure_enough(min_score, name):
    types = {"ex:Town": 0.6, "ex:Place": 0.99, "ex:Settlement": 0.92, "ex:City": 0.3}
    prediction = replace(
        predicted("resource", "ex:Town", score=0.6),
        type=list(types),
        scores=list(types.values()),
        best_iri="http://example.org/Town",
    )
    constraint = sparql_constraint(prediction, min_score=min_score)
    assert constraint == sparql_constraint(predicted("resource", f"http://example.org/{name}"))
    assert constraint.reason is None


def test_a_wikidata_constraint_admits_the_likely_alternatives_and_their_subclasses():
    graph = f"""{GRAPH} :question :answer :lyon, :ada . :ada wdt:P31 wd:Q5 .
        :lyon wdt:P31 wd:Q22927616 . wd:Q22927616 wdt:P279 wd:Q484170 ."""
    prediction = replace(
        predicted("resource", "city", qid="Q515"),
        type=["city", "commune of France", "capital", "human"],
        scores=[0.9, 0.1, 0.1, 0.001],
        qids=["Q515", "Q484170", None, "Q5"],
    )
    assert answers(sparql_constraint(prediction), graph) == ["lyon", "oslo"]


@given(st.text('>} <{"\\u0#%|^`\n?.aé[]'))
def test_a_type_name_stays_inside_its_iri(name):
    constraint = sparql_constraint(predicted("resource", f"dbo:X{name}"))
    assert answers(constraint) == []
    assert unquote(constraint).endswith(unquote(f"X{name}> }}"))


def test_an_agent_may_be_a_person_and_a_place_a_building_though_the_graph_does_not_say_so():
    graph = f"""{GRAPH} :question :answer :ada, :louvre . :ada a dbo:Person . :louvre a dbo:Building .
        dbo:Building rdfs:subClassOf dbo:ArchitecturalStructure . dbo:Settlement rdfs:subClassOf dbo:Place ."""
    assert answers(sparql_constraint(predicted("resource", "dbo:Agent")), graph) == ["ada"]
    assert answers(sparql_constraint(predicted("resource", "http://dbpedia.org/ontology/Place")), graph) == [
        "louvre",
        "rome",
    ]


@pytest.mark.parametrize("ontology", ["current", "smart"])
def test_every_dbpedia_class_keeps_the_answers_that_smart_puts_under_it(shared, ontology):
    with (shared / "smart2020/dbpedia/types.tsv").open(encoding="utf-8") as file:
        parents = {row["Type"]: row["Parent"] for row in csv.DictReader(file, delimiter="\t")}
    descendants = defaultdict(set)
    for name in parents:
        ancestor = name
        while ancestor in parents:
            descendants[ancestor].add(name)
            ancestor = parents[ancestor]
    store = Store()
    prefixes = {"dbo": "http://dbpedia.org/ontology/", "owl": "http://www.w3.org/2002/07/owl#"}
    prefixes |= {"rdfs": "http://www.w3.org/2000/01/rdf-schema#"}
    store.update(f"INSERT DATA {{ {' '.join(f'<{name}> a {name} .' for name in parents)} }}", prefixes=prefixes)
    if ontology == "current":
        store.load(path=shared / "dbpedia/ontology.ttl")
    else:
        links = " ".join(f"{name} rdfs:subClassOf {parent} ." for name, parent in parents.items())
        store.update(f"INSERT DATA {{ {links} }}", prefixes=prefixes)

    for name, expected in descendants.items():
        # SMART's hierarchy must also admit nothing more, which is checked for the classes that have subclasses.
        candidates = parents if ontology == "smart" and len(expected) > 1 else expected
        values = " ".join(f"<{each}>" for each in candidates)
        query = f"SELECT ?answer {{ VALUES ?answer {{ {values} }} {sparql_constraint(predicted('resource', name))} }}"
        assert sorted(row["answer"].value for row in store.query(query)) == sorted(expected), name


def test_a_variable_is_checked():
    assert "?x " in sparql_constraint(predicted("resource", "dbo:City"), "x")
    with pytest.raises(InputError, match="not a SPARQL variable"):
        sparql_constraint(predicted("resource", "dbo:City"), "?x } UNION {")


def test_a_class_without_a_prefix_takes_the_default_namespace():
    river = predicted("resource", "River")
    assert sparql_constraint(river) == ""
    assert answers(sparql_constraint(river, prefixes={"": "http://dbpedia.org/ontology/"})) == answers(
        sparql_constraint(predicted("resource", "dbo:River"))
    )
