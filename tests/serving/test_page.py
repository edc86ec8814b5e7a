import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from answertype import Predictor
from tests.browser import WIDTHS, chromium, offline_page

HOSTILE = "<img src=x onerror=document.title=1><b>"
RIVER = "Which river flows through Paris?"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(params=WIDTHS)
def page(browser, service, request):
    with offline_page(browser, request.param) as page:
        page.goto(service)
        yield page


@pytest.fixture(scope="module")
def predictor(exported):
    return Predictor.from_pretrained(exported)


def ask(page, question):
    page.get_by_label("Question").fill(question)
    page.keyboard.press("Enter")


def test_a_type_is_shown_in_words_with_its_path_and_no_row_of_zero_percent(page, predictor):
    def with_an_unlikely_last_type(route):
        answer = route.fetch().json()
        answer["predictions"][0]["scores"][-1] = 0.004
        route.fulfill(json=answer)

    page.route("**/predict", with_an_unlikely_last_type)
    ask(page, RIVER)
    prediction, hierarchy = predictor.predict(RIVER), predictor.decoder.labels.hierarchy
    expect(page.locator("#best")).to_have_text(hierarchy.label(prediction.best))
    expect(page.locator("#path li")).to_have_text(
        [hierarchy.label(each) for each in hierarchy.path(prediction.best)][::-1]
    )
    bars = page.locator("meter").evaluate_all("bars => bars.map(bar => bar.value)")
    assert bars == pytest.approx(
        sorted((each for each in prediction.scores[:-1] if each >= 0.005), reverse=True), abs=1e-4
    )
    text = page.locator("#result").inner_text()
    assert "the chance that the answer is of that type" in text
    assert "dbo:" not in text


@pytest.mark.parametrize(("score", "shown", "doubted"), [(0.9999, "99%", False), (0.55, "55%", True)])
def test_a_boolean_is_yes_or_no_and_a_weak_guess_is_doubted(page, score, shown, doubted):
    def rescored(route):
        (prediction,) = route.fetch().json()["predictions"]
        route.fulfill(json={"predictions": [prediction | {"best_score": score}]})

    page.route("**/predict", rescored)
    ask(page, "Is it red?")
    expect(page.get_by_role("heading", level=2)).to_have_text(f"yes or no {shown}")
    expect(page.get_by_text("The model is unsure")).to_be_visible(visible=doubted)


def test_an_answer_never_stands_under_another_question(page):
    ask(page, "Is it red?")
    expect(page.locator("#result")).to_be_visible()
    page.keyboard.type("?")
    expect(page.locator("#result")).to_be_hidden()

    page.route("**/predict", lambda route: None)
    with page.expect_request("**/predict"):
        page.keyboard.press("Enter")
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/predict")):
        page.keyboard.type("?")
    expect(page.locator("#result")).to_be_hidden()
    expect(page.locator("#waiting, #message")).to_have_text(["", ""])


def test_the_page_waits_for_a_service_that_hangs_then_times_out_and_recovers(page):
    page.clock.install()
    page.route("**/predict", lambda route: None, times=1)
    with page.expect_request("**/predict"):
        ask(page, "Is it red?")
    expect(page.get_by_role("status")).to_have_text("Waiting for the model…")
    page.clock.fast_forward(15_000)
    expect(page.get_by_role("alert")).to_contain_text("did not answer in 15 seconds. Try again")
    expect(page.get_by_role("status")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.locator("#best")).to_have_text("yes or no")


def test_an_empty_a_cut_and_a_rejected_question_each_get_a_message(page):
    for question, message, shown in [
        ("who " * 200, "read only its start", True),
        (" ", "Type a", False),
        ("a" * 100_001, "too long, or is not text. Shorten or retype it", False),
    ]:
        ask(page, question)
        expect(page.get_by_role("alert")).to_contain_text(message)
        expect(page.locator("#result")).to_be_visible(visible=shown)


def test_a_fault_of_the_service_gets_its_cause_and_the_next_step(page):
    for fault, message in [
        (lambda route: route.abort(), "cannot be reached. Check that “answertype serve” is still running"),
        (lambda route: route.fulfill(status=413), "too long for the service. Shorten it"),
        (lambda route: route.fulfill(status=503), "busy. Wait a moment"),
        (lambda route: route.fulfill(status=500), "failed to answer. Look for the cause in the terminal"),
    ]:
        page.route("**/predict", fault, times=1)
        ask(page, "Is it red?")
        expect(page.get_by_role("alert")).to_contain_text(message)


def test_a_click_on_an_example_asks_it(page):
    page.get_by_role("button", name="Is there more than one").click()
    expect(page.locator("#best")).to_have_text("yes or no")
    assert page.get_by_label("Question").input_value().startswith("Is there more than one")


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not on the PATH")
def test_the_curl_line_sends_the_question_from_a_shell(page):
    question = 'Who wrote "Gulliver\'s Travels" for $5, or `less`?'
    ask(page, question)
    line = page.locator("#curl").text_content()
    answer = subprocess.run(f"{line} --noproxy 127.0.0.1", shell=True, check=True, capture_output=True).stdout
    assert json.loads(answer)["predictions"][0]["question"] == question


def test_the_api_reference_works_offline_and_its_form_gets_an_answer_for_each_question(page):
    page.get_by_role("link", name="API reference").click()
    page.get_by_text("/predict", exact=True).click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_label("Request content type").select_option("application/x-www-form-urlencoded")
    expect(page.locator(".json-schema-form-item input")).to_have_count(2)
    with page.expect_response("**/predict") as response:
        page.get_by_role("button", name="Execute").click()
    assert response.value.request.post_data.count("questions=") == len(response.value.json()["predictions"]) == 2


@pytest.fixture(scope="module")
def hostile_service(start_service, exported, predictor, tmp_path_factory):
    copy = shutil.copytree(exported, tmp_path_factory.mktemp("hostile") / "copy")
    manifest = json.loads((copy / "answertype.json").read_text())
    labels = dict.fromkeys(predictor.decoder.labels.hierarchy.parents, HOSTILE + "W" * 60)
    (copy / "answertype.json").write_text(json.dumps(manifest | {"class_names": {"labels": labels}}))
    return start_service(copy)


def test_hostile_questions_and_long_labels_stay_text_and_on_the_screen(page, hostile_service):
    page.goto(hostile_service)
    ask(page, f"Who wrote the novel {HOSTILE}?")
    for place in ("#best", "#path", "#scores", "#curl", "#examples"):
        expect(page.locator(place)).to_contain_text(HOSTILE)
    assert (page.locator("img, b").count(), page.title()) == (0, "answertype")
