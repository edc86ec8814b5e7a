import json

import pytest

from answertype import InputError
from answertype.ontology.hierarchy import Hierarchy

PREFIXES = """@prefix : <http://example.org/plant#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix schema: <https://schema.org/> . @prefix foaf: <http://xmlns.com/foaf/0.1/> .
"""
OPAQUE = """:C001 a owl:Class ; rdfs:label "Maschine"@de, "machine"@en .
:C002 rdfs:label "pump"@en ; rdfs:subClassOf :C001 ; owl:equivalentClass :C009 ."""


@pytest.fixture
def read(write):
    return lambda turtle: Hierarchy.from_file(write("plant.ttl", PREFIXES + turtle))


def test_a_defined_class_is_under_the_named_parts_of_its_intersection(read):
    hierarchy = read(""":Pump rdfs:subClassOf :Machine . :Oil a owl:Class . :OilPump owl:equivalentClass
        [ owl:intersectionOf ( :Pump [ a owl:Restriction ; owl:onProperty :moves ; owl:someValuesFrom :Oil ] ) ] .""")
    assert hierarchy.path("OilPump") == ("OilPump", "Pump", "Machine")


def test_the_parts_of_a_union_are_under_the_class_that_it_defines(read):
    hierarchy = read(":Machine owl:equivalentClass [ owl:unionOf ( :Pump :Fan ) ] .")
    assert hierarchy.parents == {"Machine": "", "Pump": "Machine", "Fan": "Machine"}


@pytest.mark.parametrize("declared", ["", ":Motor owl:equivalentClass :Engine ."])
def test_two_classes_under_each_other_are_one_class_with_two_names(read, declared):
    hierarchy = read(
        f":Motor rdfs:subClassOf :Machine, :Engine . :Engine rdfs:subClassOf :Motor . {declared}"
        ":Diesel rdfs:subClassOf :Engine ."
    )
    assert hierarchy.parents == {"Machine": "", "Motor": "Machine", "Diesel": "Motor"}
    assert {hierarchy.spelling(each) for each in ("Engine", "engine", "http://example.org/plant#Engine")} == {"Motor"}


def test_ancestors_that_a_reasoner_wrote_out_cause_no_warning(read, caplog):
    hierarchy = read(":Pump rdfs:subClassOf :Machine . :OilPump rdfs:subClassOf :Pump, :Machine, owl:Thing .")
    assert hierarchy.path("OilPump") == ("OilPump", "Pump", "Machine")
    assert not caplog.text


def test_labels_name_numbered_classes(read):
    hierarchy = read(OPAQUE)
    assert (hierarchy.spelling("Pump"), hierarchy.label("C002"), hierarchy.label("C001")) == ("C002", "pump", "machine")
    assert hierarchy.iri("C002") == "http://example.org/plant#C002"


def test_a_class_without_a_label_is_spelled_out():
    hierarchy = Hierarchy(dict.fromkeys(["dbo:MusicalArtist", "dbo:NCAATeamSeason", "wd:Q5", "ex:Pump"], ""))
    assert list(map(hierarchy.label, hierarchy.parents)) == ["musical artist", "ncaa team season", "Q5", "pump"]
    assert (hierarchy.iri("wd:Q5"), hierarchy.iri("ex:Pump")) == ("http://www.wikidata.org/entity/Q5", None)


@pytest.mark.parametrize(
    ("link", "foreign"), [("owl:equivalentClass", "schema:Person"), ("rdfs:seeAlso", "foaf:Person")]
)
def test_the_exact_iri_wins_and_then_the_files_own_namespace(read, link, foreign):
    hierarchy = read(f"schema:Person rdfs:subClassOf schema:Thing ; {link} foaf:Person . foaf:Person a rdfs:Class .")
    for written in ("Person", "https://schema.org/Person", "http://schema.org/Person"):
        assert hierarchy.spelling(written) == "schema:Person"
    assert hierarchy.spelling("http://xmlns.com/foaf/0.1/Person") == foreign


def test_an_iri_from_another_vocabulary_is_a_different_class():
    hierarchy = Hierarchy({"dbo:City": ""})
    assert hierarchy.spelling("http://schema.org/City") == "http://schema.org/City"
    assert hierarchy.spelling("https://dbpedia.org/ontology/City") == "dbo:City"


def test_skos_concepts_are_classes(read):
    hierarchy = read(':c2 skos:broader :c1 ; skos:prefLabel "pump" ; skos:narrower :c3 .')
    assert (hierarchy.path("c3"), hierarchy.label("c2")) == (("c3", "c2", "c1"), "pump")


@pytest.mark.parametrize("name", ["types.tsv", "types.xlsx"])
def test_labels_prefixes_and_equivalents_survive_a_table_and_json(read, tmp_path, name):
    hierarchy = read(OPAQUE)
    hierarchy.save(tmp_path / name)
    stored = Hierarchy.from_dict(hierarchy.parents, json.loads(json.dumps(hierarchy.to_dict())))
    for copy in (Hierarchy.from_file(tmp_path / name), stored):
        assert copy.parents == {"C001": "", "C002": "C001"}
        assert copy.to_dict() == {
            "labels": {"C001": "machine", "C002": "pump"},
            "prefixes": {"": "http://example.org/plant#"},
            "equivalents": {"C009": "C002"},
        }


def test_a_hierarchy_without_labels_is_saved_in_the_scorers_three_columns(read, tmp_path):
    read(":Pump rdfs:subClassOf :Machine .").save(tmp_path / "types.tsv")
    assert (tmp_path / "types.tsv").read_text().splitlines() == [
        "Type\tDepth\tParent",
        "Machine\t1\t",
        "Pump\t2\tMachine",
    ]


def test_damage_to_a_stored_hierarchy_is_named():
    with pytest.raises(InputError, match="has a cycle: a > b > a"):
        Hierarchy.from_dict({"a": "b", "b": "a"})
    with pytest.raises(InputError, match='"labels" must map names to strings'):
        Hierarchy.from_dict({"a": ""}, {"labels": ["a"]})
