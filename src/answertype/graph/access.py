"""One read-only query interface over RDF files and SPARQL endpoints."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, closing
from pathlib import Path
from typing import Protocol

from answertype.errors import InputError
from answertype.graph.file_graph import FileGraph
from answertype.graph.terms import QueryError, Result, Term, iri, literal

__all__ = ["Graph", "QueryError", "Result", "Term", "iri", "literal", "open_graph"]


class Graph(Protocol):
    """A graph that answers SPARQL queries.

    Attributes:
        name: Short and safe to publish: it holds no credentials and no local path.
        prefixes: The prefixes that the files declare.
        fingerprint: A digest of the files' content. None for an endpoint, whose content may change.
    """

    name: str
    prefixes: Mapping[str, str]
    fingerprint: str | None

    def query(self, sparql: str, *, partial: bool = False) -> Result:
        """Run a SELECT or ASK query. A cut-off result raises `QueryError`, or with `partial` is marked incomplete."""


def open_graph(sources: Sequence[str | Path], *, timeout: float = 60) -> AbstractContextManager[Graph]:
    """Open RDF files, or one endpoint's URL, for use in a `with` block. `timeout` is in seconds, for each query."""
    return closing(FileGraph([Path(source) for source in sources], timeout))
