import json
import logging
from http.server import BaseHTTPRequestHandler
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest

from answertype.analysis.linking.wikidata import Wikidata
from answertype.analysis.services import client as service
from answertype.analysis.services import rate_limits
from answertype.analysis.spelling.correction import Suspect
from answertype.analysis.spelling.wikipedia import WikipediaSpeller
from answertype.storage.http_headers import CONTACT_VARIABLE

SECRET = "s3cret-t0ken"
CONTACT = "ada@example.org"
NAPOLEON = "Napoleon was the emperor of the First French Empire."


def item(key, label, *aliases):
    names = {"labels": {"mul": {"value": label}}, "aliases": {"en": [{"value": alias} for alias in aliases]}}
    return {"entities": {key: {"id": key, "sitelinks": {"enwiki": {"title": label}}, **names}}}


@pytest.fixture
def recorded(shared):
    return lambda name: json.loads((shared / "api-responses" / f"{name}.json").read_text())


@pytest.fixture
def clock(monkeypatch):
    """A clock that moves only when the clients sleep."""
    state = SimpleNamespace(now=1e6)
    state.time = state.monotonic = lambda: state.now
    state.sleep = lambda seconds: setattr(state, "now", state.now + seconds)
    for module in (service, rate_limits):
        monkeypatch.setattr(module, "time", state)
    return state


@pytest.fixture
def web(serve, monkeypatch, empty_cache, clock):
    """All four services on loopback. Each request takes the next answer: a body, or a status with headers."""
    state = SimpleNamespace(answers=[], requests=[])

    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *args):
            pass

        def do_GET(self):
            query = dict(parse_qsl(urlsplit(self.path).query))
            state.requests.append(SimpleNamespace(query=query, agent=self.headers["User-Agent"], time=clock.now))
            answer = state.answers.pop(0) if state.answers else (503, {})
            status, headers = answer if isinstance(answer, tuple) else (200, {})
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(b"<html>busy</html>" if isinstance(answer, tuple) else json.dumps(answer).encode())

    url = serve(Handler)
    for name in service.URLS:
        monkeypatch.setenv(f"ANSWERTYPE_{name.upper()}_URL", f"{url}/{name}")
    monkeypatch.setenv(service.TOKEN_VARIABLE, SECRET)
    monkeypatch.delenv(CONTACT_VARIABLE, raising=False)
    return state


def test_tagme_keeps_probable_links_and_its_token_goes_nowhere_else(cli, web, recorded, empty_cache, caplog):
    web.answers = [recorded("tagme/tag_napoleon"), item("Q71084", "First French Empire", "Napoleonic Empire")]
    with caplog.at_level(logging.DEBUG):
        outcome = cli("analyze", NAPOLEON, "--linker", "tagme", "--json")
    assert [(link["term"], link["aliases"]) for link in outcome.rows[0]["el_terms"]] == [
        ("First French Empire", ["Napoleonic Empire"])
    ]
    tagme, wikidata = web.requests
    assert (tagme.query["gcube-token"], wikidata.query["titles"]) == (SECRET, "First French Empire")
    assert SECRET not in caplog.text + outcome.err + str(wikidata.query)
    assert not any(SECRET in path.read_text() for path in empty_cache.rglob("*.json"))


def test_the_threshold_is_a_setting(cli, web, recorded):
    web.answers = [recorded("tagme/tag_napoleon"), recorded("wikidata/wbgetentities-1234567890-missing")]
    assert cli("analyze", NAPOLEON, "--linker", "tagme", "--link_probability", 0.4, "--json").rows[0]["el_terms"] == []
    assert web.requests[1].query["titles"] == "First French Empire|Napoleon"


def test_wat_titles_have_underscores(cli, web):
    explanation = {"prior_explanation": {"entity_mention_probability": 0.95}}
    spot = {
        "spot": "Douglas Adams",
        "start": 7,
        "end": 20,
        "title": "Douglas_Adams",
        "rho": 0.1,
        "explanation": explanation,
    }
    web.answers = [{"annotations": [spot]}, item("Q42", "Douglas Adams")]
    assert (
        cli("analyze", "Who is Douglas Adams?", "--linker", "wat", "--json").rows[0]["el_terms"][0]["wikidata_id"]
        == "Q42"
    )


