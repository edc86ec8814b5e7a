import logging
from collections import Counter

import pytest

from answertype.augment.pairs import PairFiles, write_new_queries
from answertype.augment.queries.variants import QueryAugmenter
from answertype.errors import InputError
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
ex:w1 a ex:Worker ; ex:surname "Ng" ; ex:grade "A" ; ex:in ex:north_wing .
ex:w2 a ex:Worker ; ex:surname "Roy" ; ex:grade "B" ; ex:in ex:far_east_wing .
ex:w3 a ex:Worker ; ex:surname "Li" ; ex:grade "B" ; ex:in ex:far_east_wing ; ex:badge "X1" .
ex:w4 a ex:Worker ; ex:surname "Roy" ; ex:in ex:boiler_room .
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
    assert swapped["Has Elmwood got pumps by Ebara?"] == query % ("Elm", "Ebara")


@pytest.mark.parametrize(
    ("words", "pattern", "values"),
    [
        (("Ashford", "Elmwood"), "?x a ex:Pump ; ex:at ?p FILTER(?p = ex:%s)", ("Ash", "Elm")),
        (("Ashford", "Elmwood"), "VALUES ?p { ex:%s } ?x ex:at ?p", ("Ash", "Elm")),
        (("Sulzer", "Ebara"), 'VALUES (?m) { ("%s") } ?x ex:maker ?m', ("Sulzer", "Ebara")),
        (("Sulzer", "Ebara"), '?x ex:maker ?m FILTER("%s" = ?m)', ("Sulzer", "Ebara")),
        (("sulzer", "ebara"), '?x ex:maker ?m FILTER(lcase(str(?m)) = "%s")', ("sulzer", "ebara")),
        (("Sulzer", "Ebara"), '?x ex:maker ?m FILTER regex(?m, "^%s$")', ("Sulzer", "Ebara")),
        (("SULZER", "EBARA"), '?x ex:maker ?m FILTER CONTAINS(UCASE(?m), "%s")', ("SULZER", "EBARA")),
        (("over 30", "over 40"), "?x ex:power ?kw FILTER(?kw > %s)", (30, 40)),
    ],
)
def test_a_value_in_a_filter_or_in_values_is_swapped(made, words, pattern, values):
    question, query = "What goes with %s?", f"SELECT ?x {{ {pattern} }}"
    assert made("swap", question % words[0], query % values[0]) == {question % words[1]: query % values[1]}


def test_a_part_of_an_iri_is_swapped_with_the_variable_that_is_named_after_it(made):
    query = 'SELECT ?x {{ ?x ex:in ?{0} FILTER(regex(str(?{0}), "{0}", "i")) }}'
    swapped = made("swap", "who works in the north wing", query.format("north"))
    assert swapped == {"who works in the far east wing": query.format("far_east")}


def test_yes_and_no_are_about_equally_frequent(augmenter):
    ask = 'ASK { ?x ex:surname "%s" ; ex:grade "%s" }'
    pairs = [(f"Has Ng got grade A in week {week}?", ask % ("Ng", "A")) for week in range(2, 8)]
    variants = [each for own in augmenter.variants(pairs) for each in own]
    answers = {each.sparql: augmenter.graph.query(each.sparql).boolean for each in variants}
    counts = Counter(answers[each.sparql] for each in variants)
    assert {sparql for sparql in answers if answers[sparql]} == {ask % ("Roy", "B"), ask % ("Li", "B")}
    assert counts[False] >= 10
    assert abs(counts[True] - counts[False]) <= 2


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
        ("Which pumps are by Sulzer?", '?x ex:maker ?m FILTER regex(?m, "Sulzer|Ebara")'),
        ("Which pumps are not at Ashford?", "?x a ex:Pump FILTER NOT EXISTS { ?x ex:at ex:Ash }"),
    ],
)
def test_a_constant_stays_unless_its_mention_is_certain(made, question, pattern):
    assert not made("swap", question, f"SELECT ?x {{ {pattern} }}")


