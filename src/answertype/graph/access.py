"""One read-only query interface over RDF files and SPARQL endpoints."""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, closing
from pathlib import Path
from typing import Protocol

from answertype.errors import InputError
from answertype.graph.sources.endpoint_graph import EndpointGraph
from answertype.graph.sources.file_graph import FileGraph
from answertype.graph.terms import QueryError, Result, Term, iri, literal

__all__ = ["Graph", "QueryError", "Result", "Term", "iri", "is_endpoint", "literal", "open_graph"]

# Also a URL that has lost its scheme but not its password or key, which an error about a missing file would show.
_URL = re.compile(r"\s*(https?:/|[a-z][a-z0-9+.-]+://|[^/\\]+:[^/\\]+@)|.*\?.*=", re.IGNORECASE)

STARTER_GRAPH = Path(__file__).with_name("starter.ttl")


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


def is_endpoint(source: str | Path) -> bool:
    """Tell a URL, which may hold credentials and must not be shown or saved, from a file's path."""
    return bool(_URL.match(str(source)))


def open_graph(sources: Sequence[str | Path], *, timeout: float = 60) -> AbstractContextManager[Graph]:
    """Open RDF files, or one endpoint's URL, for use in a `with` block. `timeout` is in seconds, for each query."""
    sources = [sources] if isinstance(sources, str | Path) else sources
    if not 0 < timeout < math.inf:
        raise InputError(f"the time limit is {timeout}, and must be a number of seconds above 0")
    if sources and not any(map(is_endpoint, sources)):
        paths = [Path(source).expanduser() for source in sources]
        return closing(FileGraph([STARTER_GRAPH] if paths == [Path("starter")] else paths, timeout))
    if len(sources) != 1:
        raise InputError("a graph is either one or more RDF files, or one endpoint's URL")
    return closing(EndpointGraph(str(sources[0]).strip(), timeout))
