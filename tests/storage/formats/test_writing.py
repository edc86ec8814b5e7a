import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from answertype.questions.reading import read_records
from answertype.storage.formats.rows import WRITTEN_SUFFIXES, write_records

text = st.lists(st.sampled_from("ab é富'\"=+-@,;|\t\r\n\x011_#") | st.just("_x000D_")).map("".join).filter(str.strip)
names = st.lists(text.map(str.strip), min_size=1, max_size=3)
records = st.lists(
    st.fixed_dictionaries({"id": text, "question": text, "category": st.just("resource"), "type": names})
)


@pytest.mark.parametrize("suffix", WRITTEN_SUFFIXES)
@given(rows=records)
def test_a_written_file_reads_back_the_same(tmp_path_factory, suffix, rows):
    path = tmp_path_factory.getbasetemp() / f"round_trip{suffix}"
    write_records(rows, path)
    assert list(read_records(path)) == rows


def test_a_question_cannot_become_a_spreadsheet_formula(tmp_path):
    write_records([{"question": "=1+1", "offset": "-5"}], tmp_path / "a.csv")
    assert list(csv.reader((tmp_path / "a.csv").read_text().splitlines()))[1] == ["'=1+1", "-5"]


@pytest.mark.parametrize("suffix", WRITTEN_SUFFIXES)
def test_a_column_that_first_appears_late_is_kept(tmp_path, suffix):
    write_records([{"question": "a"}, {"question": "b", "note": "late"}], tmp_path / f"a{suffix}")
    assert list(read_records(tmp_path / f"a{suffix}"))[1] == {"question": "b", "note": "late"}


def test_a_failed_write_leaves_the_old_file_and_nothing_else(write, tmp_path):
    def interrupted():
        yield {"question": "a"}
        raise KeyboardInterrupt

    path = write("a.jsonl", "old")
    with pytest.raises(KeyboardInterrupt):
        write_records(interrupted(), path)
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_parquet_is_written_in_parts_whose_columns_and_types_may_differ(tmp_path, monkeypatch):
    monkeypatch.setattr("answertype.storage.formats.parquet._ROWS_IN_MEMORY", 1)
    first = {"question": "a", "scores": [], "weight": 1, "note": None}
    last = {"question": "b", "scores": [0.5], "weight": 1.5, "note": "x", "new": True}
    write_records([first, last], tmp_path / "a.parquet")
    assert list(read_records(tmp_path / "a.parquet")) == [first | {"new": None}, last]


@pytest.mark.parametrize("suffix", [".json", ".jsonl"])
@pytest.mark.parametrize("locale_encoding", ["ascii", "cp1252", "utf-8"])
def test_json_reads_the_same_in_any_locale(tmp_path, suffix, locale_encoding):
    row = {"question": "Who is Ōe, 大江 😀?", "type": ["Großstadt"]}
    write_records([row], tmp_path / f"a{suffix}")
    assert json.loads((tmp_path / f"a{suffix}").read_text(locale_encoding)) == ([row] if suffix == ".json" else row)
