import pytest

from answertype.questions.reading import read_records


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Wich award did Ada recieve?", "Which award did Ada receive?"),
        ("What is the  poplation of Oslo ?", "What is the  population of Oslo ?"),
        ("which contry has the oldest goverment", "which country has the oldest government"),
        ("Who is the presedent of Chad?", "Who is the president of Chad?"),
    ],
)
def test_a_misspelt_word_is_corrected_and_nothing_else_changes(analyse, typed, meant):
    assert analyse(typed).parse.text == meant
    assert analyse(typed, speller="none").parse.text == typed


@pytest.mark.parametrize(
    "question",
    [
        "Who is Jon Smiht?",
        "who was tane topia",
        "Is the tolypeutes a mammal?",
        'Which word starts with "recieve"?',
        "What is the mass of wasp-12b or of foo_barr?",
        "Where was it broadcasted, and who practiced there?",
        "Which statin does Pfizer sell in Japan?",
        "Which eductor is downstream of the deaerator in Germany?",
        "Which router has the subnet of Oslo, and wraps numpy or the cron table?",
    ],
)
def test_names_codes_quotations_and_rare_forms_stay(analyse, question):
    assert analyse(question).parse.text == question


def test_a_word_that_recurs_in_the_data_or_names_a_type_is_not_corrected(cli, write):
    def variants(*rows):
        flags = ["--output", "-", "--operations", "dropout", "--speller", "offline"]
        return [row["question"] for row in cli("augment", write("in.json", list(rows)), *flags).rows]

    row, kept = {"question": "Who made the moutpiece for Oslo?"}, "Who made moutpiece for Oslo?"
    assert "Who made mouthpiece for Oslo?" in variants(row)
    assert kept in variants(row, {"question": "Is a moutpiece red?"})
    assert kept in variants(row | {"type": ["ex:BrassMoutpiece"]})


HORN = """@prefix ex: <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> . ex:horn a ex:Horn ; rdfs:label "Big horn" .
"""


@pytest.mark.parametrize(
    ("flag", "name", "text"),
    [
        ("--hierarchy", "types.csv", "Type,Parent\nex:BrassMoutpiece,owl:Thing\n"),
        ("--hierarchy", "types.csv", "Type,Parent,Label\nex:C1,owl:Thing,Moutpiece (brass)\n"),
        ("--graph", "graph.ttl", HORN + "ex:a a ex:Moutpiece ."),
        ("--graph", "graph.ttl", HORN + "ex:hasMoutpiece a rdf:Property ."),
        ("--graph", "graph.ttl", HORN + 'ex:a a ex:Horn ; rdfs:label "Old moutpiece" .'),
    ],
)
def test_analyze_leaves_alone_the_words_of_a_hierarchy_or_graph(cli, write, flag, name, text):
    [row] = cli("analyze", "Who will recieve the moutpiece for Oslo?", "--json", flag, write(name, text)).rows
    assert row["corrected"] == "Who will receive the moutpiece for Oslo?"


def test_analyze_keeps_a_word_that_recurs_anywhere_in_a_long_file(cli, write):
    questions = ["Who made the moutpiece for Oslo?", *["Why?"] * 1000, "Is a moutpiece red?"]
    rows = cli("analyze", "--input", write("long.json", [{"question": text} for text in questions])).rows
    assert [row["corrected"] for row in rows] == questions


@pytest.mark.parametrize(("unused_type", "word"), [("ex:Moutpiece", "moutpiece"), ("ex:Valve", "mouthpiece")])
def test_variants_keep_the_words_of_a_type_that_no_question_has(cli, write, tmp_path, unused_type, word):
    row = {"question": "Who made the moutpiece for Oslo?", "category": "resource", "type": ["ex:Maker"]}
    write("horns/train.json", [row])
    write("horns/validation.json", [row | {"question": "Who made it?"}])
    write("horns/types.tsv", f"Type\tParent\nex:Maker\towl:Thing\n{unused_type}\towl:Thing\n")
    flags = ["--output", tmp_path / "out", "--operations", "dropout", "--speller", "offline"]
    assert cli("augment", tmp_path / "horns", *flags).status == 0
    rows = read_records(tmp_path / "out/horns/train.parquet")
    assert f"Who made {word} for Oslo?" in [row["question"] for row in rows]
