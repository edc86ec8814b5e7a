import gzip
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pyoxigraph import RdfFormat, parse, serialize

from answertype.errors import InputError
from answertype.graph.access import QueryError, Term, iri, literal, open_graph
from answertype.graph.sources import file_graph

EX = "urn:plant:"
PLANT = f"""@prefix ex: <{EX}> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
ex:p1 a ex:Pump ; rdfs:label "Pumpe"@de ; ex:flow 12 ; ex:note "new" ; ex:part [ a ex:Seal ] .
"""
COUNT = "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }"
HUGE_JOIN = " ".join(f"?s{n} ?p{n} ?o{n} ." for n in range(14))


def count(graph, query=COUNT):
    return int(graph.query(query).rows[0]["n"].value)


@pytest.fixture(scope="module")
def plant(tmp_path_factory):
    path = tmp_path_factory.mktemp("plant") / "plant.ttl"
    path.write_text(PLANT)
    return path


@pytest.fixture(scope="module", params=["files", "endpoint"])
def graph(request, plant, endpoint):
    with open_graph([plant if request.param == "files" else endpoint([plant])]) as graph:
        yield graph


def test_select_gives_terms_and_omits_unbound_variables(graph):
    result = graph.query(
        f"PREFIX ex: <{EX}> SELECT ?s ?label ?flow ?note ?none"
        " { ?s rdfs:label ?label ; ex:flow ?flow ; ex:note ?note }"
    )
    assert result.variables == ["s", "label", "flow", "note", "none"]
    assert result.rows == [
        {
            "s": Term("iri", f"{EX}p1"),
            "label": Term("literal", "Pumpe", language="de"),
            "flow": Term("literal", "12", "http://www.w3.org/2001/XMLSchema#integer"),
            "note": Term("literal", "new"),
        }
    ]
    for term in result.rows[0].values():
        assert graph.query(f"SELECT ?x {{ BIND({term.sparql()} AS ?x) }}").rows == [{"x": term}]


def test_ask_gives_a_boolean(graph):
    assert graph.query(f"ASK {{ ?s <{EX}part> ?o FILTER isBlank(?o) }}").boolean is True
    assert graph.query(f"ASK {{ ?s a <{EX}Valve> }}").boolean is False


def test_invalid_query_leaves_the_graph_usable(graph):
    with pytest.raises(QueryError, match="error at 2:"):
        graph.query("SELECT ?s {\n ?s rdfs:label }")
    assert count(graph) == 6


def test_updates_and_service_are_refused_before_they_run(graph, serve):
    other = serve(BaseHTTPRequestHandler)
    with pytest.raises(QueryError, match="only SELECT and ASK"):
        graph.query("DELETE WHERE { ?s ?p ?o }")
    with pytest.raises(QueryError, match="a query with SERVICE is not run"):
        graph.query(f"SELECT * {{ SERVICE SILENT <{other}> {{ ?s ?p ?o }} }}")


def test_own_prefix_wins_over_a_predeclared_one(graph):
    assert graph.query(f"PREFIX dbo: <{EX}> ASK {{ ?s a dbo:Pump }}").boolean


@given(text=st.text(st.characters(codec="utf-8") | st.sampled_from("\\u\"'#>\n")))
@example(text='\\u0022 } DROP ALL # \x00 \\U00000022"')
def test_any_name_stays_text_in_a_query(graph, text):
    assert graph.query(f"SELECT ?x {{ BIND({literal(text)} AS ?x) }}").rows == [{"x": Term("literal", text)}]


def test_iri_cannot_close_its_brackets():
    assert iri("urn:a> . <b") == "<urn:a%3E%20.%20%3Cb>"


def test_threads_get_their_own_answers(graph):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda n: count(graph, f"SELECT ({n} AS ?n) {{}}"), range(40))) == list(range(40))


@pytest.mark.parametrize("suffix", ["ttl", "nt", "rdf", "jsonld"])
@pytest.mark.parametrize("zipped", [False, True])
def test_every_syntax_loads(tmp_path, suffix, zipped):
    content = serialize(parse(PLANT, RdfFormat.TURTLE), format=RdfFormat.from_extension(suffix))
    path = tmp_path / f"plant.{suffix}{'.gz' if zipped else ''}"
    path.write_bytes(gzip.compress(content) if zipped else content)
    with open_graph([path]) as graph:
        assert (graph.name, count(graph)) == (path.name, 6)


def test_files_merge_with_their_prefixes_and_separate_blank_nodes(write):
    files = [write(f"{name}.ttl", f"@prefix {name}: <urn:{name}:> . _:x a {name}:C .") for name in "ab"]
    files.append(write("c.jsonld", {"@id": "urn:g", "@graph": [{"@id": "urn:s", "@type": "urn:a:C"}]}))
    with open_graph(files) as graph:
        assert graph.prefixes == {"a": "urn:a:", "b": "urn:b:"}
        assert count(graph, "SELECT (COUNT(*) AS ?n) FROM <urn:other> { ?s a a:C }") == 2
        assert graph.query("ASK { ?s a a:C, b:C }").boolean is False


def test_index_is_reused_until_the_content_changes(write, empty_cache, caplog):
    caplog.set_level("INFO", "answertype")
    seen = []
    for name, value in [("a", 1), ("moved", 1), ("a", 2)]:
        with open_graph([write(f"{name}.ttl", f"<urn:s> <urn:p> {value} .")]) as graph:
            assert count(graph, "SELECT ?n { ?s ?p ?n }") == value
            seen.append(graph.fingerprint)
    assert seen[0] == seen[1] != seen[2]
    assert caplog.messages == ["Indexing a.ttl"] * 2


def test_broken_file_gets_its_line_and_leaves_no_index(write, empty_cache):
    with pytest.raises(InputError, match=r"broken\.ttl, line 3"):
        open_graph([write("broken.ttl", PLANT + "ex:a ex:b .")])
    assert not [path for path in (empty_cache / "graphs").iterdir() if path.is_dir()]


@pytest.mark.parametrize(
    ("sources", "message"),
    [([], "either"), (["a.ttl", "http://127.0.0.1/q"], "either"), (["missing.ttl"], "no such file")],
)
def test_unusable_sources_are_explained(sources, message):
    with pytest.raises(InputError, match=message):
        open_graph(sources)


def test_runaway_join_stops_at_the_time_limit(plant):
    with open_graph([plant], timeout=1) as graph:
        with pytest.raises(QueryError, match="time limit of 1 s"):
            graph.query(f"SELECT (COUNT(*) AS ?n) {{ {HUGE_JOIN} }}")
        assert count(graph) == 6


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
@pytest.mark.parametrize("order", ["", "ORDER BY ?s0"])
def test_runaway_join_stops_at_the_memory_limit(plant, monkeypatch, order):
    monkeypatch.setattr(file_graph, "QUERY_MEMORY_BYTES", 10**8)
    with open_graph([plant]) as graph:
        assert count(graph) == 6
        with pytest.raises(QueryError, match="out of memory"):
            graph.query(f"SELECT * {{ {HUGE_JOIN} }} {order}")
        assert count(graph) == 6


def test_script_needs_no_main_guard(plant, write):
    script = f"""from answertype.graph.access import open_graph
print("start")
with open_graph([{str(plant)!r}]) as graph:
    print(graph.query("ASK {{ ?s a ex:Pump }}").boolean)"""
    assert subprocess.check_output([sys.executable, write("script.py", script)], text=True) == "start\nTrue\n"
