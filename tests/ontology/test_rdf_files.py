import gzip

import pytest
from pyoxigraph import RdfFormat, parse, serialize

from answertype import InputError
from answertype.ontology.hierarchy import Hierarchy
from answertype.ontology.rdf_files import read_triples

EX = "http://example.org/plant#"
TURTLE = f"@prefix ex: <{EX}> . ex:Pump <http://www.w3.org/2000/01/rdf-schema#subClassOf> ex:Machine ."
XML = """<?xml version="1.0" encoding="{encoding}"?>
<!DOCTYPE rdf:RDF [ <!ENTITY p 'http://example.org/plant#'> {entities} ]>
<rdf:RDF xmlns="&p;" xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
         xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#">
<rdfs:Class rdf:about="&p;Machine"><rdfs:label>{label}</rdfs:label></rdfs:Class>
<rdfs:Class rdf:about="&p;Pump"><rdfs:subClassOf rdf:resource="&p;Machine"/></rdfs:Class>
</rdf:RDF>"""
PLAIN_XML = XML.format(encoding="UTF-8", entities="", label="machine")
JSON_LD = """{"@context": {"ex": "http://example.org/plant#", "rdfs": "http://www.w3.org/2000/01/rdf-schema#"},
"@id": "ex:Pump", "rdfs:subClassOf": {"@id": "ex:Machine"}}"""


@pytest.mark.parametrize("gzipped", [False, True])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.ttl", "\ufeff" + TURTLE),
        ("a.owl", TURTLE),
        ("a.jsonld", JSON_LD),
        ("a.rdf", serialize(parse(TURTLE, RdfFormat.TURTLE), format=RdfFormat.RDF_XML, prefixes={"ex": EX}).decode()),
    ],
    ids=["turtle", "turtle as owl", "json-ld", "xml"],
)
def test_every_syntax_gives_the_same_classes_and_prefix(tmp_path, name, content, gzipped):
    path = tmp_path / (name + ".gz" * gzipped)
    path.write_bytes(gzip.compress(content.encode()) if gzipped else content.encode())
    assert Hierarchy.from_file(path).path("ex:Pump") == ("ex:Pump", "ex:Machine")


@pytest.mark.parametrize("encoding", ["UTF-8", "ISO-8859-1", "UTF-16"])
def test_xml_may_have_single_quoted_entities_and_another_encoding(tmp_path, encoding):
    (tmp_path / "a.owl").write_bytes(XML.format(encoding=encoding, entities="", label="Gerät").encode(encoding))
    hierarchy = Hierarchy.from_file(tmp_path / "a.owl")
    assert (hierarchy.path("Pump"), hierarchy.label("Machine")) == (("Pump", "Machine"), "Gerät")


def test_entities_that_expand_endlessly_are_rejected(write):
    entities = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    with pytest.raises(InputError, match=r"line 5: .*amplification"):
        list(read_triples(write("a.owl", XML.format(encoding="UTF-8", entities=entities, label="&e12;"))))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.nt", "<a:a> <a:b> <a:c> .\n<a:a> <a:b> .\n", "line 2: this is not valid N-Triples"),
        ("a.jsonld", JSON_LD.replace('"@id":', '"@id"'), "line 2: this is not valid JSON-LD"),
        ("a.owl", PLAIN_XML.replace("</rdfs:label>", ""), "line 5: this is not valid RDF/XML"),
        ("a.owl", PLAIN_XML.replace('rdf:about="&p;Pump"', 'rdf:about="a" rdf:ID="b"'), "line 6: this is not valid"),
        ("a.nt.gz", TURTLE, "the gzip file is broken"),
        ("a.jsonld", '{"@context": "context.jsonld", "@id": "a"}', "a remote @context is never fetched"),
        ("a.owl", f"Prefix(:=<{EX}>)\nOntology(Declaration(Class(:Pump)))", "OWL functional syntax.*save it as Turtle"),
        ("a.owl", f"Prefix: : <{EX}>\nClass: Pump", "Manchester syntax.*save it as Turtle"),
        ("a.owl", '<?xml version="1.0"?>\n<Ontology xmlns="http://www.w3.org/2002/07/owl#"/>', "OWL/XML.*save it as"),
    ],
    ids=["n-triples", "json", "xml", "rdf in xml", "gzip", "context", "functional", "manchester", "owl/xml"],
)
def test_an_unreadable_file_is_rejected_with_its_line_or_syntax(write, name, content, message):
    with pytest.raises(InputError, match=message):
        list(read_triples(write(name, content)))