def test_an_outage_is_an_error_and_the_next_run_goes_on_where_it_stopped(cli, web, recorded, write, tmp_path):
    command = ["entities", write("q.txt", "Who is Douglas Adams?\n"), "--output", tmp_path / "e.jsonl"]
    web.answers = [{"search": [{"id": "Q42", "match": {"text": "Douglas Adams"}}]}]
    assert "Wikidata is not available (status 503)" in cli(*command).error
    assert not (tmp_path / "e.jsonl").exists()

    web.requests.clear()
    web.answers = [recorded("wikidata/wbgetentities-Douglas-Adams")]
    assert cli(*command).status == 0
    assert [request.query["action"] for request in web.requests] == ["wbgetentities"]
    (row,) = cli("analyze", "Is Douglas Adams alive?", "--entities", tmp_path / "e.jsonl", "--json").rows
    assert "Douglas Noel Adams" in row["el_terms"][0]["aliases"]


def test_search_takes_the_first_exact_hit(web, recorded):
    web.answers = [recorded("wikidata/wbsearchentities-abc"), recorded("wikidata/wbsearchentities-empty")]
    assert [Wikidata().search("abc"), Wikidata().search("nothing")] == ["Q169889", None]


@pytest.mark.parametrize(
    "busy", [{"error": {"code": "maxlag"}}, {"error": {"code": "cirrussearch-too-busy-error"}}, (429, {})]
)
def test_a_service_that_is_busy_for_minutes_is_waited_for(web, busy):
    web.answers = [*[busy] * 15, item("Q1", "Universe")]
    assert Wikidata().by_id(["Q1"])["Q1"].label == "Universe"
    assert web.requests[-1].time - web.requests[0].time > 10 * 60


def test_waiting_ends_after_half_an_hour(web):
    web.answers = [{"error": {"code": "maxlag"}}] * 100
    with pytest.raises(OSError, match=r"not available \(maxlag\)"):
        Wikidata().by_id(["Q1"])
    assert 29 * 60 <= web.requests[-1].time - web.requests[0].time <= 30 * 60


def test_retry_after_is_obeyed(web):
    web.answers = [(429, {"Retry-After": "600"}), {"search": []}]
    assert Wikidata().search("abc") is None
    assert web.requests[1].time - web.requests[0].time == 600


@pytest.mark.parametrize(("contact", "seconds"), [("", 6), (CONTACT, 0.3)])
def test_all_wikimedia_clients_share_one_rate_limit(web, monkeypatch, contact, seconds):
    monkeypatch.setenv(CONTACT_VARIABLE, contact)
    web.answers = [{"search": []}, {"query": {}}, {"search": []}]
    Wikidata().search("one")
    WikipediaSpeller().suggest(Suspect("butteryfly", "", ""))
    Wikidata().search("two")
    assert [each.time - web.requests[0].time for each in web.requests] == pytest.approx([0, seconds, 2 * seconds])


