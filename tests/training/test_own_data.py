import json

from answertype.questions.reading import read_records
from answertype.storage.formats.rows import write_records

ONTOLOGY = """@prefix : <http://example.org/plant#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:HeatPump rdfs:subClassOf :Equipment . :Valve rdfs:subClassOf :Equipment ."""
KINDS = {
    "Which heat pump serves": "heat pump",
    "Which valve closes": "Valve",
    "When did we open": "Date",
    "Who runs": "Staff",
}


def test_a_spreadsheet_with_its_own_columns_and_ontology_trains_predicts_and_scores(cli, write, quick_flags, tmp_path):
    sheet, model, ontology = tmp_path / "faq.xlsx", tmp_path / "model", write("plant.ttl", ONTOLOGY)
    rows = [{"Text": f"{start} hall {n}?", "Answer type": name} for start, name in KINDS.items() for n in range(15)]
    write_records(rows, sheet)
    columns = ["--question_column", "Text", "--type_column", "Answer type"]

    steps = ["--max_steps", 3, "--hierarchy", ontology, "--output_dir", model]
    trained = cli("train", *quick_flags, "--dataset", sheet, *columns, *steps)
    assert "will never be predicted: Staff (" in trained.err
    assert json.loads((model / "answertype.json").read_text())["type_sets"] == [["HeatPump"], ["Valve"]]

    assert cli("predict", model, "--input", sheet, "--output", tmp_path / "out.xlsx", *columns).status == 0
    assert next(read_records(tmp_path / "out.xlsx"))["gold_type"] == "heat pump"
    files = ["--gold", sheet, "--predictions", tmp_path / "out.xlsx", "--hierarchy", ontology]
    assert cli("evaluate", *files, *columns, "--json").rows[0].keys() == {
        "accuracy",
        "ndcg@5",
        "ndcg@10",
        "unranked_rows",
    }
    assert cli("augment", sheet, "--output", "-", *columns).rows[0]["question"] == rows[0]["Text"]


def test_a_class_that_has_the_name_of_a_literal_type_stays_a_class(cli, write, tmp_path):
    kinds = {"Which palm fruit is in box": "Date", "When did we open box": "date", "Who packed box": "Person"}
    table = write("a.csv", "question,type\n" + "".join(f"{q} {n}?,{t}\n" for q, t in kinds.items() for n in range(20)))
    hierarchy = ["--hierarchy", write("classes.tsv", "Type\tParent\nFruit\t\nDate\tFruit\nPerson\t\n")]
    augmented, model, predictions = tmp_path / "augmented.csv", tmp_path / "model", tmp_path / "p.json"
    assert cli("augment", table, "--output", augmented).status == 0
    assert cli("train", "--blend", "ngrams", "--dataset", augmented, *hierarchy, "--output_dir", model).status == 0
    assert cli("predict", model, "--input", table, "--output", predictions).status == 0
    found = {(row["gold_type"], row["category"], row["best"]) for row in read_records(predictions)}
    assert found == {("Date", "resource", "Date"), ("date", "literal", "date"), ("Person", "resource", "Person")}
    assert cli("evaluate", "--gold", table, "--predictions", predictions, *hierarchy, "--json").rows[0]["accuracy"] == 1
