import shutil

import pytest
from playwright.sync_api import sync_playwright

from answertype.storage.formats.rows import write_records

HOSTILE = "Who is <img src=x onerror=\"document.title='owned'\">?"


def row(question, types, **more):
    return {"question": question, "category": "literal" if types == ["date"] else "resource", "type": types, **more}


def said(question, name, confidence):
    return row(question, [name], scores=[confidence], category_score=confidence, best=name)


@pytest.fixture(scope="module")
def tables():
    """Open a report in Chromium, and give the text of each table's body."""
    if not shutil.which("chromium"):
        pytest.skip("there is no chromium on the PATH")

    def read(path):
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(path.as_uri())
            assert not page.locator("img, script").count()
            cells = "table => [...table.rows].slice(1).map(row => [...row.cells].map(cell => cell.innerText))"
            return {each.get_attribute("id"): each.evaluate(cells) for each in page.locator("table").all()}

    return read


@pytest.mark.parametrize("suffix", [".json", ".xlsx"])
def test_the_report_shows_confusions_rare_types_disputes_and_errors(cli, write, tables, tmp_path, suffix):
    write("types.tsv", "Type\tParent\nPerson\t\nPoet\tPerson\nCity\t\n")
    gold = {"Who?": "Person", "Which poet?": "Person", HOSTILE: "City", "Where?": "City", "When?": "date"}
    ours = [("Person", 0.9), ("Poet", 0.99), ("Person", 0.97), ("Poet", 0.3), ("City", 0.6)]
    write_records([said(text, *each) for text, each in zip(gold, ours, strict=True)], tmp_path / f"p{suffix}")
    files = {
        "--gold": write("gold.json", [row(text, [name]) for text, name in gold.items()]),
        "--train": write("train.json", [row("Who?", ["person"])] * 5),
        "--predictions": tmp_path / f"p{suffix}",
        "--report": tmp_path / "report.html",
    }
    assert cli("evaluate", *(each for pair in files.items() for each in pair)).status == 0
    found = tables(tmp_path / "report.html")
    assert found["matrix"][1] == ["date", "0", "0", "0", "0", "1"]
    assert found["matrix"][4] == ["resource", "0", "0", "0", "0", "4"]
    assert [each[:2] for each in found["frequency"]] == [["0", "2"], ["5 to 19", "2"]]
    assert [each[1:] for each in found["disputed"]] == [
        [HOSTILE, "City", "Person", "97%"],
        ["When?", "date", "City", "60%"],
    ]
    assert [each[1] for each in found["worst"]] == ["Where?", "Which poet?"]


def test_a_training_run_leaves_a_report_on_its_test_split(model, tables):
    assert tables(model / "report.html")["scores"][-1][:2] == ["all", "153"]


def test_a_report_never_replaces_a_data_file(cli, write):
    gold = write("gold.json", [row("Who?", ["Person"])])
    assert "ends in .html" in cli("evaluate", "--gold", gold, "--predictions", gold, "--report", gold).error
