"""Failures that a healthy server does not produce, from a scripted one."""

import json
import socket
import threading
from http.server import BaseHTTPRequestHandler
from types import SimpleNamespace
from urllib.parse import parse_qs

import pytest

from answertype.errors import InputError, ServiceError
from answertype.graph.access import QueryError, open_graph
from answertype.graph.sources import endpoint_graph
from answertype.graph.sources.endpoint_address import TOKEN_VARIABLE, read_address

QUERY = "SELECT ?s { ?s ?p ?o }"
ROWS = json.dumps({"head": {"vars": ["s"]}, "results": {"bindings": [{"s": {"type": "uri", "value": "urn:a"}}] * 2}})
GOOD = (200, {}, ROWS)


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    pauses = []
    monkeypatch.setattr(
        endpoint_graph, "time", SimpleNamespace(sleep=pauses.append, monotonic=endpoint_graph.time.monotonic)
    )
    return pauses


@pytest.fixture
def scripted(serve):
    """Give the replies in turn, and repeat the last. While `healthy`, the opening ASK is answered normally."""

    def start(*replies, healthy=True, delay=0):
        calls = []

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                (query,) = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())["query"]
                status, headers, body = 200, {}, '{"boolean": true}'
                if not (healthy and query.startswith("ASK")):
                    status, headers, body = replies[min(len(calls), len(replies) - 1)]
                    calls.append(self)
                    threading.Event().wait(delay)
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body.encode())

            def log_message(self, *_):
                pass

        return f"{serve(Handler)}/sparql", calls

    return start


@pytest.mark.parametrize(
    ("status", "headers"), [(200, {"X-SPARQL-MaxRows": "2"}), (200, {"X-SQL-State": "S1TAT"}), (206, {})]
)
def test_cut_off_result_is_given_only_on_request(scripted, status, headers):
    url, _ = scripted((status, headers, ROWS))
    with open_graph([url]) as graph:
        result = graph.query(QUERY, partial=True)
        assert (len(result.rows), result.complete) == (2, False)
        with pytest.raises(QueryError, match="cut the result off"):
            graph.query(QUERY)


@pytest.mark.parametrize(("ending", "complete"), [("LIMIT 2", True), ("LIMIT 3", False), ("# } LIMIT 2", False)])
def test_page_as_long_as_the_row_limit_is_whole(scripted, ending, complete):
    url, _ = scripted((200, {"X-SPARQL-MaxRows": "2"}, ROWS))
    with open_graph([url]) as graph:
        assert graph.query(f"{QUERY} {ending}", partial=True).complete is complete


@pytest.mark.parametrize(
    ("reply", "message", "attempts"),
    [
        ((200, {}, ROWS[:-3]), "cut off", 3),
        ((200, {"Content-Length": "999"}, ROWS), "cut off", 3),
        ((200, {}, ROWS[:-3] + "java.util.concurrent.TimeoutException"), "time limit", 1),
        ((500, {}, "no plan"), "status 500: no plan", 3),
        ((400, {}, "bad syntax\nmore"), "status 400: bad syntax$", 1),
    ],
)
def test_failing_query_on_a_healthy_endpoint_is_a_query_error(scripted, reply, message, attempts):
    url, calls = scripted(reply)
    with open_graph([url]) as graph, pytest.raises(QueryError, match=message):
        graph.query(QUERY)
    assert len(calls) == attempts


def test_slow_query_is_stopped_and_not_repeated(scripted):
    url, calls = scripted(GOOD, delay=5)
    with open_graph([url], timeout=1) as graph, pytest.raises(QueryError, match="time limit of 1 s"):
        graph.query(QUERY)
    assert len(calls) == 1


def test_retries_respect_retry_after(scripted, pauses):
    url, _ = scripted((429, {"Retry-After": "17"}, ""), (503, {}, ""), GOOD)
    with open_graph([url]) as graph:
        assert len(graph.query(QUERY).rows) == 2
    assert pauses == [17, 2]


def test_answers_are_cached_only_while_the_graph_is_open(scripted):
    url, calls = scripted(GOOD)
    for expected in (1, 2):
        with open_graph([url]) as graph:
            graph.query(QUERY).rows.clear()
            assert len(graph.query(QUERY).rows) == 2
        assert len(calls) == expected


def test_update_is_never_sent(scripted):
    url, calls = scripted(GOOD)
    with open_graph([url]) as graph, pytest.raises(QueryError):
        graph.query("DROP ALL")
    assert not calls


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ((401, {}, ""), f"wants a login .*{TOKEN_VARIABLE}"),
        ((404, {}, ""), "does not answer as a SPARQL endpoint"),
        ((200, {}, "<html>"), "does not answer as a SPARQL endpoint"),
        ((503, {}, ""), "is not available"),
        ((302, {"Location": "/sparql"}, ""), "redirects endlessly"),
    ],
)
def test_unusable_endpoint_fails_when_opened(scripted, reply, message):
    url, _ = scripted(reply, healthy=False)
    with pytest.raises(ServiceError, match=message):
        open_graph([url])


def test_endpoint_that_is_down_fails_when_opened():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(ServiceError, match=r"^127\.0\.0\.1:\d+/sparql is not available"):
            open_graph([f"http://127.0.0.1:{unused.getsockname()[1]}/sparql"])


def test_redirects_stay_on_the_named_server(scripted):
    elsewhere, calls_elsewhere = scripted(GOOD, healthy=False)
    url, calls = scripted((301, {"Location": "/moved"}, ""), (307, {"Location": elsewhere}, ""))
    with open_graph([f"{url}?key=abcd"]) as graph, pytest.raises(ServiceError, match="redirects to"):
        graph.query(QUERY)
    assert [call.path for call in calls] == ["/sparql?key=abcd", "/moved?key=abcd"]
    assert not calls_elsewhere


@pytest.mark.parametrize(
    ("user", "header"), [("ada:s3cret%2F@", "Basic YWRhOnMzY3JldC8="), ("", "Bearer s3cret-token")]
)
def test_credentials_reach_only_the_endpoint(scripted, caplog, monkeypatch, user, header):
    monkeypatch.setenv(TOKEN_VARIABLE, "s3cret-token")
    caplog.set_level("DEBUG")
    url, calls = scripted((302, {"Location": "/b?key=s3cret-key"}, ""), (400, {}, f"s3cret-key and {header} are bad"))
    with open_graph([url.replace("//", f"//{user}") + "?key=s3cret-key"]) as graph, pytest.raises(QueryError) as error:
        graph.query(QUERY)
    assert (calls[0].headers["Authorization"], calls[0].path) == (header, "/sparql?key=s3cret-key")
    assert graph.name == url.removeprefix("http://")
    assert str(error.value).endswith(f"... and {header.split()[0]} ... are bad")
    assert "s3cret" not in caplog.text


@pytest.mark.parametrize(
    "url",
    ["http://ada:s3cret/x@127.0.0.1/q", "ftp://ada:s3cret@127.0.0.1", "ada:s3cret@127.0.0.1/q", "host/q?k=s3cret"],
)
def test_malformed_url_is_not_echoed(url):
    with pytest.raises(InputError, match="must look like") as error:
        open_graph([url])
    assert "s3cret" not in str(error.value)


def test_only_wikimedia_gets_the_operators_contact(monkeypatch):
    monkeypatch.setenv("ANSWERTYPE_CONTACT", "ada@example.org")
    assert read_address("https://query.wikidata.org/sparql").headers("a/1") == {"User-Agent": "a/1 (ada@example.org)"}
    assert "ada" not in read_address("https://notwikidata.org/sparql").headers("a/1")["User-Agent"]
