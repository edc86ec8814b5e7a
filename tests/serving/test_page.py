import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from answertype import Predictor

HOSTILE = "<img src=x onerror=document.title=1><b>"


@pytest.fixture(scope="module")
def page():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium).new_page()


def ask(page, question):
    page.get_by_label("Question").fill(question)
    page.keyboard.press("Enter")


def test_the_page_shows_the_best_type_its_path_and_bars_with_nothing_from_outside(page, service, exported):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(service)
    ask(page, "Who wrote Dune?")
    predictor = Predictor.from_pretrained(exported)
    prediction = predictor.predict("Who wrote Dune?")
    expect(page.locator("#best")).to_have_text(prediction.best)
    expect(page.locator("#path li")).to_have_text(list(predictor.decoder.labels.hierarchy.path(prediction.best))[::-1])
    bars = page.locator("meter").evaluate_all("bars => bars.map(bar => bar.value)")
    assert bars == pytest.approx(sorted(prediction.scores, reverse=True), abs=1e-4)
    assert all(url.startswith(service) for url in requested)


def test_an_empty_a_cut_and_a_refused_question_each_get_a_message(page, service):
    page.goto(service)
    for question, message, shown in [
        ("who " * 200, "was cut", True),
        (" ", "Type a", False),
        ("é" * 500_001, "413", False),
    ]:
        ask(page, question)
        expect(page.get_by_role("alert")).to_contain_text(message)
        expect(page.locator("#result")).to_be_visible(visible=shown)


def test_hostile_questions_and_type_names_stay_text(page, start_service, exported, tmp_path):
    copy = shutil.copytree(exported, tmp_path / "copy")
    for name in ("answertype.json", "config.json"):
        (copy / name).write_text((copy / name).read_text().replace("dbo:", json.dumps(HOSTILE)[1:-1]))
    page.goto(start_service(copy))
    ask(page, f"Who wrote the novel {HOSTILE}?")
    for place in ("#best", "#path", "#scores"):
        expect(page.locator(place)).to_contain_text(HOSTILE)
    assert (page.locator("img, b").count(), page.title()) == (0, "answertype")
