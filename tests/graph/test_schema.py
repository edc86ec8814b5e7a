import json
from collections import Counter
from contextlib import ExitStack
from dataclasses import replace

import pytest

from answertype import InputError
from answertype.cli.entities import run as entities_command
from answertype.graph.access import QueryError, Term, open_graph
from answertype.graph.aliases import read_aliases
from answertype.graph.profile import FACTS_PER_PROPERTY, INSTANCES_PER_CLASS, Fact, profile_graph
from answertype.graph.schema import Entity, Property, read_schema
from answertype.graph.vocabulary import literal_kind
from answertype.ontology.hierarchy import Hierarchy

EX, XSD = "http://example.org/plant#", "http://www.w3.org/2001/XMLSchema#"
WD, WDT = "http://www.wikidata.org/entity/", "http://www.wikidata.org/prop/direct/"
PREFIXES = f"""@prefix ex: <{EX}> . @prefix xsd: <{XSD}> . @prefix wd: <{WD}> . @prefix wdt: <{WDT}> .
@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix schema: <https://schema.org/> .
@prefix wikibase: <http://wikiba.se/ontology#> . @prefix p: <http://www.wikidata.org/prop/> .
@prefix ps: <http://www.wikidata.org/prop/statement/> . @prefix pq: <http://www.wikidata.org/prop/qualifier/> .
"""
ONTOLOGY = """
ex: a owl:Ontology ; ex:author "Ada" .
ex:Machine a owl:Class . ex:Site a owl:Class ; rdfs:comment "Plants" .
ex:C002 rdfs:subClassOf ex:Machine ; rdfs:label "pump"@en, "Pumpe"@de .
ex:OilPump a owl:Class ; owl:equivalentClass [ owl:intersectionOf ( ex:C002 [ owl:onProperty ex:moves ] ) ] .
ex:locatedAt rdfs:domain ex:Machine ; rdfs:range ex:Site ; skos:altLabel "installed at" .
ex:hosts owl:inverseOf ex:locatedAt . ex:builtAt rdfs:subPropertyOf ex:locatedAt .
ex:P7 rdfs:label "power (kW)" ; rdfs:domain [ owl:unionOf ( ex:C002 ex:Site ) ] ; rdfs:range xsd:float .
ex:opened schema:domainIncludes ex:Site ; schema:rangeIncludes schema:Date .
"""
PLANT = f"""{ONTOLOGY}
ex:p1 a ex:OilPump, ex:Machine ; rdfs:label "Big Bertha" ; skos:altLabel "Bertha", "Berta"@de ; ex:P7 "7.5" ;
    ex:locatedAt ex:North_Yard ; ex:part [ a ex:Machine ] .
ex:North_Yard a ex:Site . ex:s2 a ex:Site ; ex:name "Dock" . ex:s3 a ex:Site ; skos:prefLabel "Quay" .
"""
WIKIDATA = """
wd:P19 wikibase:directClaim wdt:P19 ; wikibase:propertyType wikibase:WikibaseItem ; rdfs:label "place of birth"@en ;
    skos:altLabel "born in"@en ; p:P2302 wd:s1, wd:s2 .
wd:s1 ps:P2302 wd:Q21503250 ; pq:P2308 wd:Q5 . wd:s2 ps:P2302 wd:Q21510865 ; pq:P2308 wd:Q486972 .
wd:P569 wikibase:directClaim wdt:P569 ; wikibase:propertyType wikibase:Time .
wd:Q5 rdfs:label "human"@en . wd:Q515 wdt:P279 wd:Q486972 . wd:Q486972 wdt:P279 wd:Q1 . wd:Q1 wdt:P279 wd:Q2 .
wd:Q2 wdt:P279 wd:Q486972 .
wd:Q42 wdt:P31 wd:Q5 ; rdfs:label "Douglas Adams"@mul ; wdt:P19 wd:Q350 . wd:Q350 wdt:P31 wd:Q515 .
"""


@pytest.fixture
def load(write):
    with ExitStack() as graphs:
        yield lambda turtle: graphs.enter_context(open_graph([write("plant.ttl", PREFIXES + turtle)]))


class Restricted:
    """A real graph behind a public endpoint's limits: results are cut off, and scans of the whole graph time out."""

    fingerprint = None

    def __init__(self, graph, rows):
        self.graph, self.rows, self.name, self.prefixes = graph, rows, graph.name, graph.prefixes

    def query(self, sparql, *, partial=False):
        assert "LIMIT" in sparql
        if sparql.startswith(("SELECT DISTINCT ?p WHERE { ?s", "SELECT DISTINCT ?o WHERE { ?s")):
            raise QueryError("timed out")
        result = self.graph.query(sparql)
        if len(result.rows) > self.rows and not partial:
            raise QueryError("cut off")
        return replace(result, rows=result.rows[: self.rows], complete=len(result.rows) <= self.rows)


