import json
import shlex

import pyarrow.parquet
import pytest
from datasets import load_dataset
from markdown_it import MarkdownIt

from answertype.questions.location import STARTER_FOLDER, locate
from answertype.questions.provenance import provenance
from answertype.questions.reading import read_records

ROWS = list(read_records(STARTER_FOLDER / "train.csv"))[:100]
HOSTILE = "Is Aida a famous opera in the <script>x</script> | `![a](b)` \\| {{ 7*7 }}\n\n# Verdi?"


@pytest.fixture
def dataset(cli, write, tmp_path):
    write("mine/train.json", ROWS)
    write("mine/types.tsv", (STARTER_FOLDER / "types.tsv").read_text())
    assert cli("augment", tmp_path / "mine", "--output", tmp_path / "out", "--seed", 3, "--growth", 2).status == 0
    return tmp_path / "out"


def test_load_dataset_opens_it_and_only_the_training_split_is_augmented(dataset, tmp_path):
    splits = load_dataset(str(dataset), cache_dir=tmp_path / "cache")
    assert set(splits["validation"]["operation"]) == set(splits["test"]["operation"]) == {"original"}
    assert len(splits["train"]) > 80 == list(splits["train"]["operation"]).count("original")
    assert set(splits["train"]["source_id"]).isdisjoint(splits["test"]["source_id"])


def test_the_cards_command_rebuilds_the_dataset(cli, dataset, monkeypatch):
    (command,) = [line for line in (dataset / "README.md").read_text().splitlines() if "answertype augment" in line]
    monkeypatch.chdir(dataset)
    assert cli(*shlex.split(command)[1:]).status == 0
    for name in ("README.md", "mine/train.parquet", "mine/test.parquet", "mine/types.tsv"):
        assert (dataset.parent / "rebuilt" / name).read_bytes() == (dataset / name).read_bytes()


def test_a_second_dataset_becomes_a_second_config_and_a_hostile_question_stays_text(cli, dataset, write, tmp_path):
    write("other/train.json", [{"question": HOSTILE, "category": "resource", "type": ["<img src=x>"]}])
    write("other/validation.json", ROWS[:1])
    write("other/test.csv", "question\nWho is it?\n")
    assert cli("augment", tmp_path / "other", "--output", dataset, "--operations", "blank,noun_root").status == 0
    assert load_dataset(str(dataset), "other", cache_dir=tmp_path / "cache")["test"]["category"] == [None]
    page = MarkdownIt("commonmark").enable("table").render((dataset / "README.md").read_text().split("---\n", 2)[2])
    assert "&lt;script&gt;x&lt;/script&gt; | `![a](b)`" in page
    assert (page.count("<script"), page.count("<img"), page.count("<h1")) == (0, 2, 1)
    assert (
        "must name one of its subfolders: mine, other"
        in cli("train", "--dataset", dataset, "--output_dir", tmp_path / "m").error
    )


def test_a_folder_of_other_files_is_not_written_into(cli, write, tmp_path):
    write("out/README.md", "mine")
    assert "is not an augmented dataset" in cli("augment", "starter", "--output", tmp_path / "out").error


def test_a_copy_of_smart_2020_is_credited_and_gets_no_invented_licence(shared):
    found = provenance(locate(str(shared / "smart2020/wikidata")))
    assert (found.name, found.license) == ("smart2020-wikidata", "unknown")
    assert "has no licence file" in found.credit


@pytest.fixture
def private(write):
    write("plant/types.tsv", "Type\tParent\nPump\t\nSecretUnusedClass\tPump\n")
    rows = "".join(f"Which pump feeds tank {n}?,Pump,user@example.org,north\n" for n in range(20))
    return write("plant/train.csv", f"question,type,asked_by,site\n{rows}").parent


def test_only_named_columns_are_published_and_the_user_is_shown_the_rest(cli, hub, private, entities, tmp_path):
    flags = ["--output", tmp_path / "out", "--entities", entities, "--keep_columns"]
    assert 'names "cite"' in cli("augment", private, *flags, "cite").error
    assert "Columns left out: asked_by." in cli("augment", private, *flags, "site").err

    listing = cli("push", tmp_path / "out", "tester/d", "--dry-run").out
    assert "label no question: SecretUnusedClass\n" in listing
    assert "or not: Delta Air Lines" in listing
    assert "--keep_columns site" in listing
    assert cli("push", tmp_path / "out", "tester/d").status == 0
    sent = pyarrow.parquet.read_schema(
        pyarrow.BufferReader(hub.repos["dataset", "tester/d"].files["plant/train.parquet"])
    )
    assert set(sent.names) == {"id", "question", "category", "type", "site", "source_id", "operation"}
    assert f"plant has the columns {', '.join(sent.names)}\n" in listing


