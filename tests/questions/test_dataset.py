import re

import pytest

from answertype import InputError
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.cleaning import LengthLimits
from answertype.questions.dataset import load_splits
from answertype.questions.location import locate
from answertype.questions.splitting import question_key


def row(question, types=("city",)):
    return {"question": question, "category": "resource", "type": list(types)}


def questions(records):
    return {record["question"] for record in records}


def splits_of(path, seed=0):
    return load_splits(locate(str(path)), seed=seed)


HUNDRED = [row(f"Where is place {number}?") for number in range(100)]


def test_only_empty_questions_and_labels_are_skipped_and_their_rows_are_named(write, caplog):
    kept = ["Why?", "他是谁？", "x " * 200, "Is {tank_id} full?"]
    splits = splits_of(write("a.json", [row(None), row("N/A"), row("Who?", []), row(" "), *map(row, kept), *HUNDRED]))
    assert questions(splits.train + splits.held_out) == questions(HUNDRED).union(kept)
    assert [message.partition("a.json: ")[2] for message in caplog.messages if "skipped" in message] == [
        "skipped 2 rows where the question is empty: 1, 4",
        'skipped 1 row where the question is "n/a": 2',
        "skipped 1 row where the type is empty: 3",
    ]


def test_length_limits_are_a_setting(write):
    files = locate(str(write("a.json", [row("Why?"), row("x" * 301), *HUNDRED])))
    splits = load_splits(files, seed=0, limits=LengthLimits(5, 300))
    assert questions(splits.train + splits.held_out) == questions(HUNDRED)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Who created C#?", "Who created C++?"),
        ("Is line 1.2 running?", "Is line 12 running?"),
        ("Is 5 > 3?", "Is 5 < 3?"),
        ("Is it -5?", "Is it 5?"),
        ("Is a != b?", "Is a = b?"),
        ("दिल क्या है?", "दाल क्या है?"),
    ],
)
def test_symbols_decimal_points_and_vowel_signs_make_another_question(one, other):
    assert question_key(one) != question_key(other)
    assert question_key(one) == question_key(f" “{one.upper().removesuffix('?')}”。")


def test_a_users_own_source_id_and_operation_are_no_sign_of_variants(write):
    operations = ["inspect", "blank", "original"]
    rows = [each | {"source_id": n % 5, "operation": operations[n % 3]} for n, each in enumerate(HUNDRED)]
    splits = splits_of(write("a.json", rows))
    assert sorted(splits.train + splits.held_out, key=rows.index) == rows


def test_a_lone_file_splits_eight_to_one_to_one_whatever_its_order(write):
    splits = splits_of(write("a.json", HUNDRED))
    assert [len(splits.train), len(splits.validation), len(splits.test)] == [80, 10, 10]
    assert questions(splits_of(write("b.json", HUNDRED[::-1])).test) == questions(splits.test)
    assert questions(splits_of(write("a.json", HUNDRED), seed=1).test) != questions(splits.test)


def test_repeats_of_a_question_stay_on_one_side(write):
    splits = splits_of(write("a.json", HUNDRED + [row(each["question"].upper()) for each in HUNDRED]))
    keys = [set(map(question_key, questions(split))) for split in (splits.train, splits.validation, splits.test)]
    assert sum(map(len, keys)) == 100


def test_the_leak_guard_ignores_case_spaces_and_punctuation(write, tmp_path, caplog):
    write("train.json", HUNDRED)
    write("validation.json", [row("WHERE is place1")])
    write("test.json", [{"question": "where, is {place} 2 ?"}])
    with caplog.at_level("INFO", "answertype"):
        splits = splits_of(tmp_path)
    assert questions(HUNDRED) - questions(splits.train) == {"Where is place 1?", "Where is place 2?"}
    assert "The leak guard dropped 2 " in caplog.text


def test_two_training_files_are_ambiguous(write, tmp_path):
    write("train.json", HUNDRED)
    write("Train.csv", "question\n")
    with pytest.raises(InputError, match=r"both Train\.csv and train\.json"):
        locate(str(tmp_path))


def test_too_few_rows_are_refused(write):
    with pytest.raises(InputError, match=r"a\.json: too few usable rows"):
        splits_of(write("a.json", HUNDRED[:2]))


@pytest.mark.parametrize("knowledge_base", ["dbpedia", "wikidata"])
def test_no_smart_test_question_is_trained_or_validated_on(shared, knowledge_base):
    splits = splits_of(shared / "smart2020" / knowledge_base)
    seen = set(map(question_key, questions(splits.train + splits.validation)))
    assert len(seen) > 16_000
    assert seen.isdisjoint(map(question_key, questions(splits.test)))


def test_the_starter_test_split_shares_no_sentence_pattern_with_training():
    def pattern(question):
        return question_key(re.sub(r"(?<= )([A-Z]\S* ?)+|\d+", "X ", question))

    splits = splits_of("starter")
    assert len(splits.train) + len(splits.validation) + len(splits.test) > 1400
    assert set(map(pattern, questions(splits.train))).isdisjoint(map(pattern, questions(splits.test)))


def test_the_starter_hierarchy_is_part_of_dbpedia(shared):
    real = Hierarchy.from_file(shared / "smart2020/dbpedia/types.tsv")
    assert Hierarchy.from_file(locate("starter").hierarchy).parents.items() <= real.parents.items()
