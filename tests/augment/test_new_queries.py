import pytest

from answertype.augment.queries.variants import QueryAugmenter
from answertype.graph.access import open_graph
from answertype.graph.schema import read_schema
from answertype.questions.reading import read_records
from answertype.questions.record import are_augmented
from answertype.storage.formats.rows import write_records

GRAPH = """
@prefix ex: <http://example.org/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
ex:Ash a ex:Plant ; rdfs:label "Ashford" .
ex:Elm a ex:Plant ; rdfs:label "Elmwood" .
ex:Oak a ex:Plant ; rdfs:label "Oakley" .
ex:Dock a ex:Depot ; rdfs:label "Dockside" .
ex:p1 a ex:Pump ; ex:at ex:Ash ; ex:maker "Sulzer" ; ex:power 40 .
ex:p2 a ex:Pump ; ex:at ex:Elm ; ex:maker "Ebara" ; ex:power 75 .
ex:p3 a ex:Pump ; ex:at ex:Dock .
ex:v1 a ex:Valve ; ex:at ex:Ash ; ex:size 8 .
ex:f1 a ex:Fault ; ex:day "2020-03-21"^^xsd:date ; ex:state "Under repair" .
ex:f2 a ex:Fault ; ex:day "2021-11-02"^^xsd:date ; ex:state "Sent to the maker" .
"""
PUMPS = "{ ?x a ex:Pump ; ex:at ex:Ash }"
VALVES = "{ ?x a ex:Valve ; ex:at ex:Ash . }"
COUNT = "SELECT (COUNT(DISTINCT ?x) AS ?count)"


@pytest.fixture(scope="module")
def graph_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("graph") / "plant.ttl"
    path.write_text(GRAPH)
    return path


@pytest.fixture(scope="module")
def augmenter(graph_file):
    with open_graph([graph_file]) as graph:
        yield QueryAugmenter(graph, read_schema(graph), limit=10, seed=0)


@pytest.fixture
def made(augmenter):
    def make(operation, question, sparql):
        (variants,) = augmenter.variants([(question, sparql)])
        return {each.question: each.sparql for each in variants if each.operation == operation}

    return make


def test_an_entity_is_swapped_for_one_of_its_class_that_has_an_answer_and_the_layout_stays(made):
    query = "PREFIX e: <http://example.org/>\nselect  ?x {\n\t?x a e:Pump ; # not e:Ash\n\t\te:at e:%s.\n}"
    assert made("swap", "Which pumps are at Ashford?", query % "Ash") == {"Which pumps are at Elmwood?": query % "Elm"}


@pytest.mark.parametrize(
    ("question", "words", "pattern", "values"),
    [
        ("Where is %s pump?", ("a Sulzer", "an Ebara"), "ex:maker '%s'", ("Sulzer", "Ebara")),
        ("where is the %s pump", ("sulzer", "ebara"), 'ex:maker "%s"', ("Sulzer", "Ebara")),
        ("What is at %s?", ("Ashford", "Elmwood"), "ex:at <http://example.org/%s>", ("Ash", "Elm")),
        ("What has %s kW?", (40, 75), "ex:power %s.", (40, 75)),
        ("What failed on %s?", ("21/03/2020", "02/11/2021"), 'ex:day "%s"^^xsd:date', ("2020-03-21", "2021-11-02")),
        ("On %s?", ("March 21st, 2020", "November 2nd, 2021"), 'ex:day "%s"^^xsd:date', ("2020-03-21", "2021-11-02")),
        (
            'What is "%s"?',
            ("Under repair", "Sent to the maker"),
            'ex:state "%s"',
            ("Under repair", "Sent to the maker"),
        ),
    ],
)
def test_a_value_is_swapped_in_the_style_of_the_question_and_of_the_query(made, question, words, pattern, values):
    query = f"SELECT ?x {{ ?x {pattern} }}"
    assert made("swap", question % words[0], query % values[0]) == {question % words[1]: query % values[1]}


def test_constants_that_only_match_together_are_swapped_together(made):
    query = 'ASK { ?x ex:at ex:%s ; ex:maker "%s" }'
    swapped = made("swap", "Has Ashford got pumps by Sulzer?", query % ("Ash", "Sulzer"))
    assert swapped == {"Has Elmwood got pumps by Ebara?": query % ("Elm", "Ebara")}


@pytest.mark.parametrize(
    ("question", "pattern"),
    [
        ("Which faults are under repair?", '?x ex:state "Under repair"'),
        ("Which pumps are at the first plant?", "?x ex:at ex:Ash"),
        ("Which pumps are at Ashford, Kent?", "?x ex:at ex:Ash"),
        ("Which pumps at Ashford belong to Ashford?", "?x ex:at ex:Ash"),
        ("What is a pump?", "?x a/rdfs:subClassOf* ex:Pump"),
        ("Which pumps have 40.5 kW?", "?x ex:power 40"),
        ("Which pumps have 40 kW?", "?x ex:power 40 FILTER(STRLEN(STR(?x)) < 40)"),
        ("Which pumps are not at Ashford?", "?x a ex:Pump FILTER NOT EXISTS { ?x ex:at ex:Ash }"),
    ],
)
def test_a_constant_stays_unless_its_mention_is_certain(made, question, pattern):
    assert not made("swap", question, f"SELECT ?x {{ {pattern} }}")