@pytest.mark.parametrize(
    ("question", "head", "expected"),
    [
        (
            "Which pumps run at Ashford?",
            "SELECT ?x",
            {"How many pumps run at Ashford?": COUNT, "Are there any pumps that run at Ashford?": "ASK"},
        ),
        ("how many pumps has ashford", COUNT.lower(), {"which pumps has ashford": "select distinct ?x"}),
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


def test_a_question_about_an_attribute_becomes_a_list(made):
    asked = made("attribute", "What are the sizes of the valves?", "SELECT ?s { ?x a ex:Valve ; ex:size ?s }")
    assert asked == {"What are the valves?": "SELECT DISTINCT ?x { ?x a ex:Valve }"}


def test_an_added_condition_has_a_value_that_several_things_share(made):
    assert not made("condition", "How many valves are at Ashford?", f"{COUNT} {VALVES}")
    assert made("condition", "How many workers hold X1?", COUNT + ' { ?x ex:badge "X1" . ?x a ex:Worker }') == {
        "How many workers with the grade B hold X1?": COUNT + ' { ?x ex:grade "B" . ?x ex:badge "X1" . ?x a ex:Worker }'
    }


@pytest.mark.parametrize(
    ("pattern", "without"),
    [
        ('?x ex:surname "Ng" . ?x a ex:Worker ; ex:in ex:north_wing', "?x a ex:Worker ; ex:in ex:north_wing"),
        ('?x ex:surname "Ng" ; a ex:Worker ; ex:in ex:north_wing', "?x a ex:Worker ; ex:in ex:north_wing"),
        ('?x a ex:Worker ; ex:in ex:north_wing ; ex:surname "Ng"', "?x a ex:Worker ; ex:in ex:north_wing"),
    ],
)
def test_a_condition_is_dropped_or_exchanged_in_place(made, pattern, without):
    query = f"SELECT ?x {{ {pattern} }}"
    assert made("condition", "Show workers whose surname is Ng in the north wing", query) == {
        "Show workers in the north wing": f"SELECT ?x {{ {without} }}",
        "Show workers with the grade A in the north wing": query.replace('surname "Ng"', 'grade "A"'),
    }


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Is the worker with the surname Ng in the north wing?", ["Is the worker with the grade A in the north wing?"]),
        ("Who are workers with the surname Ng and a desk in the north wing?", []),
        ("Who shares desks with the surname Ng in the north wing?", []),
    ],
)
def test_a_condition_stays_where_the_wording_needs_it(made, question, expected):
    query = 'SELECT ?x { ?x a ex:Worker ; ex:in ex:north_wing ; ex:surname "Ng" }'
    assert list(made("condition", question, query)) == expected


def test_a_superlative_is_reversed_with_the_order(made):
    query = "SELECT ?x { ?x ex:day ?day } ORDER BY %s LIMIT 1"
    reversed_ = made("condition", "What is the first fault?", query % "?day")
    assert reversed_ == {"What is the last fault?": query % "DESC(?day)"}
    assert not made("condition", "What is the first fault of the latest year?", query % "?day")


def test_a_pair_whose_superlative_contradicts_its_order_is_not_multiplied(made):
    question, query = "What is the first pump at Ashford?", f"SELECT ?x {PUMPS} ORDER BY %s LIMIT 1"
    assert list(made("swap", question, query % "ASC(?x)")) == ["What is the first pump at Elmwood?"]
    assert not made("swap", question, query % "DESC(?x)")


def test_nouns_that_recur_in_the_users_questions_are_understood(augmenter):
    pair = "Show employees with the last name %s", 'SELECT ?x { ?x a ex:Worker ; ex:surname "%s" }'
    pairs = [(pair[0] % name, pair[1] % name) for name in ("Ng", "Li")]
    assert "Show employees with the badge X1" in [each.question for each in augmenter.variants(pairs)[0]]
    assert {each.operation for each in augmenter.variants(pairs[:1])[0]} == {"swap"}


def test_the_summary_counts_the_pairs_without_a_variant_by_cause(augmenter, caplog):
    pairs = [
        ("Why?", ""),
        ("Who runs Oakley?", "SELECT ?x { ?x ex:runs ex:Oak }"),
        ("What has size 8?", "SELECT ?x { ?x ex:size 8 }"),
        ("What is there?", "SELECT ?x { ?x ex:at ex:Ash }"),
        ("What is here?", "SELECT ?x { ?x ex:at ex:Elm }"),
    ]
    with caplog.at_level(logging.INFO, "answertype"):
        augmenter.variants(pairs)
    assert caplog.messages == [
        "0 of 5 pairs got a variant with a new query",
        "  2 got none: the question states no value that can be swapped safely",
        "  1 got none: the row has no query",
        "  1 got none: the query has no answer on this graph",
        "  1 got none: no other value gives a new question with an answer",
    ]


def test_an_endpoint_gives_the_same_variants_as_a_file(augmenter, endpoint, graph_file):
    pairs = [
        ("List the pumps at Ashford.", f"SELECT ?x {PUMPS}"),
        ("Show workers with the surname Ng", 'SELECT ?x { ?x a ex:Worker ; ex:surname "Ng" }'),
        ("What did Sulzer make?", 'SELECT ?x { ?x ex:maker ?m FILTER(LCASE(?m) = "sulzer") }'),
    ]
    pairs = [(question, f"PREFIX ex: <http://example.org/> {sparql}") for question, sparql in pairs]
    with open_graph([endpoint([graph_file])]) as graph:
        remote = QueryAugmenter(graph, read_schema(graph), limit=10, seed=0).variants(pairs)
    texts = [[[each[:3] for each in own] for own in made] for made in (remote, augmenter.variants(pairs))]
    assert texts[0] == texts[1]
    assert {each.operation for own in remote for each in own} == {"swap", "attribute", "condition", "form"}