def test_the_contact_goes_to_wikimedia_only(cli, web, recorded, write, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv(CONTACT_VARIABLE, CONTACT)
    web.answers = [recorded("tagme/tag_napoleon"), item("Q71084", "First French Empire")]
    with caplog.at_level(logging.DEBUG):
        outcome = cli("entities", write("q.txt", NAPOLEON), "--linker", "tagme", "--output", tmp_path / "e.jsonl")
    assert outcome.status == 0
    assert [CONTACT in request.agent for request in web.requests] == [False, True]
    assert CONTACT not in caplog.text + outcome.err
    assert not any(CONTACT.encode() in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())


def test_a_contact_stays_text_inside_its_header(web, monkeypatch):
    monkeypatch.setenv(CONTACT_VARIABLE, f"Zoë (lab)\r\nMail: {CONTACT}\n")
    web.answers = [{"search": []}]
    Wikidata().search("abc")
    assert web.requests[0].agent.endswith(f" (Zo%C3%AB %28lab%29 Mail: {CONTACT})")


def test_a_contact_must_be_an_address(cli, web, monkeypatch):
    monkeypatch.setenv(CONTACT_VARIABLE, "Ada")
    assert "ANSWERTYPE_CONTACT must hold your email" in cli("analyze", "Who?", "--linker", "wikidata").error


def test_a_renamed_page_is_followed(web):
    missing = [{"site": "enwiki", "title": title, "missing": ""} for title in ("Kiev", "Nowhere")]
    web.answers = [
        {"entities": item("Q90", "Paris")["entities"] | {"-1": missing[0], "-2": missing[1]}},
        item("Q1899", "Kyiv"),
        {"entities": {"-1": missing[1]}},
    ]
    found = Wikidata().by_title(["Paris", "Kiev", "Nowhere"])
    assert {title: entity.id for title, entity in found.items()} == {"Paris": "Q90", "Kiev": "Q1899"}
    assert [(each.query["titles"], "normalize" in each.query) for each in web.requests] == [
        ("Kiev|Nowhere|Paris", False),
        ("Kiev", True),
        ("Nowhere", True),
    ]


@pytest.mark.parametrize("command", [["entities"], ["analyze", "--linker", "wikidata", "--input"]])
def test_the_uncached_calls_of_all_batches_are_announced_before_the_first(cli, web, write, tmp_path, command):
    web.answers = [{"search": []}]
    Wikidata().search("France")
    questions = ["Where is France?", "Where is Peru?", *["Who?"] * 1000, "Where is Peru?", "Where is Japan?"]
    command = [*command, write("q.txt", "\n".join(questions)), "--output", tmp_path / "out.jsonl"]
    web.answers = [(403, {})]
    refused = cli(*command)
    assert "status 403" in refused.error
    assert "about 3 to Wikimedia. They will take 18 s or more" in refused.err  # Peru, Japan, and their entities.
    assert "200 if you set ANSWERTYPE_CONTACT" in refused.err

    web.answers = [{"search": []}] * 2
    finished = cli(*command)
    assert (finished.status, finished.err.count("They will take")) == (0, 1)


def test_the_estimate_covers_the_speller_and_tagme_and_is_not_given_for_a_cached_job(cli, web):
    command = ["analyze", "Is a butteryfly red?", "--linker", "tagme", "--speller", "wikipedia"]
    web.answers = [{"query": {}}, {"annotations": []}]
    assert "about 2 to Wikimedia and 1 to D4Science. They will take 13 s or more" in cli(*command).err
    again = cli(*command)
    assert (again.status, "They will take" in again.err) == (0, False)


def test_an_error_under_status_200_is_not_an_empty_result(web, recorded):
    web.answers = [recorded("wikidata/wbgetentities-bogus")]
    with pytest.raises(OSError, match="no-such-entity"):
        Wikidata().by_id(["bogus"])


def test_entities_are_fetched_fifty_a_call_by_a_client_that_names_itself(web):
    web.answers = [{"entities": {}}] * 3
    Wikidata().by_id(f"Q{number}" for number in range(120))
    assert [len(request.query["ids"].split("|")) for request in web.requests] == [50, 50, 20]
    assert web.requests[0].agent.startswith("answertype/")


def test_a_missing_or_refused_token_is_named_but_not_shown(cli, web, monkeypatch):
    web.answers = [(401, {})]
    assert (
        cli("analyze", "Who?", "--linker", "tagme").error
        == "error: TagMe refused the request with status 401; check GCUBE_TOKEN"
    )
    monkeypatch.delenv(service.TOKEN_VARIABLE)
    assert "needs a D4Science token in GCUBE_TOKEN" in cli("analyze", "Who?", "--linker", "wat").error


def test_wikipedia_corrects_long_terms_only(analyse, web, recorded):
    calls = recorded("wikipedia-search/goldsmith_search")
    web.answers = [next(call["response"] for call in calls if call["params"]["srsearch"] == "butteryfly")]
    assert analyse("Is a butteryfly an insct?", speller="wikipedia").parse.text == "Is a butterfly an insct?"
    assert len(web.requests) == 1


def test_by_default_no_question_leaves_the_machine(cli, web, write):
    assert cli("augment", write("q.txt", "Wich butteryfly did Napoleon see?\n"), "--output", "-").status == 0
    assert web.requests == []
