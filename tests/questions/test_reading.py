import json

import pytest
from datasets import ClassLabel, Dataset, Features, List, Value

from answertype import InputError
from answertype.questions.columns import Columns
from answertype.questions.reading import read_records

DUNE = {"id": "q1", "question": "Who wrote Dune?", "category": "resource", "type": ["dbo:Writer", "dbo:Person"]}
AS_JSON = '{"id": "q1", "question": "Who wrote Dune?", "category": "resource", "type": ["dbo:Writer", "dbo:Person"]}'
HEADER = "id,question,category,type\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("array.json", f"[{AS_JSON}]"),
        ("lines.json", f"{AS_JSON}\n"),
        ("blank lines.JSONL", f"\ufeff\n{AS_JSON}\r\n\r\n"),
        ("bars.csv", HEADER + "q1,Who wrote Dune?,resource,dbo:Writer|dbo:Person"),
        ("array.csv", HEADER + 'q1,Who wrote Dune?,resource,"[""dbo:Writer"", ""dbo:Person""]"'),
        ("pandas.csv", HEADER + "q1,Who wrote Dune?,resource,\"['dbo:Writer', 'dbo:Person']\""),
        ("typed.csv", 'id, question, category, type\nq1, "Who wrote Dune?", resource, dbo:Writer|dbo:Person'),
        ("spaces.csv", HEADER + "q1,Who wrote Dune?,resource,dbo:Writer dbo:Person"),
        ("iri.csv", HEADER + "q1,Who wrote Dune?,resource,http://dbpedia.org/ontology/Writer; dbo:Person"),
        (
            "excel.csv",
            "\ufeffMy questions;;;\r\n;;;\r\nID; Question ;CATEGORY;Type;\r\n;;;\r\n"
            "q1;Who wrote Dune?;Resource;dbo:Writer, dbo:Person;\r\n",
        ),
        ("tabs.tsv", "id\tquestion\tcategory\ttype\nq1\tWho wrote Dune?\tresource\tdbo:Writer,dbo:Person\n"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(write, name, content):
    assert list(read_records(write(name, content), labels="required")) == [DUNE]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", HEADER + "1,Who?,resource,x\n\n2,Why?,ressource,x", 'row 4: category "ressource" is not boolean'),
        ("a.csv", "question,category\nWho?,resource", 'row 2: there is no "type" column'),
        ("a.csv", "question,type\nWho?,", "row 2: the type is empty"),
        ("a.xlsx", "PK", "the workbook is damaged"),
        ("a.json", f"[{AS_JSON} {AS_JSON}]", "line 1: the JSON is broken or cut off at column 108"),
        ("a.json", f"[{AS_JSON}][{AS_JSON}]", "Extra data"),
        ("a.json", '[{"question": "Who?", "note": "\\ud800"}]', "not valid Unicode"),
        ("a.csv", "text,label\nWho?,x", "no header row names any of the columns id, question"),
        ("a.csv", HEADER + "1,Who, then?,resource,x", "row 2: 5 cells for 4 columns"),
        ("a.csv", HEADER + '1,"Who,resource,x\n2,Why?,resource,x', "row 2: a quoted cell is broken"),
        ("a.csv", HEADER + "1,Who?,boolean\n2,Which sov", "row 3: the file ends within this row"),
        ("a.csv", "question,Question\na,b", 'two columns named "question"'),
        ("a.csv", HEADER + "1,When?,literal,year", 'row 2: the literal type "year" is not date'),
        ("a.csv", HEADER + "1,When?,,date", "row 2: the category is empty"),
        ("a.json", f"[\n{AS_JSON},\n{AS_JSON[:30]}", "line 3: the JSON is broken or cut off"),
        ("a.jsonl", f"{AS_JSON}\n{AS_JSON[:30]}\n", "line 2: the JSON is broken or cut off"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.json", [DUNE, 7], "row 2: this is not a record"),
        ("a.json", [DUNE | {"question": 7}], "row 1: the question is not text"),
        ("a.json", [DUNE | {"type": [{}]}], "row 1: type must be a list of names"),
        ("a.parquet", "PAR1", "the Parquet file is broken"),
        ("a.docx", "", "the name must end in one of"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_is_refused_with_its_name_row_and_cause(write, name, content, message):
    path = write(name, content)
    with pytest.raises(InputError) as error:
        list(read_records(path, labels="required"))
    assert str(error.value).startswith(str(path))
    assert message in str(error.value)


def test_another_encoding_is_refused_and_not_guessed(tmp_path):
    (tmp_path / "a.csv").write_bytes("question\nWho is Gödel?".encode("cp1252"))
    with pytest.raises(InputError, match="save it as UTF-8"):
        list(read_records(tmp_path / "a.csv"))


def test_csv_cells_stay_text_and_other_columns_pass_through(write):
    rows = read_records(write("a.csv", "id,question,My Note\n007,NA,1.50\n"))
    assert list(rows) == [{"id": "007", "question": "NA", "My Note": "1.50"}]


def test_integer_class_labels_come_back_under_their_names(tmp_path):
    features = Features(
        id=Value("string"),
        question=Value("string"),
        category=ClassLabel(names=["resource", "boolean"]),
        type=List(ClassLabel(names=["dbo:Person", "dbo:Writer"])),
    )
    Dataset.from_list([DUNE], features=features).to_parquet(tmp_path / "a.parquet")
    assert list(read_records(tmp_path / "a.parquet", labels="required")) == [DUNE]


def test_without_a_category_column_the_type_tells_it(write):
    rows = read_records(write("a.csv", "question,type\nWho?,Person\nWhen?,Date\nIs it?,boolean\n"), labels="required")
    assert [(row["category"], *row["type"]) for row in rows] == [
        ("resource", "Person"),
        ("literal", "date"),
        ("boolean", "boolean"),
    ]


def test_flags_map_other_column_names_and_keep_a_column_that_they_displace(write):
    path = write("a.csv", "Nr;Frage;Answer Type;Type\n7;Wer?;Person;FAQ\n")
    columns = Columns(id_column="nr", question_column="FRAGE", type_column="answer_type")
    assert list(read_records(path, columns=columns)) == [
        {"id": "7", "question": "Wer?", "type": ["Person"], "other_type": "FAQ", "category": "resource"}
    ]
    with pytest.raises(InputError, match=r'no "question" column .*--question_column'):
        list(read_records(path))
    with pytest.raises(InputError, match='no "number" column'):
        list(read_records(path, columns=Columns(id_column="Number", question_column="Frage")))


QALD_ROW = {
    "id": 1,
    "question": [{"language": "de", "string": "Wer?"}, {"language": "en", "string": "Who?"}],
    "query": {"sparql": "ASK {}"},
    "answers": [{"boolean": True}],
}


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize(
    "document",
    [
        {"dataset": {"id": "qald"}, "questions": [QALD_ROW]},
        [{"_id": 1, "corrected_question": "Who?", "sparql_query": "ASK {}"}],
        [{"uid": 1, "question": "Who?", "sparql_wikidata": "ASK {}"}],
    ],
    ids=["QALD", "LC-QuAD 1", "LC-QuAD 2"],
)
def test_a_benchmarks_own_json_gives_questions_with_their_queries(write, document, indent):
    path = write("a.json", json.dumps(document, indent=indent))
    assert list(read_records(path)) == [{"id": 1, "question": "Who?", "sparql": "ASK {}"}]


def test_an_empty_string_in_a_bare_list_keeps_its_place(write):
    assert [row["question"] for row in read_records(write("a.json", ["", "Who?"]))] == ["", "Who?"]


def test_several_literal_types_make_a_literal_and_mixed_categories_are_refused(write):
    rows = read_records(write("a.csv", "question,type\nWhen?,date; number\nWhat?,number|city\n"))
    assert [(row["category"], row["type"]) for row in rows] == [
        ("literal", ["date", "number"]),
        ("resource", ["number", "city"]),
    ]
    with pytest.raises(InputError, match="row 2: the types date, boolean belong to different categories"):
        list(read_records(write("a.csv", "question,type\nWhen?,date; boolean\n")))


def test_a_reviews_columns_and_the_weight_are_found_in_any_letter_case(write):
    path = write("a.csv", "Question,Type,Suggestion,Use suggestion,SAMPLE_WEIGHT\nWho?,Pump,Person,X,2\n")
    (row,) = read_records(path, labels="required")
    assert (row["type"], row["sample_weight"]) == (["Person"], "2")
    (own,) = read_records(write("b.csv", "Question,Suggestion,Sample weight\nWho?,none,3 g\n"))
    assert list(own) == ["question", "Suggestion", "Sample weight"]
