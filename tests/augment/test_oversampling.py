import json
import shutil
from collections import Counter

import pytest
from datasets import Dataset, load_from_disk

from answertype import Augmenter
from answertype.analysis import annotation
from answertype.augment.allocation import allocate_terse, allocate_variants
from answertype.questions.location import STARTER_FOLDER
from answertype.questions.reading import read_records
from answertype.questions.splitting import question_key

ROWS = list(read_records(STARTER_FOLDER / "train.csv"))[:150]


@pytest.fixture
def augment(cli, write):
    common = ["--output", "-", "--drop_modifiers", "all"]
    return lambda rows, *flags: cli("augment", write("in.json", rows), *common, *flags)


def test_sources_stay_as_they_are_and_variants_carry_their_labels(augment):
    sources = [row | {"note": index} for index, row in enumerate([*ROWS, ROWS[0] | {"id": "null", "question": None}])]
    outcome = augment(sources)
    by_id = {row["id"]: row for row in sources}
    assert [row for row in outcome.rows if row["operation"] == "original"] == [
        row | {"source_id": row["id"], "operation": "original"} for row in sources
    ]
    assert all(
        (row["type"], row["note"]) == (by_id[row["source_id"]]["type"], by_id[row["source_id"]]["note"])
        for row in outcome.rows
    )
    assert (
        len({row["id"] for row in outcome.rows})
        == len({question_key(row["question"] or "") for row in outcome.rows})
        == len(outcome.rows)
    )
    assert {row["operation"] for row in outcome.rows} == {"original", "alias", "noun_root", "alias+noun_root"}
    assert "types with under 5 questions" in outcome.err


def test_integer_ids_stay_integers_and_rows_without_ids_are_numbered(augment):
    question = {"question": "Is Aida a famous opera?"}
    assert [(row["id"], row["source_id"]) for row in augment([question | {"id": 7}]).rows] == [(7, 7), (8, 7)]
    assert [(row["id"], row["source_id"]) for row in augment([question]).rows] == [(1, 1), (2, 1)]


def test_the_rows_depend_on_the_seed_and_not_on_order_or_workers(augment, empty_cache):
    flags = ["--operations", "alias,noun_root,dropout", "--growth", 2]
    rows = augment(ROWS, *flags).rows
    assert len(rows) == pytest.approx(2 * len(ROWS), abs=5)
    assert sorted(map(json.dumps, augment(ROWS[::-1], *flags, "--num_proc", 2).rows)) == sorted(map(json.dumps, rows))
    assert augment(ROWS, *flags, "--seed", 1).rows != rows


def test_analysis_comes_from_the_cache_until_its_screen_table_pipeline_or_code_changes(
    augment, empty_cache, monkeypatch, entities, tmp_path
):
    calls, parse_texts = [], annotation.parse_texts
    monkeypatch.setattr(annotation, "parse_texts", lambda *args: calls.append(args) or parse_texts(*args))
    table = shutil.copy(entities, tmp_path / "table.jsonl")

    def parses(*flags):
        calls.clear()
        assert augment(ROWS[:5], "--entities", table, *flags).status == 0
        return len(calls)

    assert [parses(), parses(), parses("--num_proc", 2), parses("--seed", 1, "--operations", "dropout")] == [1, 0, 0, 1]
    assert [parses("--seed", 2), parses("--seed", 2, "--operations", "dropout")] == [0, 0]
    table.write_text('{"id": "Q90", "label": "Paris"}\n')
    assert parses() == 1
    monkeypatch.setattr(annotation, "pipeline_version", lambda name: "the next pipeline")
    assert parses() == 1
    monkeypatch.setattr(annotation, "logic_digest", lambda *places: "the next release")
    assert parses() == 1


def test_the_diff_marks_the_edit(augment):
    assert "Is Aida [-a famous-]{+an+} opera?" in augment([{"question": "Is Aida a famous opera?"}], "--diff").err


def test_a_table_with_queries_gets_the_word_operations_and_keeps_its_queries(augment):
    rows = augment([{"question": "what is the lenght of {x}", "sparql": "select ?l { dbr:X dbo:length ?l }"}]).rows
    assert {row["operation"] for row in rows} == {"original", "dropout", "blank"}
    assert all(row["question"].endswith("{x}") and "lenght" in row["question"] and row["sparql"] for row in rows)


