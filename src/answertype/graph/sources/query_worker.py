"""The child process that answers queries over a store on disk.

Oxigraph cannot interrupt a query, so the process ends itself when one exceeds the time or memory limit.
"""

import faulthandler
import pickle
import sys
from functools import cache
from typing import Any

from pyoxigraph import BlankNode, DefaultGraph, Literal, NamedNode, QueryBoolean, Store

from answertype.errors import first_line
from answertype.graph.terms import QueryError, Result, Term, literal_term


def serve(folder: str, timeout: float, memory_bytes: int) -> None:
    """Answer each pickled query on standard input with a pickled `Result` or `QueryError`, until the input ends."""
    store = Store.read_only(folder)
    if sys.platform == "linux":  # Other systems lack this limit or do not enforce it.
        import resource

        inherited, _ = resource.getrlimit(resource.RLIMIT_DATA)
        limit = memory_bytes if inherited == resource.RLIM_INFINITY else min(inherited, memory_bytes)
        resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    _send(None)
    while True:
        query = pickle.load(sys.stdin.buffer)
        faulthandler.dump_traceback_later(timeout, exit=True)  # This watchdog needs neither the GIL nor the parent.
        answer = _answer(store, query)
        faulthandler.cancel_dump_traceback_later()
        _send(answer)
        del answer


def _send(answer: Result | QueryError | None) -> None:
    pickle.dump(answer, sys.stdout.buffer)
    sys.stdout.buffer.flush()


def _answer(store: Store, query: str) -> Result | QueryError:
    try:
        # All triples are in the default graph, and naming it overrides FROM.
        solutions: Any = store.query(query, base_iri="file:///", default_graph=DefaultGraph())
        if isinstance(solutions, QueryBoolean):
            return Result([], [], bool(solutions))
        names, term = [variable.value for variable in solutions.variables], cache(_term)
        rows = [
            {name: term(node) for name, node in zip(names, solution, strict=True) if node is not None}
            for solution in solutions
        ]
        return Result(names, rows)
    except SyntaxError as error:
        return QueryError(f"the query is not valid SPARQL: {first_line(error)[:200]}")
    except (OSError, RuntimeError, ValueError) as error:
        return QueryError(f"the query failed: {first_line(error)[:200]}")


def _term(node: Any) -> Term:
    if isinstance(node, NamedNode):
        return Term("iri", node.value)
    if isinstance(node, Literal):
        return literal_term(node.value, node.datatype.value, node.language)
    return Term("blank", node.value if isinstance(node, BlankNode) else str(node))  # Or an RDF 1.2 triple term.


if __name__ == "__main__":
    serve(sys.argv[1], float(sys.argv[2]), int(sys.argv[3]))
