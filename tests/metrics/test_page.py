import pytest
from playwright.sync_api import expect

from answertype.storage.formats.rows import write_records
from tests.browser import WIDTHS, chromium, offline_page

HOSTILE = "Who is <img src=x onerror=\"document.title='owned'\">?"


def row(question, types, **more):
    return {"question": question, "category": "literal" if types == ["date"] else "resource", "type": types, **more}


def said(question, name, confidence, **more):
    return row(question, [name], scores=[confidence], category_score=confidence, best=name) | more


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(params=WIDTHS)
def page(browser, request):
    with offline_page(browser, request.param) as page:
        yield page


@pytest.fixture
def open_report(cli, page, tmp_path):
    def evaluate(gold, predictions, *flags, suffix=".json"):
        files = {"--gold": "gold.csv", "--predictions": f"predictions{suffix}", "--report": "report.html"}
        write_records(gold, tmp_path / files["--gold"])
        write_records(predictions, tmp_path / files["--predictions"])
        assert cli("evaluate", *(f"{flag}={tmp_path / name}" for flag, name in files.items()), *flags).status == 0
        page.goto((tmp_path / "report.html").as_uri())

    return evaluate


def table(page, name):
    """Return the text of a table's cells, with the header first."""
    cells = "table => [...table.rows].map(row => [...row.cells].map(cell => cell.innerText))"
    return page.locator(f"#{name}").evaluate(cells)


def test_the_report_shows_confusions_rare_types_disputes_and_errors(page, open_report, write):
    write("types.tsv", "Type\tParent\nPerson\t\nPoet\tPerson\nCity\t\n")
    gold = {"Who?": "Person", "Which poet?": "Person", HOSTILE: "City", "Where?": "City", "Whence?": "City"}
    ours = [("Person", 0.9), ("Poet", 0.99), ("Person", 0.97), ("Poet", 0.3), ("Poet", 0.6)]
    open_report(
        [row(text, [name]) for text, name in gold.items()],
        [said(text, *each) for text, each in zip(gold, ours, strict=True)],
        *("--train", write("train.json", [row("Who?", ["person"])] * 5)),
    )
    assert table(page, "confusions")[1:] == [["City", "Poet", "2"], ["Person", "Poet", "1"], ["City", "Person", "1"]]
    assert table(page, "matrix")[5] == ["resource", "0", "0", "0", "0", "5"]
    assert [each[:2] for each in table(page, "frequency")[1:]] == [["0", "3"], ["5 to 19", "2"]]
    assert [each[:4] for each in table(page, "disputed")[1:]] == [
        ["gold.csv, row 4", HOSTILE, "City", "Person 97%"],
        ["gold.csv, row 6", "Whence?", "City", "Poet 60%"],
    ]
    assert [each[1] for each in table(page, "worst")[1:]] == ["Where?", "Which poet?"]
    assert not page.locator("img, script").count()


def test_types_come_worst_first_and_the_accuracy_is_named_as_the_categorys(page, open_report):
    pairs = [("city", "city")] * 6 + [("sport", "sport")] * 2 + [("sport", "city")] * 3 + [("lake", "date")]
    open_report(
        [row(f"{number}?", [name]) for number, (name, _) in enumerate(pairs)],
        [row(f"{number}?", [name]) for number, (_, name) in enumerate(pairs)],
    )
    assert table(page, "types")[1:] == [["sport", "5", "0.400", "0.400"], ["city", "6", "1.000", "1.000"]]
    assert table(page, "rare-types")[1:] == [["lake", "1", "0.000", "0.000"]]
    header, *_, overall = table(page, "scores")
    assert header[2:] == ["category accuracy", "right type", "MRR", "challenge MRR"]
    assert overall[:4] == ["all", "12", "0.917", "0.667"]
    expect(page.locator("dt:has(+ dd:not(:empty))")).to_have_text(header[2:])


@pytest.mark.parametrize("suffix", [".json", ".csv", ".xlsx"])
def test_a_confidence_belongs_to_the_name_beside_it(page, open_report, suffix):
    without_best_score = said("When?", "sport", 0.99, type=["game", "sport"], scores=[0.2, 0.31])
    cut_by_top_k = said("Where?", "lake", 0.9, best="city", best_score=0.8)
    gold = [row("When?", ["date"], id=7), row("Where?", ["river"], id=8)]
    open_report(gold, [without_best_score, cut_by_top_k], suffix=suffix)
    assert [each[:4] for each in table(page, "disputed")[1:]] == [
        ["id 7", "When?", "date", "resource 99%\nsport 31%"],
        ["id 8", "Where?", "river", "city 80%"],
    ]


def test_a_cut_list_says_so_and_long_names_stay_on_the_screen(page, open_report):
    questions = [f"{number}{'W' * 80}" for number in range(121)]
    open_report(
        [row(text, [text]) for text in questions]
        + [row("Unanswered?", ["date"]), row("Untyped?", [], category="literal")],
        [said(text, "x" * 80, 0.9 if number < 60 else 0.1) for number, text in enumerate(questions)],
    )
    counts = ["15 of 122 types", "15 of 123 confusions", "50 of 60 disputed labels", "50 of 63 errors"]
    expect(page.locator("[id$=-count]")).to_have_text(counts)
    assert [len(table(page, name)) - 1 for name in ("rare-types", "confusions", "disputed", "worst")] == [
        15,
        15,
        50,
        50,
    ]
    page.get_by_text("Show the rest").click()
    expect(page.locator("#rare-types-rest .name:visible")).to_have_count(107)


def test_a_training_run_leaves_a_report_on_its_test_split(model, page):
    page.goto((model / "report.html").as_uri())
    assert table(page, "scores")[-1][:2] == ["all", "153"]


def test_a_training_runs_report_names_a_row_without_an_id_by_its_file_and_number(
    cli, quick_flags, write, page, tmp_path
):
    write("data/train.csv", "question,type\n" + "".join(f"Who is number {number}?,person\n" for number in range(20)))
    write("data/test.csv", "question,type\nWho is it?,person\nWhich lake is it?,lake\n")
    folders = ["--dataset", tmp_path / "data", "--output_dir", tmp_path / "run"]
    assert cli("train", *quick_flags, *folders, "--num_train_epochs", 1).status == 0
    page.goto((tmp_path / "run/report.html").as_uri())
    expect(page.locator("tr", has_text="Which lake is it?")).to_contain_text("test.csv, row 3")


def test_a_report_never_replaces_a_data_file(cli, write):
    gold = write("gold.json", [row("Who?", ["Person"])])
    assert "ends in .html" in cli("evaluate", "--gold", gold, "--predictions", gold, "--report", gold).error