def test_augmented_data_is_not_augmented_again(augment):
    assert "the data is already augmented" in augment(augment(ROWS[:3]).rows).error


def test_a_users_own_source_id_and_operation_pass_through(augment):
    rows = augment([{"question": "Is Aida a famous opera?", "source_id": "doc1", "operation": "inspect"}]).rows
    assert [(row["other_source_id"], row["other_operation"], row["operation"]) for row in rows] == [
        ("doc1", "inspect", "original"),
        ("doc1", "inspect", "noun_root"),
    ]


def test_a_lexicon_that_no_operation_would_use_is_refused(augment):
    assert "--synonyms is only used by the operation synonym" in augment(ROWS[:1], "--synonyms", "mine.tsv").error


def test_an_unknown_operation_is_refused(augment):
    assert 'there is no operation "swap"' in augment(ROWS[:1], "--operations", "alias,swap").error


def test_rare_types_get_more_variants_and_every_editable_row_gets_one():
    types = ["rare"] + ["common"] * 16
    counts = allocate_variants(types, [9] * 16 + [0], range(17), growth=3)
    assert sum(counts) == 2 * 17
    assert counts[0] > max(counts[1:])
    assert allocate_variants(types, [9] * 16 + [0], range(17), growth=1) == [1] * 16 + [0]


def test_terse_variants_are_few_and_only_end_a_types_rarity():
    types, available = ["nearly", "far", "hopeless", "common"], [3, 4, 1, 3]
    assert allocate_terse(types, [3, 0, 0, 300], available, range(4)) == [1, 4, 0, 0]
    assert allocate_terse(types, [3, 0, 0, 100], available, range(4)) == [1, 0, 0, 0]


@pytest.mark.parametrize(("modifiers", "terse"), [("nonrestrictive", False), ("all", True)])
def test_an_article_is_dropped_only_with_all_modifiers(augment, modifiers, terse):
    common = [{"question": f"Who leads France in {year}?", "type": ["human"]} for year in range(1900, 1960)]
    rare = [{"question": f"Who is the daughter of {name}?", "type": ["heir"]} for name in ("Ann", "Bob", "Eve", "Max")]
    rows = augment(common + rare, "--drop_modifiers", modifiers).rows
    assert any(row["question"].startswith("Who is daughter of") for row in rows) == terse


def test_an_augmenter_maps_any_text_column_whatever_the_batch_size():
    dataset = Dataset.from_dict({"text": [row["question"] for row in ROWS[:30]], "label": range(30)})
    augmenter = Augmenter("dropout", "synonym", column="text", variants=2, keep_originals=True)
    mapped = dataset.map(augmenter, batched=True)
    assert mapped.to_list() == dataset.map(augmenter, batched=True, batch_size=7).to_list()
    assert max(Counter(mapped["label"]).values()) == 3
    assert set(mapped["operation"]) == {"original", "dropout", "synonym"}


def test_a_users_own_map_is_cached_until_the_table_changes(tmp_path, entities):
    Dataset.from_dict({"question": ["Who leads France?"]}).save_to_disk(tmp_path / "data")
    table = shutil.copy(entities, tmp_path / "table.jsonl")

    def mapped():
        return load_from_disk(tmp_path / "data").map(Augmenter("alias", entities=str(table)), batched=True)

    assert mapped().cache_files == mapped().cache_files != []
    table.write_text('{"id": "Q142", "label": "France", "aliases": ["Republic of France"]}\n')
    assert mapped()["question"] == ["Who leads the Republic of France?"]


@pytest.mark.parametrize(("types", "kept"), [(["animated film"], 0), (["dbo:AnimatedFilm"], 0), (["film"], 1)])
def test_a_noun_root_never_loses_a_word_of_the_gold_type(augment, types, kept):
    row = {"question": "Which animated films did Pixar make?", "category": "resource", "type": types}
    written = augment([row], "--operations", "noun_root").rows
    mapped = Augmenter("noun_root", drop_modifiers="all")({name: [value] for name, value in row.items()})
    assert [each["question"] for each in written[1:]] == mapped["question"] == ["Which films did Pixar make?"] * kept
