import pytest

from answertype.graph.access import open_graph
from benchmarks.query_tables import Tables
from benchmarks.query_trees import SCHEMA, XSD, from_tokens, read_sparql, to_tokens

PREFIXES = f"PREFIX : <{SCHEMA}> PREFIX xsd: <{XSD}> "
PEOPLE = """
:ann a :Person; :name "Ann Lee"; :age 9; :KNOWS :bob .
:bob a :Person; :name "Bob" .
:cy a :Person; :name "Cy"; :age 30; :KNOWS :bob .
"""


@pytest.fixture(scope="module")
def people(tmp_path_factory):
    path = tmp_path_factory.mktemp("people") / "people.ttl"
    path.write_text(PREFIXES + PEOPLE)
    return path


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ('SELECT (COUNT(DISTINCT ?a) AS ?n) WHERE { ?a :KNOWS ?b . ?b :name "Bob" . }', "2"),
        ('SELECT DISTINCT ?n WHERE { ?a :age "9"^^xsd:integer . ?a :name ?n . }', "Ann Lee"),
        ("SELECT DISTINCT ?a WHERE { ?a a :Person . ?a :age ?v . } ORDER BY DESC(?v) LIMIT 1", f"{SCHEMA}cy"),
        (
            "SELECT DISTINCT ?a WHERE { ?a :name ?n . OPTIONAL { ?a :age ?v . } } ORDER BY ASC(?v) LIMIT 1",
            f"{SCHEMA}bob",
        ),
        (
            'SELECT DISTINCT ?a WHERE { ?c :name "Ann Lee" . ?a :KNOWS|^:KNOWS ?b . ?b :KNOWS|^:KNOWS ?c . '
            "FILTER(?a != ?c) }",
            f"{SCHEMA}cy",
        ),
    ],
)
def test_the_notation_in_sqlite_answers_as_sparql_does(people, query, answer):
    with open_graph([people]) as graph:
        assert [term.value for row in graph.query(PREFIXES + query).rows for term in row.values()] == [answer]
    assert Tables(people).answers(from_tokens(to_tokens(read_sparql(PREFIXES + query)))) == [answer]


@pytest.mark.parametrize(
    "query",
    [
        "ASK { ?a :KNOWS ?b . }",
        "SELECT DISTINCT ?a WHERE { ?a :age ?v . FILTER(?v > 3) }",
        "SELECT DISTINCT ?a WHERE { ?a :KNOWS ?b . ?b :KNOWS ?a . }",
        "SELECT DISTINCT ?a WHERE { ?a a :Person . ?b :KNOWS ?c . }",
    ],
)
def test_a_query_outside_the_notation_is_refused(query):
    with pytest.raises(ValueError, match=r"cannot express|not one tree"):
        to_tokens(read_sparql(query))


@pytest.mark.parametrize("tokens", ["", "LIST )", "LIST :OWNS a:Person ) )", 'LIST :age=" nine "^^xsd:integer )'])
def test_a_malformed_prediction_has_no_answer(people, tokens):
    assert Tables(people).answers(from_tokens(tokens.split())) == []
