import pytest

from answertype.graph.sources.endpoint_address import read_address
from answertype.graph.sources.query_guard import prepare_query
from answertype.graph.terms import QueryError

ADDRESS = read_address("https://kg.example/sparql?default-graph-uri=http://named.example/g")


def prepare(query, **options):
    return prepare_query(query, {}, allows_dataset=ADDRESS.allows_dataset, **options)


@pytest.mark.parametrize(
    "query",
    [
        "INSERT DATA { <a> <b> <c> }",
        "# SELECT\nPREFIX select: <urn:a> dRoP ALL",
        "WITH <g> DELETE { ?s ?p ?o } WHERE { ?s ?p ?o }",
        "SELECT * {} ; CLEAR ALL",
        "SELECT * {} ; \\u004cOAD <urn:a>",
        'DEFINE get:soft "soft" SELECT * {}',
        "SELECT (bif:exec('x') AS ?x) {}",
        "SELECT (<sql:anything> ('x') AS ?x) {}",
        "CONSTRUCT WHERE { ?s ?p ?o }",
        "",
    ],
)
def test_only_reading_queries_pass(query):
    with pytest.raises(QueryError, match=r"read only|only SELECT and ASK"):
        prepare(query)


@pytest.mark.parametrize("has_label_service", [False, True])
@pytest.mark.parametrize(
    "pattern",
    [
        "SERVICE <urn:h> {}",
        "sErViCe#x\n SILENT ?h {}",
        "\\u0053ERVICE <urn:h> {}",
        "S\\U00000045RVICE <urn:h> {}",
        "# \\u000A SERVICE <urn:h> {}",
        "# x\rSERVICE <urn:h> {}",
        "# x\r'''\nSERVICE <urn:h> {} #'''",
        "?s ?p 1SERVICE<urn:h>{}",
        "?s ?p trueSERVICESILENT<urn:h>{}",
        "?s ?p ?o.SERVICE <urn:h> {}",
        "?s ?p ex:a.b.SERVICE <urn:h> {}",
        "?s ?p ex:a.b.SERVICEex:h {}",
        "?s ?p ex:a\\#b SERVICE <urn:h> {}",
        "SERVICEex:h {}",
        "SERVICE:h #x\n {}",
        "FILTER(1<2)SERVICE#>\n<urn:h> {}",
        "FILTER(1<'>')SERVICE <urn:h> {} #'",
        'BIND("\\\\" AS ?x) SERVICE <urn:h> {} #"',
        'BIND("\\u0022 AS ?x) SERVICE <urn:h> {} #"',
        "SERVICE wikibase:label { SERVICE <urn:h> {} }",
        "SERVICE wikibase:labelled {}",
    ],
)
def test_service_is_refused_in_any_disguise(pattern, has_label_service):
    with pytest.raises(QueryError, match="SERVICE"):
        prepare(f"SELECT * {{ {pattern}\n}}", has_label_service=has_label_service)


@pytest.mark.parametrize(
    "pattern",
    [
        '?service ?p "SERVICE <urn:h> { DROP }"@add',
        "$from ?p '''it's a\nSERVICE wikibase:label {}''', 'FROM <h>'",
        "<http://a.example/service#from> <urn:service:a#b> <service>",
        "?s a ex:Service { ?s service:insert ex:customer.service ; from:a _:service }",
        "?s ?p ?o # SERVICE <urn:h> {} it's\r\n FILTER(?o < 3 && ?s > 2)",
        "?o bif:contains 'pump'",
    ],
)
def test_keywords_as_data_are_harmless(pattern):
    query = f"SELECT * {{ {pattern}\n}}"
    assert prepare(query) == query


def test_label_service_reaches_only_an_engine_that_implements_it():
    query = "PREFIX wikibase: <urn:h> SELECT * { service wikibase:label { ?a ?b 'en' } }"
    assert prepare(query).endswith("SELECT * { {} }")
    assert prepare(query, has_label_service=True).endswith(
        "{ SERVICE <http://wikiba.se/ontology#label> { ?a ?b 'en' } }"
    )


@pytest.mark.parametrize(
    "clause",
    [
        "FROM <http://other.example/g>",
        "from#x\nnamed <http://kg.example@other.example/>",
        "\\u0046ROM <file:///data>",
        "FROM <http://kg.example:81/g>",
        "FROM ex:g",
        "FROMex:g",
        "(EXISTS {} AS ?x) FROMex:g",
        "FROM <g>",
    ],
)
def test_from_cannot_make_an_endpoint_fetch(clause):
    with pytest.raises(QueryError, match="default-graph-uri"):
        prepare(f"SELECT ?s {clause} {{}}")


def test_from_may_name_what_the_user_named():
    query = "SELECT * FROM <http://kg.example> FROM NAMED <http://named.example/g> FROM <urn:g> {}"
    assert prepare(query) == query