@pytest.mark.parametrize(
    ("value", "datatype", "declared", "kind"),
    [
        ("12:30:00", f"{XSD}time", None, "date"),
        ("3.5", "http://dbpedia.org/datatype/kilometre", None, "number"),
        ("true", f"{XSD}boolean", None, "boolean"),
        ("497", None, None, "string"),
        ("497", None, "number", "number"),
        ("unknown", None, "number", "string"),
        ("2017-08-24", None, "date", "date"),
        ("1898", f"{XSD}gYear", "number", "date"),
    ],
)
def test_a_literal_has_the_kind_of_its_datatype_or_else_the_declared_one(value, datatype, declared, kind):
    assert literal_kind(Term("literal", value, datatype), declared) == kind


def test_a_graph_has_the_same_hierarchy_as_its_file(load, tmp_path):
    schema, from_file = read_schema(load(PLANT)), Hierarchy.from_file(tmp_path / "plant.ttl")
    assert schema.hierarchy.path("ex:OilPump") == ("ex:OilPump", "ex:C002", "ex:Machine")
    assert (schema.hierarchy.parents, schema.hierarchy.to_dict()) == (from_file.parents, from_file.to_dict())
    assert (schema.class_names["ex:C002"], schema.class_names["ex:Site"]) == (("pump",), ("site", "Plants"))


def test_properties_have_words_and_declared_or_inherited_ends(load):
    found = {iri.removeprefix(EX): each for iri, each in read_schema(load(PLANT)).properties.items()}
    assert set(found) == {"P7", "author", "builtAt", "hosts", "locatedAt", "name", "opened", "part"}
    assert found["P7"] == Property(f"{EX}P7", ("power",), "", ("ex:C002", "ex:Site"), (), "number", None)
    assert found["hosts"] == Property(
        f"{EX}hosts", ("hosts",), "", ("ex:Site",), ("ex:Machine",), None, f"{EX}locatedAt"
    )
    assert (found["locatedAt"].labels, found["locatedAt"].inverse) == (("located at", "installed at"), f"{EX}hosts")
    assert found["builtAt"].ranges == ("ex:Site",)
    assert (found["opened"].domains, found["opened"].kind) == (("ex:Site",), "date")


def test_entities_have_a_name_and_their_most_specific_classes(load):
    found = read_schema(load(PLANT)).describe(EX + each for each in ("p1", "North_Yard", "s2", "x9"))
    assert [(each.name, each.classes) for each in found.values()] == [
        ("Big Bertha", ("ex:OilPump",)),
        ("North Yard", ("ex:Site",)),
        ("Dock", ("ex:Site",)),
        (None, ()),
    ]


def test_a_class_that_the_given_hierarchy_lacks_counts_as_its_nearest_ancestor(load):
    schema = read_schema(load(PLANT), Hierarchy({"ex:Machine": "", "Pump": ""}))
    assert [schema.class_of(EX + each) for each in ("OilPump", "C002", "Site")] == ["Pump", "Pump", None]
    assert schema.describe([f"{EX}p1"])[f"{EX}p1"].classes == ("Pump",)
    assert list(map(schema.hierarchy.iri, ("ex:Machine", "Pump"))) == [f"{EX}Machine", f"{EX}C002"]


def test_the_instance_path_finds_instances_of_subclasses_and_equivalents(load):
    graph = load("""ex:Diesel rdfs:subClassOf ex:Motor . ex:Motor rdfs:subClassOf ex:Machine .
        ex:Engine owl:equivalentClass ex:Motor . ex:a a ex:Diesel . ex:b a ex:Engine .""")
    rows = graph.query(f"SELECT DISTINCT ?s {{ ?s {read_schema(graph).instance_path} <{EX}Machine> }}").rows
    assert {row["s"].value for row in rows} == {f"{EX}a", f"{EX}b"}


def test_a_graph_without_classes_says_so(load):
    with pytest.raises(InputError, match=r"plant\.ttl: the graph has no classes"):
        read_schema(load("ex:a ex:knows ex:b ."))


def test_wikidata_is_read_in_its_own_vocabulary_despite_its_cycles(load):
    graph = load(WIKIDATA)
    schema = read_schema(graph)
    assert schema.properties == {
        f"{WDT}P19": Property(f"{WDT}P19", ("place of birth", "born in"), "", ("wd:Q5",), ("wd:Q486972",)),
        f"{WDT}P569": Property(f"{WDT}P569", kind="date"),
    }
    assert schema.hierarchy.parents["wd:Q515"] == "wd:Q486972"
    assert (schema.class_names["wd:Q5"], schema.class_names["wd:Q515"]) == (("human",), ())
    assert schema.instance_path == f"<{WDT}P31>/<{WDT}P279>*"
    profile = profile_graph(graph, schema)
    assert profile.facts == [Fact(f"{WD}Q42", f"{WDT}P19", Term("iri", f"{WD}Q350"))]
    assert profile.entities[f"{WD}Q42"] == Entity(
        f"{WD}Q42", "Douglas Adams", ("wd:Q5",), "http://www.w3.org/2000/01/rdf-schema#label"
    )