def test_a_folder_whose_record_names_no_columns_is_pushed_only_once_they_are_named(cli, hub, private, tmp_path):
    cli("augment", private, "--output", tmp_path / "out", "--keep_columns", "asked_by")
    record = tmp_path / "out/plant/augmentation.json"
    facts = json.loads(record.read_text())
    del facts["keep_columns"], facts["sha256"]  # As 0.3.0 wrote it.
    record.write_text(json.dumps(facts))
    assert "not chosen to publish: asked_by;" in cli("push", tmp_path / "out", "tester/d").error
    assert hub.repos == {}
    assert cli("push", tmp_path / "out", "tester/d", "--keep_columns", "asked_by").status == 0
    assert cli("augment", private, "--output", tmp_path / "out").status == 0
    assert cli("push", tmp_path / "out", "tester/d").status == 0


def test_smart_2021_becomes_a_config_beside_smart_2020(cli, write, tmp_path):
    for name, rows in (("smart2020-dbpedia", ROWS[:30]), ("smart2021-dbpedia", ROWS[:40])):
        assert cli("augment", write(f"{name}/train.json", rows).parent, "--output", tmp_path / "out").status == 0
    assert [path.name for path in sorted((tmp_path / "out").iterdir())] == [
        *("README.md", "dbpedia", "entities.jsonl", "smart2021-dbpedia")
    ]


def test_another_dataset_of_the_same_name_does_not_replace_a_config(cli, dataset, write):
    before, other = (dataset / "mine/train.parquet").read_bytes(), write("elsewhere/mine/train.json", ROWS[:20]).parent
    assert "holds another dataset" in cli("augment", other, "--output", dataset).error
    assert cli("augment", other, "--output", dataset, "--config_name", "second").status == 0
    assert (dataset / "mine/train.parquet").read_bytes() == before
    assert (dataset / "second/train.parquet").is_file()


def test_augmenting_again_removes_our_stale_files_and_keeps_the_users_files_and_edits(cli, dataset, write, tmp_path):
    write("out/mine/notes.txt", "mine")
    edited = write("out/README.md", (dataset / "README.md").read_text() + "My licence.").read_text()
    write("mine/validation.json", ROWS[:5])
    (tmp_path / "mine/types.tsv").unlink()
    assert "kept as README.md.1.bak" in cli("augment", tmp_path / "mine", "--output", dataset).err
    assert (dataset / "README.md.1.bak").read_text() == edited
    assert {path.name for path in (dataset / "mine").iterdir()} == {
        *("notes.txt", "train.parquet", "validation.parquet", "augmentation.json", "type_frequencies.png")
    }


def test_a_users_own_source_id_and_operation_are_published_only_when_named(cli, write, tmp_path):
    write("own/train.json", [row | {"source_id": "ticket-7", "operation": "drilling"} for row in ROWS[:30]])
    outcome = cli("augment", tmp_path / "own", "--output", tmp_path / "out", "--keep_columns", "other_operation")
    assert "Columns left out: other_source_id." in outcome.err
    for split in ("train", "test"):
        table = pyarrow.parquet.read_table(tmp_path / f"out/own/{split}.parquet").to_pydict()
        assert set(table["other_operation"]) == {"drilling"}
        assert "ticket-7" not in str(table)


def test_a_class_named_date_is_published_as_that_class(cli, write, tmp_path):
    write("fruit/types.tsv", "Type\tParent\nDate\tFruit\n")
    write("fruit/train.csv", "question,type\n" + "".join(f"Which fruit is in box {n}?,Date\n" for n in range(20)))
    assert cli("augment", tmp_path / "fruit", "--output", tmp_path / "out").status == 0
    rows = read_records(tmp_path / "out/fruit/train.parquet")
    assert {(row["category"], *row["type"]) for row in rows} == {("resource", "Date")}
