import pytest
from pyoxigraph import RdfFormat, parse, serialize

from answertype import InputError
from answertype.ontology.gain import lenient_gains
from answertype.ontology.hierarchy import Hierarchy

TREE = Hierarchy({"agent": "thing", "person": "agent", "writer": "person", "poet": "writer", "band": "agent"})


def test_most_specific_drops_ancestors_and_unknown_types():
    assert TREE.most_specific(["agent", "writer", "band", "location"]) == ("band", "writer")


def test_gain_falls_with_distance_and_is_nothing_off_the_path():
    assert lenient_gains(["writer"], TREE) == {"writer": 1, "person": 0.75, "poet": 0.75, "agent": 0.5}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Type\tParent\na\tb\nb\ta\n", "has a cycle: a > b > a"),
        ("Type\tParent\n" + "".join(f"c{n}\tc{n + 1}\n" for n in range(101)), "c0 is over 100 levels deep"),
        ("Type\tDepth\na\t1\n", "row 2: a hierarchy needs"),
        ("", "has no types"),
    ],
    ids=["cycle", "deep", "no parents", "empty"],
)
def test_a_broken_hierarchy_is_refused(write, content, message):
    with pytest.raises(InputError, match=message):
        Hierarchy.from_file(write("types.tsv", content))


TURTLE = """@prefix ex: <http://example.org/plant#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
ex:Equipment rdfs:subClassOf owl:Thing .
ex:Pump rdfs:subClassOf ex:Equipment, ex:Pump, <http://schema.org/Product>, [ a owl:Restriction ] .
ex:HeatPump rdfs:subClassOf ex:Asset, ex:Pump .
ex:Site a owl:Class .
"""
PLANT = {"ex:Equipment": "", "ex:Pump": "ex:Equipment", "ex:HeatPump": "ex:Pump", "ex:Site": "", "ex:Asset": ""}


def test_rdf_gives_a_tree_in_which_a_class_keeps_its_deepest_parent(write, caplog):
    assert Hierarchy.from_file(write("plant.ttl", TURTLE)).parents == PLANT
    assert "several parents keep the deepest: ex:HeatPump under ex:Pump" in caplog.text


def test_rdf_xml_gives_the_same_tree(tmp_path):
    prefixes = {"ex": "http://example.org/plant#"}
    serialize(parse(TURTLE, RdfFormat.TURTLE), tmp_path / "plant.owl", RdfFormat.RDF_XML, prefixes=prefixes)
    assert Hierarchy.from_file(tmp_path / "plant.owl").parents == PLANT


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (TURTLE + "ex:Equipment rdfs:subClassOf ex:HeatPump .", "a cycle: .*ex:HeatPump"),
        (TURTLE[:-9], "not valid Turtle"),
    ],
    ids=["cycle", "cut off"],
)
def test_broken_rdf_is_refused(write, content, message):
    with pytest.raises(InputError, match=message):
        Hierarchy.from_file(write("plant.ttl", content))


def test_dbpedias_ontology_agrees_with_the_challenges_table(shared):
    ours = Hierarchy.from_file(shared / "dbpedia/ontology.ttl")
    table = Hierarchy.from_file(shared / "smart2020/dbpedia/types.tsv")
    assert len(ours.parents) >= 790
    assert ours.path("dbo:City") == ("dbo:City", "dbo:Settlement", "dbo:PopulatedPlace", "dbo:Place")
    both = [name for name in table.parents if name in ours and table.parents[name] in table]
    assert sum(ours.parents[name] == table.parents[name] for name in both) > 0.95 * len(both) > 650


@pytest.mark.parametrize("name", ["types.tsv", "types.csv", "types.xlsx", "types.json"])
def test_a_saved_hierarchy_reads_back_the_same(tmp_path, name):
    TREE.save(tmp_path / name)
    assert Hierarchy.from_file(tmp_path / name).parents == TREE.parents


def test_a_table_may_have_iris_several_parents_and_a_parent_in_another_case(write):
    table = "type;parent\nAgent;\nPerson;agent\nhttp://dbpedia.org/ontology/Poet;Agent\ndbo:Poet;Person\n"
    assert Hierarchy.from_file(write("types.csv", table)).path("dbo:Poet") == ("dbo:Poet", "Person", "Agent")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("heat pump", "ex:HeatPump"),
        ("EX:heatpump", "ex:HeatPump"),
        ("http://example.org/plant#HeatPump", "ex:HeatPump"),
        ("other:HeatPump", "other:HeatPump"),
        ("Site", "Site"),
    ],
)
def test_a_type_is_respelled_only_where_one_class_can_be_meant(written, meant):
    hierarchy = Hierarchy(PLANT | {"geo:Site": ""})
    assert hierarchy.normalised([{"category": "resource", "type": [written]}])[0]["type"] == [meant]
