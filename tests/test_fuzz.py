from contextlib import closing
from http.client import HTTPConnection

from benchmarks.fuzz import Target, file_targets, fuzz, service_targets
from benchmarks.harness import serving


def test_a_mutated_file_gives_a_result_or_a_clear_error(tmp_path):
    assert [fault for target in file_targets(tmp_path) for fault in fuzz(target, 100)[1]] == []


def test_a_mutated_request_gives_a_result_or_a_clear_error(exported):
    with serving(exported) as (_, port), closing(HTTPConnection("127.0.0.1", port)) as connection:
        assert [fault for target in service_targets(connection) for fault in fuzz(target, 200)[1]] == []


def test_the_fuzzer_notices_a_reader_that_crashes():
    assert "ValueError" in fuzz(Target("number", b"12", int), 20)[1][0]
