"""Running tree-shaped queries on a copy of the graph in SQLite.

A benchmark runs tens of thousands of a model's queries. SQLite plans these joins from statistics, which Oxigraph does
not, and can stop a query after a fixed amount of work, so that no score depends on the machine's load.
"""

import sqlite3
from collections import defaultdict
from itertools import combinations
from pathlib import Path

from pyoxigraph import Literal, NamedNode

from answertype.ontology.rdf import RDF, XSD
from answertype.ontology.rdf_files import read_triples
from benchmarks.query_trees import SCHEMA, Query

MAX_INSTRUCTIONS = 20_000_000


class Tables:
    """A table for each link, and for each link between things one more that follows it both ways."""

    def __init__(self, graph: Path) -> None:
        tables = defaultdict(set)
        for subject, predicate, value, _ in read_triples(graph):
            link = "a" if predicate.value == f"{RDF}type" else predicate.value.replace(SCHEMA, ":")
            tables[link].add((subject.value, _cell(value)))
            if isinstance(value, NamedNode) and link != "a":
                tables[f"{link}|^{link}"] |= {(subject.value, value.value), (value.value, subject.value)}
        self._names = {link: f"link{number}" for number, link in enumerate(tables)}
        self._database = sqlite3.connect(":memory:")
        for link, name in self._names.items():
            self._database.execute(f"CREATE TABLE {name} (s, o, PRIMARY KEY (s, o)) WITHOUT ROWID")
            self._database.executemany(f"INSERT INTO {name} VALUES (?, ?)", sorted(tables[link]))
            self._database.execute(f"CREATE INDEX {name}_backwards ON {name} (o)")
        self._database.execute("ANALYZE")

    def answers(self, query: Query) -> list[str]:
        """Give the sorted answers. A query that is malformed or too much work has none."""
        work = iter(range(MAX_INSTRUCTIONS // 100_000))
        self._database.set_progress_handler(lambda: next(work, None) is None, 100_000)
        try:
            rows = self._database.execute(*self._sql(query)).fetchall()
        except (KeyError, ValueError, sqlite3.OperationalError):
            return []
        return sorted(str(value).partition("\t")[0] for (value,) in rows if value is not None)

    def _sql(self, query: Query) -> tuple[str, list[str | int]]:
        columns, joins, values = dict[str, str](), [], []
        for number, (subject, link, value) in enumerate(sorted(query.triples, key=lambda triple: triple[1][0] == "?")):
            conditions = ["TRUE"]
            for term, column in ((subject, f"t{number}.s"), (value, f"t{number}.o")):
                if not term.startswith("?"):
                    conditions.append(f"{column} = ?")
                    values.append(_constant(term))
                elif columns.setdefault(term, column) != column:
                    conditions.append(f"{column} = {columns[term]}")
            table = self._names[link.removeprefix("?")]
            joins.append(f"{'LEFT ' * link.startswith('?')}JOIN {table} t{number} ON {' AND '.join(conditions)}")
        answer = columns[query.answer]
        different = combinations((columns[name] for name, mark in query.marks if mark == "!="), 2)
        rows = f"FROM (SELECT 1) {' '.join(joins)} WHERE {' AND '.join(['TRUE', *map(' != '.join, different)])}"
        if query.form == "COUNT":
            return f"SELECT COUNT(DISTINCT {answer}) {rows}", values
        if order := [f"{columns[name]} {mark}" for name, mark in query.marks if mark != "!="]:
            return f"SELECT {answer} {rows} ORDER BY {order[0]}, {answer} LIMIT 1", values
        return f"SELECT DISTINCT {answer} {rows}", values


def _cell(term: NamedNode | Literal) -> str | int:
    return _typed(term.value, term.datatype.value.removeprefix(XSD)) if isinstance(term, Literal) else term.value


def _constant(term: str) -> str | int:
    if not term.startswith('"'):
        return SCHEMA + term[1:]
    _, text, datatype = term.split('"')
    return _typed(text, datatype.removeprefix("^^xsd:") or "string")


def _typed(text: str, datatype: str) -> str | int:
    """Keep datatypes apart, and let integers sort as numbers."""
    return int(text) if datatype == "integer" else f"{text}\t{datatype}"