@pytest.mark.parametrize(
    ("question", "head", "expected"),
    [
        ("Which pumps run at Ashford?", "SELECT ?x", {"How many pumps run at Ashford?": COUNT}),
        ("how many pumps run at ashford", COUNT.lower(), {"which pumps run at ashford": "select distinct ?x"}),
        (
            "List the pumps at Ashford.",
            "SELECT ?x",
            {"What is the number of pumps at Ashford?": COUNT, "Are there any pumps at Ashford?": "ASK"},
        ),
        (
            "How many pumps are at Ashford?",
            COUNT,
            {"Which pumps are at Ashford?": "SELECT DISTINCT ?x", "Are any pumps at Ashford?": "ASK"},
        ),
    ],
)
def test_the_form_changes_in_the_question_and_in_the_query(made, question, head, expected):
    ((text, query),) = made("form", question, f"{head} {PUMPS}").items()
    assert query == f"{expected[text]} {PUMPS}"


@pytest.mark.parametrize(
    ("question", "query"),
    [
        ("Which pump runs at Ashford?", f"SELECT ?x {PUMPS}"),
        ("Which pumps run at Ashford?", f"SELECT ?x {PUMPS} LIMIT 2"),
        ("How many times was a pump put in at Ashford?", f"{COUNT} {PUMPS}"),
        ("How many pumps run at Ashford in total?", f"{COUNT} {PUMPS}"),
    ],
)
def test_the_form_stays_where_the_wording_depends_on_it(made, question, query):
    assert not made("form", question, query)


def test_another_attribute_is_asked_for_and_its_variable_is_renamed(made):
    query = "SELECT ?x_{0} {{ ?x ex:at ex:Ash ; ex:{0} ?x_{0} }}"
    asked = made("attribute", "What is the maker of the pump at Ashford?", query.format("maker"))
    assert asked == {"What is the power of the pump at Ashford?": query.format("power")}


def test_a_list_becomes_a_question_about_an_attribute(made):
    assert made("attribute", "List the valves at Ashford.", f"SELECT ?x {VALVES}") == {
        "What are the sizes of the valves at Ashford?": (
            "SELECT DISTINCT ?x_size { ?x a ex:Valve ; ex:at ex:Ash . ?x ex:size ?x_size . }"
        )
    }


def test_a_condition_is_added_to_the_subject(made):
    assert made("condition", "How many valves are at Ashford?", f"{COUNT} {VALVES}") == {
        "How many valves with the size 8 are at Ashford?": (
            f'{COUNT} {VALVES[:-1]}?x ex:size "8"^^<http://www.w3.org/2001/XMLSchema#integer> . }}'
        )
    }


def test_a_count_of_zero_is_no_answer(made):
    query = COUNT + " { ?pump ex:at ex:Ash OPTIONAL { ?x a ex:%s ; ex:at ex:Ash } }"
    assert list(made("swap", "How many pumps has Ashford?", query % "Pump")) == ["How many pumps has Elmwood?"]
    assert not made("swap", "How many valves has Ashford?", query % "Valve")


def test_form_changes_are_at_most_half_of_the_variants(augmenter):
    pairs = [(f"Which {noun.lower()}s exist?", f"SELECT ?x {{ ?x a ex:{noun} }}") for noun in ("Pump", "Valve")]
    pairs += [("What has 40 kW?", "SELECT ?x { ?x ex:power 40 }")]
    assert [[each.operation for each in own] for own in augmenter.variants(pairs)] == [["form"], [], ["swap"]]


def test_a_table_gets_labelled_variants_that_carry_their_sources_id(cli, graph_file, tmp_path):
    rows = [
        {"id": "a", "question": "Which pumps run at Ashford?", "sparql": f"SELECT ?x {PUMPS}", "answers": ["ex:p1"]},
        {"id": "b", "question": "Who knows?", "sparql": "select var_x where brack_open", "answers": []},
    ]
    write_records(rows, tmp_path / "pairs.jsonl")
    outcome = cli("augment", tmp_path / "pairs.jsonl", "--graph", graph_file, "--output", tmp_path / "out.jsonl")
    written = list(read_records(tmp_path / "out.jsonl", labels="unchecked", answers=True))
    new = [row for row in written if row["operation"] in ("swap", "form")]
    assert [(row["question"], row["source_id"], row["type"], row["answers"]) for row in new] == [
        ("Which pumps run at Elmwood?", "a", ["ex:Pump"], None),
        ("How many pumps run at Ashford?", "a", ["number"], None),
    ]
    assert new[1]["sparql"] == f"{COUNT} {PUMPS}"
    assert are_augmented(written)
    assert len({row["id"] for row in written}) == len(written)
    assert "1 of the queries got no variants" in outcome.err


def test_line_aligned_files_get_a_pair_of_files_for_each_operation(cli, graph_file, write, tmp_path):
    questions, queries = write("a.en", "Which pumps run at Ashford?\n"), write("a.sparql", f"SELECT ?x {PUMPS}\n")
    flags = ["--graph", graph_file, "--output", tmp_path / "out", "--operations", "dropout"]
    assert cli("augment", questions, "--sparql", queries, *flags).status == 0
    assert (tmp_path / "out/swap.en").read_text() == "Which pumps run at Elmwood?\n"
    assert (tmp_path / "out/swap.sparql").read_text() == "SELECT ?x { ?x a ex:Pump ; ex:at ex:Elm }\n"


def test_a_graph_without_queries_to_edit_is_refused(cli, graph_file, write):
    questions = write("questions.txt", "Which pumps run?\n")
    assert 'needs a "sparql" column' in cli("augment", questions, "--graph", graph_file, "--output", "-").error


def test_generate_writes_line_aligned_files(cli, graph_file, tmp_path):
    flags = ["generate", "--graph", graph_file, "--samples", 30, "--output"]
    pairs = [(row["question"], row["sparql"]) for row in cli(*flags, "-").rows if row["sparql"]]
    assert cli(*flags, tmp_path / "data.en").status == 0
    lines = [(tmp_path / name).read_text().splitlines() for name in ("data.en", "data.sparql")]
    assert list(zip(*lines, strict=True)) == pairs != []
