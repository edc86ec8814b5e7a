"""RDF files as a graph: indexed once into the cache, and queried in a child process that can be stopped."""

import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import pyoxigraph
from filelock import FileLock
from more_itertools import ichunked
from pyoxigraph import DefaultGraph, Quad, Store

from answertype.errors import InputError
from answertype.graph.sources.query_guard import prepare_query
from answertype.graph.terms import QueryError, Result
from answertype.ontology import rdf_files
from answertype.storage.digests import digest, file_digest
from answertype.storage.files import cache_file, read_json, staged, write_json

logger = logging.getLogger(__name__)

QUERY_MEMORY_BYTES = 2 * 10**9
_BATCH_TRIPLES = 200_000  # Oxigraph's own batches of a million take over a gigabyte, and longer for each triple.


class FileGraph:
    """The union of some RDF files. Threads may share it, and take turns."""

    def __init__(self, paths: Sequence[Path], timeout: float) -> None:
        files = {_content_digest(path): path for path in paths}
        self.name = ", ".join(path.name for path in files.values())
        self.fingerprint: str | None = digest(sorted(files))
        self._folder = _cached_store(files)
        self.prefixes: Mapping[str, str] = read_json(self._folder / "prefixes.json")
        self._timeout, self._lock = timeout, threading.Lock()
        self._worker: Any = None

    def query(self, sparql: str, *, partial: bool = False) -> Result:
        """Run a SELECT or ASK query. Results from files are never cut off, so `partial` changes nothing."""
        query = prepare_query(sparql, self.prefixes)
        with self._lock:
            try:
                answer = self._ask_worker(query)
            except BaseException:  # Also Ctrl-C, after which the next query must not read this one's answer.
                self.close()
                raise
        if isinstance(answer, QueryError):
            raise answer
        return answer

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            with suppress(BrokenPipeError), worker:
                worker.kill()

    def _ask_worker(self, query: str) -> Result | QueryError:
        if self._worker is None or self._worker.poll() is not None:
            self._start_worker()
        started = time.monotonic()
        try:
            pickle.dump(query, self._worker.stdin)
            self._worker.stdin.flush()
            return pickle.load(self._worker.stdout)
        except (EOFError, pickle.UnpicklingError, BrokenPipeError):
            if time.monotonic() - started >= self._timeout:
                raise QueryError(f"the query was stopped at the time limit of {self._timeout:g} s") from None
            raise QueryError(f"the query ran out of memory (the limit is {QUERY_MEMORY_BYTES / 1e9:g} GB)") from None

    def _start_worker(self) -> None:
        """Start a new interpreter: multiprocessing would rerun the user's script, or fork torch's threads."""
        self.close()
        arguments = map(str, (self._folder / "store", self._timeout, QUERY_MEMORY_BYTES))
        self._worker = subprocess.Popen(
            [sys.executable, "-P", "-m", "answertype.graph.sources.query_worker", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        )
        try:
            pickle.load(self._worker.stdout)
        except EOFError:
            raise OSError(f"{self._folder}: cannot open the graph's index; delete this folder to rebuild it") from None


def _content_digest(path: Path) -> str:
    if not path.is_file():
        cause = "this is a folder" if path.is_dir() else "there is no such file"
        raise InputError(f"{path}: {cause}; a graph is RDF files or an endpoint's http(s) URL")
    return file_digest(path)


def _cached_store(files: Mapping[str, Path]) -> Path:
    """Give the folder with the files' index and prefixes, and build it if these contents are new."""
    code = [file_digest(module) for module in (__file__, rdf_files.__file__)]
    key = digest([(content, path.suffixes) for content, path in files.items()], code, pyoxigraph.__version__)
    folder = cache_file("graphs", key)
    if not folder.exists():
        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                with staged(folder) as draft:
                    draft.mkdir()
                    write_json(draft / "prefixes.json", _load(files, draft / "store"))
    return folder


def _load(files: Mapping[str, Path], folder: Path) -> dict[str, str]:
    """Index the files, and give their prefixes. The first file to declare a prefix decides its meaning."""
    store = Store(folder)
    prefixes: dict[str, str] = {}
    for content, path in files.items():
        logger.info("Indexing %s", path.name)
        triples = rdf_files.read_triples(path)
        for batch in ichunked(_in_default_graph(triples), _BATCH_TRIPLES):
            store.bulk_extend(batch)
        prefixes = {**triples.prefixes, **prefixes}
        if file_digest(path) != content:
            raise InputError(f"{path}: the file changed while it was being read; run the command again")
    store.flush()
    return prefixes


def _in_default_graph(quads: Iterable[Quad]) -> Iterator[Quad]:
    for quad in quads:
        yield quad if isinstance(quad.graph_name, DefaultGraph) else Quad(quad.subject, quad.predicate, quad.object)