def test_a_profile_has_the_facts_without_blank_nodes_or_bookkeeping(load):
    graph = load(PLANT)
    profile = profile_graph(graph, read_schema(graph))
    assert set(profile.facts) == {
        Fact(f"{EX}p1", f"{EX}P7", Term("literal", "7.5")),
        Fact(f"{EX}p1", f"{EX}locatedAt", Term("iri", f"{EX}North_Yard")),
        Fact(f"{EX}s2", f"{EX}name", Term("literal", "Dock")),
    }
    assert {each.name for each in profile.entities.values()} == {"Big Bertha", "North Yard", "Dock", "Quay"}


def test_an_ontology_without_instances_has_an_empty_sample(load):
    graph = load(ONTOLOGY)
    profile = profile_graph(graph, read_schema(graph))
    assert (profile.facts, profile.entities) == ([], {})


def test_a_large_graph_has_a_small_profile_that_keeps_rare_values_and_classes(load):
    machines = "".join(f'ex:m{n} a ex:Machine ; ex:state "{n // 700}" .\n' for n in range(5_000))
    graph = load(machines + 'ex:yard a ex:Site ; ex:state "0" .')
    profile = profile_graph(graph, read_schema(graph))
    assert len(profile.facts) <= FACTS_PER_PROPERTY + INSTANCES_PER_CLASS + 1
    assert set(Counter(fact.object.value for fact in profile.facts)) == set("01234567")
    assert f"{EX}yard" in {fact.subject for fact in profile.facts}


def test_limits_on_rows_and_scans_do_not_change_a_small_profile(load):
    graph = load(PLANT + "".join(f'ex:m{n} a ex:Machine ; ex:P7 {n} ; rdfs:label "M {n}" .' for n in range(20)))
    limited = Restricted(graph, rows=25)
    assert (
        profile_graph(limited, read_schema(limited)).fingerprint == profile_graph(graph, read_schema(graph)).fingerprint
    )


def test_an_endpoint_gives_the_same_facts_as_its_file(load, endpoint, tmp_path):
    graph = load(PLANT)
    with open_graph([endpoint([tmp_path / "plant.ttl"])]) as remote:
        profile = profile_graph(remote, read_schema(remote))
    assert profile.facts == profile_graph(graph, read_schema(graph)).facts
    assert profile.schema.hierarchy.path(f"{EX}OilPump") == (f"{EX}OilPump", f"{EX}C002", f"{EX}Machine")


ALIASES = [
    {"id": f"{EX}p1", "label": "Big Bertha", "aliases": ["Bertha"]},
    {"id": f"{EX}s2", "label": "Dock", "aliases": []},
    {"id": f"{EX}s3", "label": "Quay", "aliases": []},
]
LABELLED = PLANT + "ex:C002 a owl:Class . ex:P7 a owl:DatatypeProperty . ex:locatedAt a owl:ObjectProperty ."


def test_entities_builds_the_alias_table_from_a_graph(write, tmp_path):
    entities_command(["--graph", str(write("plant.ttl", PREFIXES + LABELLED)), "--output", str(tmp_path / "e.jsonl")])
    assert list(map(json.loads, (tmp_path / "e.jsonl").read_text().splitlines())) == ALIASES


def test_aliases_are_read_in_pages_and_never_in_part(load):
    graph = load(LABELLED.replace("ex:name", "rdfs:label"))
    assert read_aliases(Restricted(graph, rows=1)) == ALIASES

    class NoSecondPage(Restricted):
        def query(self, sparql, *, partial=False):
            return super().query(sparql.replace("OFFSET 1", "OFFSET 99"), partial=partial)

    with pytest.raises(QueryError, match="only 1 of 4 names could be read"):
        read_aliases(NoSecondPage(graph, rows=1))


def test_aliases_come_from_a_graphs_own_name_properties(load):
    graph = load('ex:a a ex:Pump ; ex:pumpName "Bertha" ; ex:vendorName "Acme" . ex:b ex:name "Quay" .')
    assert [(row["label"], row["aliases"]) for row in read_aliases(graph)] == [("Bertha", []), ("Quay", [])]


def test_a_property_in_a_range_is_no_class(load):
    schema = read_schema(load("ex:a a ex:Pump ; ex:feeds ex:b . ex:link rdfs:range ex:feeds ."))
    assert list(schema.hierarchy.parents) == ["ex:Pump"]
