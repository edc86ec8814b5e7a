import shlex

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
