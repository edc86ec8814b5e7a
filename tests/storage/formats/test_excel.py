from datetime import date, datetime

import pytest
from openpyxl import Workbook, load_workbook

from answertype import InputError
from answertype.questions.columns import Columns
from answertype.questions.reading import read_records
from answertype.storage.formats.rows import write_records

TABLE = [["question", "type"], ["Who?", "Person"]]


@pytest.fixture
def workbook(tmp_path):
    def save(*, hidden=(), **sheets):
        book = Workbook(write_only=True)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            sheet.sheet_state = "hidden" if name in hidden else "visible"
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "a.xlsx")
        return tmp_path / "a.xlsx"

    return save


def test_a_sheet_as_people_keep_it_reads_like_a_clean_csv(workbook):
    rows = [
        [None, "Our questions"],
        [],
        [None, "ID", " Question ", "CATEGORY", "Type", "Asked"],
        [None, 1.0, "Who wrote Dune?", "Resource", "dbo:Writer; dbo:Person", date(2026, 1, 2), "check this"],
        [],
        [None, 2, "Is it?", "boolean"],
    ]
    path = workbook(Notes=[["Read me"]], Types=[["Type", "Parent"]], Questions=rows)
    first = {"id": "1", "question": "Who wrote Dune?", "category": "resource", "type": ["dbo:Writer", "dbo:Person"]}
    assert list(read_records(path, labels="required")) == [
        first | {"Asked": "2026-01-02 00:00:00", "column 7": "check this"},
        {"id": "2", "question": "Is it?", "category": "boolean", "type": ["boolean"], "Asked": ""},
    ]


def test_two_sheets_of_questions_are_ambiguous_unless_one_is_hidden(workbook):
    with pytest.raises(InputError, match='the sheets "Train" and "Test" both'):
        list(read_records(workbook(Train=TABLE, Test=TABLE)))
    assert len(list(read_records(workbook(Train=TABLE, Test=TABLE * 2, hidden=["Test"])))) == 1


def test_a_sheet_of_questions_is_not_skipped_for_one_with_more_columns(workbook):
    with pytest.raises(InputError, match='the sheets "Old" and "New" both'):
        list(read_records(workbook(Old=TABLE, New=[["id", "question", "type"], [1, "How many?", "number"]])))
    path = workbook(Old=[["Text"], ["Who?"]], New=[["id", "Text"], [1, "Why?"]])
    with pytest.raises(InputError, match='the sheets "Old" and "New" both'):
        list(read_records(path, columns=Columns(question_column="Text")))


def test_a_legend_is_never_chosen(workbook):
    path = workbook(Legend=[["category", "type"], ["literal", "date"]], Questions=[["question"], ["Who?"]])
    assert list(read_records(path)) == [{"question": "Who?"}]


def test_a_sheet_with_only_some_of_the_named_columns_is_reported(workbook, caplog):
    path = workbook(Legend=[["Class", "id", "category"]], Questions=[["Text", "Class"], ["Who?", "Person"]])
    [record] = read_records(path, columns=Columns(question_column="Text", type_column="Class"))
    assert record == {"question": "Who?", "category": "resource", "type": ["Person"]}
    assert 'the sheet "Legend" is skipped, as it has no column "text"' in caplog.text


def test_a_fault_is_reported_with_the_row_that_excel_shows(workbook):
    with pytest.raises(InputError, match='row 4: category "x"'):
        list(read_records(workbook(Sheet=[["Title"], ["question", "category"], [], ["Who?", "x"]])))


def test_text_stays_text_and_scores_are_numbers(tmp_path):
    write_records([{"=name": "=1+1", "question": "#N/A", "score": 0.5, "id": 10**17 + 1}], tmp_path / "a.xlsx")
    header, row = load_workbook(tmp_path / "a.xlsx").active.rows
    assert {cell.data_type for cell in header} == {"s"}
    assert [(cell.value, cell.data_type) for cell in row] == [
        ("=1+1", "s"),
        ("#N/A", "s"),
        (0.5, "n"),
        (str(10**17 + 1), "s"),
    ]


def test_a_cell_that_excel_would_cut_is_refused(tmp_path):
    with pytest.raises(InputError, match="an Excel cell holds 32,767"):
        write_records([{"question": "a" * 40_000}], tmp_path / "a.xlsx")
    assert not any(tmp_path.iterdir())


def test_every_visible_sheet_whose_rows_are_skipped_is_named(workbook, caplog):
    path = workbook(First=TABLE, More=[["Questions"], ["Why?"]], Empty=[], Old=TABLE, hidden=["Old"])
    assert [record["question"] for record in read_records(path)] == ["Who?"]
    assert caplog.messages == [f'{path}: the sheet "More" is skipped, as it has no column "question"']


@pytest.mark.parametrize(
    ("items", "cell"),
    [
        (["dbo:City", "dbo:Place"], "dbo:City; dbo:Place"),
        (["body of water"], "body of water"),
        (["Washington, D.C.", "city"], "Washington, D.C.; city"),
        (["Washington, D.C."], '["Washington, D.C."]'),
        (["a; b", "c"], '["a; b", "c"]'),
        (["ex:a ex:b"], '["ex:a ex:b"]'),
        (["[a]", "b"], '["[a]", "b"]'),
        ([], None),
    ],
)
def test_a_list_is_written_as_people_write_it_unless_it_would_read_back_differently(tmp_path, items, cell):
    row = {"question": "Which?", "category": "resource", "type": items}
    write_records([row | {"scores": [0.9, 0.25], "qids": ["Q5", None, "Q6"]}], tmp_path / "a.xlsx")
    _, cells = load_workbook(tmp_path / "a.xlsx").active.values
    assert cells[2:] == (cell, "0.9; 0.25", "Q5; ; Q6")
    assert next(read_records(tmp_path / "a.xlsx"))["type"] == items


def test_numbers_and_dates_return_to_a_workbook_as_they_were(tmp_path):
    book, values = Workbook(), ["Who?", datetime(2026, 3, 18), 0.125, 7, "007"]
    book.active.append(["question", "asked", "share", "votes", "code"])
    book.active.append(values)
    book.active["C2"].number_format = "0.0%"
    book.save(tmp_path / "a.xlsx")
    write_records(read_records(tmp_path / "a.xlsx"), tmp_path / "b.xlsx")
    sheet = load_workbook(tmp_path / "b.xlsx").active
    assert ([cell.value for cell in sheet[2]], sheet["C2"].number_format) == (values, "0.0%")
    assert (sheet.freeze_panes, sheet.column_dimensions["A"].width) == ("A2", 70)
    write_records(read_records(tmp_path / "a.xlsx"), tmp_path / "b.parquet")
    assert next(read_records(tmp_path / "b.parquet"))["share"] == "0.125"
