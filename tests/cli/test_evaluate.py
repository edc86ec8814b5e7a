import pytest

GOLD = [
    {"id": 1, "question": "Who?", "category": "literal", "type": ["date"]},
    {"id": 1, "question": "Who?", "category": "resource", "type": ["person"]},
    {"id": 2, "question": None, "category": "boolean", "type": ["boolean"]},
    {"id": 3, "question": "When?", "category": "literal", "type": ["date"]},
]
REPEATS = {"skipped_rows": 12}


@pytest.mark.parametrize(
    ("run", "expected"),
    [
        ("dbpedia-bert-xbert", {"accuracy": 0.976654, "ndcg@5": 0.803768, "ndcg@10": 0.792755, **REPEATS}),
        ("dbpedia-svm-xbert", {"accuracy": 0.963607, "ndcg@5": 0.789713, "ndcg@10": 0.778493, **REPEATS}),
        ("wikidata-bert-xbert", {"accuracy": 0.970247, "mrr": 0.762776, "mrr_challenge": 0.684339}),
    ],
)
def test_published_runs_get_their_known_scores(cli, shared, run, expected):
    gold = shared / "smart2020" / run.partition("-")[0] / "test.json"
    predictions = shared / "smart2020/published-runs" / f"{run}.json"
    assert cli("evaluate", "--gold", gold, "--predictions", predictions, "--json").rows == [
        pytest.approx(expected, abs=1e-6)
    ]


def test_the_last_of_an_id_wins_a_null_question_is_skipped_and_a_missing_prediction_scores_nothing(cli, write):
    predictions = write("p.csv", "id,category,type\n1,resource,person\n")
    outcome = cli("evaluate", "--gold", write("g.json", GOLD), "--predictions", predictions, "--json")
    assert outcome.rows == [{"accuracy": 0.5, "mrr": 0.5, "mrr_challenge": 0.5, "skipped_rows": 2}]
    assert "1 of 2 gold questions have no prediction" in outcome.err


def test_people_see_scores_by_category_and_confusions(cli, write):
    predictions = write("p.csv", "question,category,type\nWho?,resource,person\nWhen?,literal,number\n")
    outcome = cli("evaluate", "--gold", write("g.json", GOLD[1:]), "--predictions", predictions)
    lines = [line.split() for line in outcome.out.splitlines()]
    assert ["literal", "1", "1.0000", "0.0000", "0.0000", "0.0000"] in lines
    assert ["date", "number", "1"] in lines


def test_predictions_for_another_file_are_refused(cli, write):
    predictions = write("p.csv", "id,category,type\nx,resource,person\n")
    assert (
        "no prediction has the id"
        in cli("evaluate", "--gold", write("g.json", GOLD), "--predictions", predictions).error
    )


def test_predictions_are_not_taken_for_gold(cli, model):
    predictions = model / "test_predictions.json"
    assert "these are predictions" in cli("evaluate", "--gold", predictions, "--predictions", predictions).error


def test_the_wrong_hierarchy_is_refused(cli, write):
    gold, hierarchy = write("g.json", GOLD), write("h.tsv", "Type\tParent\ndbo:Place\towl:Thing\n")
    outcome = cli("evaluate", "--gold", gold, "--predictions", gold, "--hierarchy", hierarchy)
    assert "the hierarchy has none of the resource types" in outcome.error


def test_types_in_another_spelling_need_the_hierarchy_and_are_then_no_confusion(cli, write):
    gold = write("gold.csv", "question,type\nWho?,nurse\nWhat?,Gadget\n")
    said = write("said.csv", "question,type,best\nWho?,h:Nurse,h:Nurse\nWhat?,h:Nurse,h:Nurse\n")
    command = ["evaluate", "--gold", gold, "--predictions", said]
    assert 'the label "nurse" is predicted as "h:Nurse"' in cli(*command).error
    command += ["--hierarchy", write("classes.csv", "Type,Parent\nNurse,\n")]
    outcome = cli(*command)
    assert outcome.out.partition("confusions")[2].split()[3:] == ["Gadget", "Nurse", "1"]
    assert '1 row where the hierarchy lacks the gold type (Gadget): "What?"' in outcome.err
    assert cli(*command, "--json").rows[0]["unranked_rows"] == 1
    assert cli(*command, "--metric", "mrr", "--json").rows[0]["mrr"] == 0.5


def test_different_questions_under_one_id_are_all_scored(cli, write):
    gold = write("g.csv", "id,question,type\n1,Who?,person\n1,When?,date\n")
    command = ["evaluate", "--gold", gold, "--json", "--predictions"]
    said = write("p.csv", "id,question,type\n1,when,date\n1,Who?,date\n")
    assert cli(*command, said).rows == [{"accuracy": 0.5, "mrr": 0.5, "mrr_challenge": 0.5}]
    assert "different questions have the id 1" in cli(*command, write("p.csv", "id,type\n1,date\n")).error


def test_predictions_for_other_questions_under_the_same_ids_are_refused(cli, write):
    gold, said = write("g.csv", "id,question,type\n1,When?,date\n"), write("p.csv", "id,question,type\n1,Since?,date\n")
    assert "the questions differ" in cli("evaluate", "--gold", gold, "--predictions", said).error


@pytest.mark.parametrize(("metric", "ranking"), [("mrr", "mrr"), ("ndcg", "ndcg@10")])
def test_a_gold_row_without_types_counts_for_its_category_only_and_is_named(cli, write, metric, ranking):
    gold = write("g.csv", "id,category,type\n1,resource,person\n2,resource,[]\n3,resource,[]\n4,boolean,\n")
    said = write("p.csv", "id,type\n1,person\n2,person\n3,date\n4,boolean\n")
    write("types.tsv", "Type\tParent\nperson\t\n")
    command = ["evaluate", "--gold", gold, "--predictions", said, "--metric", metric]
    [scores] = cli(*command, "--json").rows
    assert (scores["accuracy"], scores[ranking], scores["unranked_rows"]) == (0.75, 1, 2)
    outcome = cli(*command, "--report", gold.with_name("report.html"))
    assert "2 rows where the gold type is empty: id 2, id 3" in outcome.err
    assert "2 rows scored for accuracy only (no gold type to rank against)." in outcome.out