def test_new_queries_alone_empty_the_columns_that_describe_the_old_query(augmenter):
    row = {"id": "a", "question": "What has 40 kW?", "sparql": "SELECT ?x { ?x ex:power 40 }", "cypher": "MATCH 40"}
    rows = list(augmenter.augment([row], source="pairs").rows())
    assert [(each["question"], each["source_id"], each["cypher"]) for each in rows] == [
        ("What has 40 kW?", "a", "MATCH 40"),
        ("What has 75 kW?", "a", None),
    ]
    with pytest.raises(InputError, match="already augmented"):
        augmenter.augment(rows, source="pairs")


def test_new_queries_alone_are_written_line_by_line(augmenter, write, tmp_path):
    files = PairFiles(write("a.en", "What has 40 kW?\n"), write("a.sparql", "SELECT ?x { ?x ex:power 40 }\n"))
    assert +write_new_queries(files, tmp_path / "out", augmenter.pairs_by_operation, with_originals=True) == {"swap": 1}
    assert (tmp_path / "out/swap.en").read_text() == "What has 40 kW?\nWhat has 75 kW?\n"


def test_a_count_of_zero_is_no_answer(made):
    query = COUNT + " { ?pump ex:at ex:Ash OPTIONAL { ?x a ex:%s ; ex:at ex:Ash } }"
    assert list(made("swap", "How many pumps has Ashford?", query % "Pump")) == ["How many pumps has Elmwood?"]
    assert not made("swap", "How many valves has Ashford?", query % "Valve")


def test_form_changes_are_at_most_half_of_the_variants(augmenter):
    pairs = [(f"Which {noun.lower()}s are there?", f"SELECT ?x {{ ?x a ex:{noun} }}") for noun in ("Pump", "Valve")]
    pairs += [("What has 40 kW?", "SELECT ?x { ?x ex:power 40 }")]
    assert [[each.operation for each in own] for own in augmenter.variants(pairs)] == [["form"], [], ["swap"]]


def test_a_table_gets_labelled_variants_that_carry_their_sources_id(cli, graph_file, tmp_path):
    rows = [
        {"id": "a", "question": "Which pumps has Ashford?", "sparql": f"SELECT ?x {PUMPS}", "answers": ["ex:p1"]},
        {"id": "b", "question": "Who knows?", "sparql": "select var_x where brack_open", "answers": []},
    ]
    write_records(rows, tmp_path / "pairs.jsonl")
    outcome = cli("augment", tmp_path / "pairs.jsonl", "--graph", graph_file, "--output", tmp_path / "out.jsonl")
    written = list(read_records(tmp_path / "out.jsonl", labels="unchecked", answers=True))
    new = [row for row in written if row["operation"] in ("swap", "form")]
    assert [(row["question"], row["source_id"], row["type"], row["answers"]) for row in new] == [
        ("Which pumps has Elmwood?", "a", ["ex:Pump"], None),
        ("How many pumps has Ashford?", "a", ["number"], None),
    ]
    assert new[1]["sparql"] == f"{COUNT} {PUMPS}"
    assert are_augmented(written)
    assert len({row["id"] for row in written}) == len(written)
    assert "1 got none: the query is not a standard SELECT or ASK" in outcome.err


def test_line_aligned_files_get_a_pair_of_files_for_each_operation(cli, graph_file, write, tmp_path):
    questions, queries = write("a.en", "Which pumps run at Ashford?\n"), write("a.sparql", f"SELECT ?x {PUMPS}\n")
    flags = ["--graph", graph_file, "--output", tmp_path / "out", "--operations", "dropout"]
    assert cli("augment", questions, "--sparql", queries, *flags).status == 0
    assert (tmp_path / "out/swap.en").read_text() == "Which pumps run at Elmwood?\n"
    assert (tmp_path / "out/swap.sparql").read_text() == "SELECT ?x { ?x a ex:Pump ; ex:at ex:Elm }\n"


def test_with_a_graph_no_word_edit_is_made_unasked(cli, graph_file, write):
    pairs = write("pairs.json", [{"question": "Which are the pumps at Ashford?", "sparql": f"SELECT ?x {PUMPS}"}])
    rows = cli("augment", pairs, "--graph", graph_file, "--output", "-").rows
    assert len({row["sparql"] for row in rows}) == len(rows) > 1


def test_a_graph_without_queries_to_edit_is_refused(cli, graph_file, write):
    questions = write("questions.txt", "Which pumps run?\n")
    assert 'needs a "sparql" column' in cli("augment", questions, "--graph", graph_file, "--output", "-").error


def test_generate_writes_line_aligned_files(cli, graph_file, tmp_path):
    flags = ["generate", "--graph", graph_file, "--samples", 30, "--output"]
    pairs = [(row["question"], row["sparql"]) for row in cli(*flags, "-").rows if row["sparql"]]
    assert cli(*flags, tmp_path / "data.en").status == 0
    lines = [(tmp_path / name).read_text().splitlines() for name in ("data.en", "data.sparql")]
    assert list(zip(*lines, strict=True)) == pairs != []
