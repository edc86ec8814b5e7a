import json
from http.server import BaseHTTPRequestHandler
from pathlib import Path

import pytest

from answertype import Predictor
from answertype.everyday.bank import NON_QUESTIONS, bank_questions
from answertype.everyday.dataset import Sources, everyday_dataset
from answertype.everyday.noise import label_weights
from answertype.everyday.wikidata import type_names
from answertype.ontology.hierarchy import Hierarchy
from answertype.ontology.type_table import TypeTable
from answertype.questions.location import STARTER_FOLDER
from answertype.questions.named import MIRROR_VARIABLE
from answertype.questions.reading import read_records
from answertype.questions.record import answer_class
from answertype.questions.splitting import question_key

EVALUATION = Path(__file__).parents[2] / "benchmarks" / "everyday_questions"


@pytest.fixture
def github(serve, wikidata, monkeypatch, empty_cache):
    """Serves the pinned files of SMART and SimpleQuestions, in their own formats."""

    def triples(split):
        rows = read_records(wikidata / f"{split}.jsonl")
        return "".join(f"Q1\tP19\t{row['answers'][0]}\t{row['question']}\n" for row in rows).encode()

    smart = {"train.json": "train.json", "test_gold.json": "test.json", "qid_label.csv": "qid_label.csv"}
    files = {ending: (wikidata / "smart" / name).read_bytes() for ending, name in smart.items()}
    files |= {"train.txt": triples("train"), "valid.txt": triples("validation"), "test.txt": triples("test")}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(next(content for ending, content in files.items() if self.path.endswith(ending)))

    monkeypatch.setenv(MIRROR_VARIABLE, serve(Handler))


def test_one_command_makes_a_model_of_wikidatas_own_classes(cli, github, endpoint, wikidata, quick_flags, tmp_path):
    url, model = endpoint([wikidata / "graph.ttl"]), tmp_path / "model"
    flags = [*quick_flags, "--max_steps", 20, "--casual_share", 0, "--output_dir", model]
    done = cli("everyday", "wikidata", "--graph", url, "--samples", 30, *flags)
    assert done.status == 0, done.err

    files = everyday_dataset(Sources("wikidata", [url], samples=30))
    train = {row["question"]: row for row in read_records(files.train[0])}
    assert train["where was douglas adams born"]["type"] == ["city"]
    assert "what ails douglas adams" not in train  # The graph has no class for its answer.
    assert train["Who is the spouse of Jane Belson?"]["type"] == ["human"]
    assert train["What is the twin town of Heidelberg?"]["type"] == ["owl:Thing"]  # A city, or a town.
    assert any("generated" in row for row in train.values())

    predictor = Predictor.from_pretrained(model)
    labels = predictor.decoder.labels
    assert not {"owl:Thing", "omnivore"}.intersection(labels.types)
    assert labels.table.qid("human") == "Q5"
    assert labels.table.with_ancestors(["Q902814"]) == {"Q902814", "Q515", "Q486972"}
    assert predictor.predict("Who wrote Dune?").best_qid.startswith("Q")
    assert json.loads((model / "run.json").read_text())["data"]["name"] == "everyday-wikidata"
    assert "SimpleQuestions" in (model / "README.md").read_text()

    assert cli("classes", model, "wd:Q3957", "--graph", url, "--output", tmp_path / "more.jsonl").status == 0
    extended = TypeTable.from_files([tmp_path / "more.jsonl"])
    assert (extended.qids, extended.parents) == (labels.table.qids, labels.table.parents | {"Q3957": ["Q486972"]})
    assert "no subclass links" in cli("classes", model, "--graph", "starter", "--output", tmp_path / "x.jsonl").error


def test_dbpedias_dataset_has_smart_the_bank_and_questions_from_an_endpoint(endpoint, write, empty_cache):
    graph = write(
        "graph.ttl",
        """@prefix dbo: <http://dbpedia.org/ontology/> . @prefix dbr: <http://dbpedia.org/resource/> .
        dbr:Oslo a dbo:City ; dbo:country dbr:Norway . dbr:Norway a dbo:Country .""",
    )
    wrong = {"question": "What currency is used in Norway?", "category": "literal", "type": ["number"]}
    write("smart/train.json", [*list(read_records(STARTER_FOLDER / "train.csv"))[:30], wrong])
    write("smart/test.json", [wrong | {"question": "How deep is the fjord?"}])
    smart = write("smart/types.tsv", (STARTER_FOLDER / "types.tsv").read_text()).parent
    files = everyday_dataset(Sources("dbpedia", [endpoint([graph])], str(smart), samples=200))
    train = list(read_records(files.train[0]))
    assert [row["sample_weight"] for row in train if row["question"] == wrong["question"]] == [0.25]
    assert {"dbo:City", "dbo:Country"} <= {row["type"][0] for row in train if "generated" in row}
    assert len(train) > 9000
    assert [row["question"] for row in read_records(files.test[0])] == ["How deep is the fjord?"]


def test_a_model_without_qids_has_no_class_table_to_extend(cli, wikidata, write):
    manifest = {"format_version": 1, "members": ["."], "max_length": 9, "metric": "mrr", "calibration": {}}
    model = write(
        "m/answertype.json", manifest | {"types": ["a"], "type_sets": [], "type_lists": [], "hierarchy": None}
    )
    output = model.with_name("classes.jsonl")
    assert "no QIDs" in cli("classes", model.parent, "--graph", wikidata / "graph.ttl", "--output", output).error


def test_a_label_that_is_always_wrong_in_the_same_way_loses_its_weight():
    def rows(wording, answer, count):
        return [{"question": wording.format(f"land{n}"), "category": answer, "type": []} for n in range(count)]

    noisy = rows("What is the currency of {}?", "boolean", 10) + rows("Is {} an island?", "boolean", 10)
    trusted = rows("What is the currency of {}s?", "resource", 40) + rows("Is {} big?", "boolean", 40)
    weights = label_weights(noisy, trusted, answer_class)
    assert weights[:10].max() < 0.5
    assert weights[10:].tolist() == [1] * 10


def test_namesakes_and_literal_types_never_share_a_name():
    labels = {"Q515": "city", "Q15253706": "city", "Q11563": "number"}
    names = type_names([*labels, "Q1"], labels)
    assert list(names.values()) == ["city", "city (Q15253706)", "number (Q11563)", "Q1"]


def test_the_bank_has_only_smarts_classes(shared):
    hierarchy = Hierarchy.from_file(shared / "smart2020/dbpedia/types.tsv")
    types = {name for row in bank_questions("dbpedia") if row["category"] == "resource" for name in row["type"]}
    assert types - set(hierarchy.parents) == {"owl:Thing"}


def test_the_bank_repeats_nothing_and_has_no_evaluation_question(shared):
    ours = [row["question"] for row in bank_questions("wikidata")] + NON_QUESTIONS.read_text().splitlines()
    keys = set(map(question_key, ours))
    assert len(keys) == len(ours)
    files = [EVALUATION / "test.csv", EVALUATION / "validation.csv", *shared.glob("other-questions/*.jsonl")]
    texts = [row["question"] for path in files for row in read_records(path)]
    texts += [line.rpartition(",")[0] for line in (EVALUATION / "no_question.csv").read_text().splitlines()]
    assert keys.isdisjoint(map(question_key, texts))
