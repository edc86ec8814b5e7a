import pytest

from answertype import InputError
from answertype.storage.formats.rows import read_rows, write_records

KNOWN = ("id", "question", "category", "type", "sparql")


@pytest.fixture(params=["file", "standard input"])
def read_text(request, write, monkeypatch):
    """Read the text as a .txt file, and from standard input."""

    def read(text, known=KNOWN):
        with write("a.txt", text).open() as file:
            monkeypatch.setattr("sys.stdin", file)
            return list(read_rows(file.name if request.param == "file" else "-", known))

    return read


def questions(path):
    return [row["question"] for _, row in read_rows(path, KNOWN)]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ('id\tquestion\r\n1\t"In Paris, which river flows?"\r\n', 2),
        ("Our questions\t\r\n\t\r\nID\tQuestion\r\n1\tIn Paris, which river flows?\r\n", 4),
        ('\nid,question\n1,"In Paris, which river flows?"\n', 3),
        ("id;question\n1;In Paris, which river flows?", 2),
    ],
)
def test_text_with_a_header_is_a_table(read_text, text, number):
    assert read_text(text) == [(number, {"id": "1", "question": "In Paris, which river flows?"})]


def test_a_header_may_have_one_column_or_the_names_that_flags_give(read_text):
    assert read_text("question\nIn Paris, who?\n") == [(2, {"question": "In Paris, who?"})]
    assert read_text("Text,Note\nWho?,x\n", ("text", *KNOWN)) == [(2, {"text": "Who?", "Note": "x"})]


@pytest.mark.parametrize(
    "lines",
    [
        ["In Paris, which river flows?", "In Rome, which river flows?"],
        ["Which pump has an id, category, type, and owner", "type", "question"],
        ["Is it a statement, question, or command?", '"Dune" was written\tby whom?'],
    ],
)
def test_plain_text_stays_a_question_a_line(read_text, lines):
    assert read_text("\n" + "\n".join(lines)) == list(enumerate(lines, 2))


def test_tab_separated_text_without_our_columns_is_refused(read_text):
    with pytest.raises(InputError, match=r"no header row .*found: text, label"):
        read_text("text\tlabel\nWho?\tPerson\n")


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("last", [0, 1], ids=["no final line break", "final line break"])
@pytest.mark.parametrize(
    "typed",
    [
        ['"Dune" was written by whom?'],
        ['"Who wrote Dune?', "When was Rome founded?", 'Which pipe is 12"', "Is Lima in Peru?"],
        ['"Who wrote Dune?', "When was Rome founded?"],
        ['"Who wrote Dune?', '"Emma" or "Dune"', '"Why?'],
    ],
)
def test_quotes_typed_in_a_tsv_are_part_of_the_question(write, typed, ending, last):
    lines = ["id\tquestion\ttype", *(f"{number}\t{text}\tThing" for number, text in enumerate(typed))]
    assert questions(write("a.tsv", ending.join(lines) + ending * last)) == typed


def test_a_csv_of_one_column_needs_no_quotes(write):
    path = write("a.csv", 'question\nIn Paris, who?\n"In Rome, who?"\n"Dune", by whom?\n"Who\nelse?"\n')
    assert questions(path) == ["In Paris, who?", "In Rome, who?", '"Dune", by whom?', "Who\nelse?"]


def test_a_csv_cell_may_open_with_a_quoted_title(write):
    assert questions(write("a.csv", 'id,question\n1,"Dune" is by whom?\n')) == ['"Dune" is by whom?']


def test_csv_lines_that_quotes_join_are_reported_if_each_looks_like_a_row(write, caplog):
    assert questions(write("a.csv", 'id,question\n1,"Who?\n2,Is it 12"\n')) == ["Who?\n2,Is it 12"]
    assert "row 2: quotes join 2 lines" in caplog.text


def test_a_tsv_as_excel_quotes_it_is_unquoted(write):
    path = write("a.tsv", 'id\tquestion\r\n1\t"""Dune"" is by whom?"\r\n2\t"Who\nelse\tthen?"\r\n')
    assert questions(path) == ['"Dune" is by whom?', "Who\nelse\tthen?"]


@pytest.mark.parametrize("query", ["ASK {\n?s\t?p ?o }", "ASK {\r\n\t?s ?p ?o }"])
def test_a_written_cell_with_tabs_and_line_breaks_stays_one_cell(tmp_path, query):
    write_records([{"question": "Is it?", "sparql": query}], tmp_path / "a.tsv")
    assert list(read_rows(tmp_path / "a.tsv", KNOWN)) == [(2, {"question": "Is it?", "sparql": query})]


@pytest.mark.parametrize(
    ("name", "text"), [("a.tsv", 'id\tquestion\n1\t"In Paris, wh'), ("a.csv", 'id,question,type\n1,"A, B" or C?\n')]
)
def test_a_quoted_cell_that_is_cut_off_or_split_is_refused(write, name, text):
    with pytest.raises(InputError, match="row 2: a quoted cell is broken"):
        questions(write(name, text))
