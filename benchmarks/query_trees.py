"""A short notation for tree-shaped SPARQL, with no variable names and one order of patterns.

A query is written from its answer outwards. "How many phones do people named Ann have?" becomes

    COUNT a:Phone ^:HAS_PHONE a:Person :name=" Ann " ) )

It covers lists, counts and superlatives over the namespace of `pole`. Reading anything else raises `ValueError`.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, takewhile

from more_itertools import all_unique, flatten

SCHEMA, XSD = "http://example.org/pole/schema#", "http://www.w3.org/2001/XMLSchema#"

Triple = tuple[str, str, str]

_QUERY = re.compile(
    r"SELECT (?:DISTINCT (?P<listed>\?\w+)|\(COUNT\(DISTINCT (?P<counted>\?\w+)\) AS \?\w+\)) WHERE "
    r"(?:\{ \{ SELECT \?\w+ WHERE )?\{ (?P<body>.*?) ?\}"
    r"(?: ORDER BY (?P<direction>ASC|DESC)\((?:xsd:double\(|STR\()*(?P<sorted>\?\w+)\)+ LIMIT 1)?(?: \} \})?"
)
_TERM = r'\?\w+|<[^>]*>|:\w+|"[^"\\]*"(?:\^\^xsd:\w+)?'
_PATTERN = re.compile(
    rf"(?P<optional>OPTIONAL \{{ )?({_TERM}) (a|[:|^\w]+) ({_TERM}) \.(?(optional) \}})|FILTER\((\?\w+) != (\?\w+)\)"
)


def words(text: str) -> list[str]:
    """Split a question or a value. A phone number, a date or an e-mail address is one word."""
    return re.findall(r"['’]s\b|\w(?:(?!['’]s\b)[^\s,;])*(?<=\w)|[^\s\"]", text)


@dataclass(frozen=True)
class Query:
    """A list or a count of the variable `answer`.

    Attributes:
        triples: A link that starts with ? is optional.
        marks: A variable has ASC or DESC if it picks the top answer, and != if it differs from another so marked.
    """

    form: str
    answer: str
    triples: Sequence[Triple]
    marks: Sequence[tuple[str, str]]


def read_sparql(sparql: str) -> Query:
    text = re.sub(r"PREFIX \w*: <[^>]*> ", "", sparql)
    text = re.sub(rf"<{XSD}(\w+)>", r"xsd:\1", re.sub(rf"<{SCHEMA}(\w+)>", r":\1", text))
    if not (query := _QUERY.fullmatch(text)) or _PATTERN.sub("", query["body"]).strip(" ."):
        raise ValueError(f"the notation cannot express {sparql}")
    patterns = _PATTERN.findall(query["body"])
    triples = [(subject, "?" * bool(optional) + link, value) for optional, subject, link, value, *_ in patterns if link]
    marks = [(query["sorted"], query["direction"])] * bool(query["sorted"])
    marks += [(variable, "!=") for *_, left, right in patterns if left for variable in (left, right)]
    return Query("LIST" if query["listed"] else "COUNT", query["listed"] or query["counted"], triples, marks)


def to_tokens(query: Query) -> list[str]:
    unused, visited = set(query.triples), []

    def node(term: str) -> list[str]:
        visited.append(term)
        own = {triple for triple in unused if term in (triple[0], triple[2])}
        unused.difference_update(own)
        names, values, branches = [], [], []
        for subject, link, value in sorted(own):
            if link == "a":
                names.append(f"a{value}")
            elif value.startswith('"'):
                _, text, datatype = value.split('"')
                values.append([f'{link}="', *words(text), f'"{datatype}'])
            elif subject == term:
                branches.append([link, *node(value)])
            else:
                branches.append([link if "|" in link else f"^{link}", *node(subject)])
        marks = sorted({mark for variable, mark in query.marks if variable == term})
        return [*names, *marks, *flatten(sorted(values)), *flatten(sorted(branches)), ")"]

    tokens = [query.form, *node(query.answer)]
    if unused or not all_unique(visited) or not all(term.startswith("?") for term in visited):
        raise ValueError(f"the patterns are not one tree of variables: {query.triples}")
    return tokens


def from_tokens(tokens: Sequence[str]) -> Query:
    """Read the notation. A model's tokens may give links that the graph lacks."""
    form, *pieces = re.findall(r'\S+=" [^"]* "\S*|\S+', " ".join(tokens)) or [""]
    path, numbers, triples, marks = ["?x0"], count(1), list[Triple](), list[tuple[str, str]]()
    for piece in takewhile(lambda _: path, pieces):
        here = path[-1]
        if piece == ")":
            path.pop()
        elif piece in ("ASC", "DESC", "!="):
            marks.append((here, piece))
        elif piece.startswith("a:"):
            triples.append((here, "a", piece[1:]))
        elif value := re.fullmatch(r'(\S+)=" (.*) "(\S*)', piece):
            triples.append((here, value[1], f'"{value[2].replace(" ;", ";")}"{value[3]}'))
        else:
            path.append(f"?x{next(numbers)}")
            triples.append((path[-1], piece[1:], here) if piece.startswith("^") else (here, piece, path[-1]))
    return Query(form, "?x0", triples, marks)
