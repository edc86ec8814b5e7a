from http.server import BaseHTTPRequestHandler
from types import SimpleNamespace

import pytest

from answertype import InputError
from answertype.questions.location import locate
from answertype.questions.named import MIRROR_VARIABLE, NAMED_DATASETS


@pytest.fixture
def github(serve, monkeypatch, empty_cache):
    """Answers each path with the path itself, or with less than it promised."""
    state = SimpleNamespace(requests=[], cut_off=False)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.requests.append(self.path)
            self.send_response(200)
            self.send_header("Content-Length", str(len(self.path) + state.cut_off))
            self.end_headers()
            self.wfile.write(self.path.encode())

    monkeypatch.setenv(MIRROR_VARIABLE, serve(Handler))
    return state


@pytest.mark.parametrize("name", NAMED_DATASETS)
def test_a_named_dataset_is_downloaded_once_from_its_pinned_commit(github, name):
    files = locate(name)
    commit = (
        "5274f25bd8dc340d52d7546f00b5dd7a2373f9e0" if "2020" in name else "683d737e0366e9f1312e152eef5aba1e9fec0a92"
    )
    assert files.train[0].read_text().split("/")[3] == commit
    assert files.train[0].read_text().endswith(f"{name.partition('-')[2]}_train.json")
    assert (files.hierarchy is not None) == name.endswith("dbpedia")
    assert [path.name for path in files.type_tables] == ["qid_label.csv"] * name.endswith("wikidata")
    github.requests.clear()
    assert locate(name) == files
    assert github.requests == []


def test_a_cache_without_the_type_table_gains_only_that_file(github, write):
    train, _ = (write(f"cache/downloads/smart2021-wikidata/{split}.json", "[]") for split in ("train", "test"))
    (table,) = locate("smart2021-wikidata").type_tables
    assert github.requests == [table.read_text()]
    assert table.read_text().endswith("/datasets/Wikidata/wikidata__qid_label.csv")
    assert train.read_text() == "[]"


def test_a_broken_download_is_an_error_and_is_not_cached(github):
    github.cut_off = True
    with pytest.raises(InputError, match="cannot download"):
        locate("smart2020-dbpedia")
    github.cut_off = False
    locate("smart2020-dbpedia")
    assert github.requests[0] == github.requests[1]
