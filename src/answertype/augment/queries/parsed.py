"""A parsed query that remembers its text, so that an edit keeps the user's prefixes and layout."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, Self

from more_itertools import first

from answertype.analysis.edits import Edit, Span, apply_edits
from answertype.graph.evidence.syntax import TYPE_LINKS, Constraint, Pattern, Written, read_contents
from answertype.graph.sources.query_guard import tokens_after_prologue
from answertype.graph.terms import QueryError, Term, literal

_FORMS = {
    "list": re.compile(r"SELECT (?:DISTINCT )?[?$](\w+)", re.IGNORECASE),
    "count": re.compile(r"SELECT (?:DISTINCT )?\( COUNT \( (?:DISTINCT )?[?$](\w+) \) AS \S+ \)", re.IGNORECASE),
}
_LOCAL_NAME = re.compile(r"\w+(-\w+)*")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_COMPOUND = frozenset({"UNION", "MINUS", "EXISTS", "GROUP", "HAVING", "SELECT", "GRAPH"})

CANDIDATES = 300  # The most rows that a query for new values reads.


class Clause(NamedTuple):
    """Where a triple pattern's property and object stand, and the text to delete in order to drop the pattern."""

    property: Span
    object: Span
    whole: Span
    has_subject: bool


@dataclass(frozen=True)
class ParsedQuery:
    """A SELECT or ASK query.

    Attributes:
        namespaces: The prefixes that the query declares or uses.
        head: Where SELECT with its projection, or ASK, stands.
        patterns_end: Where the last token before the closing brace, or before the final filters, ends.
        body_end: Where the graph pattern ends, and solution modifiers such as ORDER BY may follow.
        form: `list` or `count` if the query selects or counts one variable, which is `answer`.
        variables: Each use of a variable, by name.
    """

    text: str
    patterns: list[Pattern]
    constraints: list[Constraint]
    written: list[Written]
    tokens: list[re.Match[str]]
    variables: list[tuple[str, Span]]
    namespaces: Mapping[str, str]
    head: Span
    patterns_end: int
    body_end: int
    has_modifiers: bool
    form: str | None
    answer: str | None

    @classmethod
    def from_text(cls, text: str, prefixes: Mapping[str, str]) -> Self:
        """Parse a query, or raise `QueryError`."""
        patterns, constraints, written, namespaces = read_contents(text, prefixes)
        tokens = tokens_after_prologue(text)
        words = [token[0].upper() for token in tokens]
        if words[0] not in ("SELECT", "ASK"):
            raise QueryError("only SELECT and ASK queries are edited")
        depths = list(accumulate((word in ("(", "{")) - (word in (")", "}")) for word in words))
        body = next(at for at in range(1, len(words)) if words[at] in ("FROM", "WHERE", "{") and not depths[at - 1])
        last = next(at for at in range(body, len(words)) if words[at] == "}" and not depths[at])
        final_dot = max((at for at in range(body, last) if words[at] == "." and depths[at] == 1), default=last - 1)
        head = " ".join(token[0] for token in tokens[:body])
        forms = ((name, match[1]) for name, form in _FORMS.items() if (match := form.fullmatch(head)))
        return cls(
            text,
            patterns,
            constraints,
            written,
            tokens,
            [(token[0][1:], Span(*token.span())) for token in tokens if token["variable"]],
            {
                prefix: space
                for prefix, space in namespaces.items()
                if re.search(rf"(?<![\w-]){re.escape(prefix)}:", text)
            },
            Span(tokens[0].start(), tokens[body - 1].end()),
            tokens[final_dot if words[final_dot + 1] == "FILTER" else last - 1].end(),
            tokens[last].end(),
            last + 1 < len(tokens),
            *next(forms, (None, None)),
        )

    @property
    def is_ask(self) -> bool:
        return self.tokens[0][0].upper() == "ASK"

    @property
    def is_conjunctive(self) -> bool:
        """Whether one more pattern only narrows the matches: there is no union, negation, grouping or subquery."""
        return not any(map(self.keyword, _COMPOUND))

    def keyword(self, word: str) -> re.Match[str] | None:
        """Find the first use of a keyword after the opening SELECT or ASK."""
        return first((token for token in self.tokens[1:] if token[0].upper() == word), None)

    def stated_classes(self, variable: Term | str | None) -> list[str]:
        typing = (each for each in self.patterns if each.subject == variable and each.property in TYPE_LINKS)
        return [each.object.value for each in typing if isinstance(each.object, Term)]

    def clause(self, pattern: Pattern) -> Clause | None:
        """Locate a pattern that is written once, before any OPTIONAL, with one property and one object."""
        target, optional = pattern.object, self.keyword("OPTIONAL")
        objects = self.uses(target) if isinstance(target, str) else [Span(*each[1:]) for each in self.places(target)]
        found = [
            (Span(link.start, link.end), span)
            for link in self.places(Term("iri", pattern.property or ""))
            for span in objects
            if self.text[link.end : span.start].isspace()
        ]
        if len(found) != 1 or (optional and optional.start() < found[0][0].start):
            return None
        link, value = found[0]
        *_, earlier, before = (token for token in self.tokens if token.end() <= link.start)
        after, *later = (token for token in self.tokens if token.start() >= value.end)
        if after[0].upper() not in (".", ";", "}", "FILTER") or not (before[0] == ";" or before["variable"]):
            return None
        if before[0] == ";":
            return Clause(link, value, Span(earlier.end(), value.end), has_subject=False)
        end = later[0].start() if after[0] in ".;" else after.start()
        has_subject = after[0] != ";"
        return Clause(link, value, Span(before.start() if has_subject else link.start, end), has_subject)

    def places(self, term: Term) -> list[Written]:
        return [each for each in self.written if each.term == term]

    def uses(self, variable: str) -> list[Span]:
        return [span for name, span in self.variables if name == variable]

    def unused_variable(self, name: str) -> str:
        return self.unused_variable(f"{name}_") if self.uses(name) else name

    def edited(self, *edits: Edit) -> str:
        return apply_edits(self.text, edits)

    def heading(self, head: str) -> Edit:
        """Replace SELECT and its projection, in the letter case of the query's own keyword."""
        if self.text[self.head.start].islower():
            head = re.sub(r"(?<![?\w])[A-Z]+", lambda keyword: keyword[0].lower(), head)
        return Edit(*self.head, head + " " * self.text[self.head.end].isalpha())

    def in_form(self, form: str) -> str:
        heads = {
            "list": f"SELECT DISTINCT ?{self.answer}",
            "count": f"SELECT (COUNT(DISTINCT ?{self.answer}) AS ?{self.unused_variable('count')})",
            "yes_no": "ASK",
        }
        return self.edited(self.heading(heads[form]))

    def appending(self, pattern: str) -> Edit:
        """Add a pattern after the last one."""
        closed = self.text[self.patterns_end - 1] == "."
        return Edit(self.patterns_end, self.patterns_end, f" {pattern} ." if closed else f" . {pattern}")

    def requiring(self, pattern: str) -> Edit:
        """Add a condition where the query has its other conditions on literals, or else after the last pattern."""
        on_literals = (each for each in self.patterns if isinstance(each.object, Term) and each.object.kind != "iri")
        starts = [clause.whole.start for clause in map(self.clause, on_literals) if clause and clause.has_subject]
        return Edit(starts[0], starts[0], f"{pattern} . ") if starts else self.appending(pattern)

    def renaming(self, variable: str, name: str) -> list[Edit]:
        name = self.unused_variable(re.sub(r"\W", "_", name))
        return [Edit(start + 1, end, name) for start, end in self.uses(variable)]

    def replacing(self, old: Term, new: Term) -> list[Edit]:
        return [Edit(start, end, self.write(new, like=self.text[start:end])) for _, start, end in self.places(old)]

    def sampling(self, variables: Iterable[str], *edits: Edit) -> str:
        """Build a query for some values that these variables take in the edited graph pattern."""
        head = self.heading("SELECT DISTINCT " + " ".join(f"?{name}" for name in variables))
        return self.edited(head, *edits, Edit(self.body_end, len(self.text), f" LIMIT {CANDIDATES}"))

    def write(self, term: Term, *, like: str = "") -> str:
        """Write a term with the prefixes that the query uses, and with the brackets or quotes of the text `like`."""
        if term.kind == "iri":
            return term.sparql() if like.startswith("<") else next(self._prefixed_names(term), term.sparql())
        if like[:1].isdigit() and _NUMBER.fullmatch(term.value) and ("." in like) == ("." in term.value):
            return term.value
        quoted, quote = literal(term.value), like[:1]
        if quote in ("'", '"'):
            quoted = f"'{quoted[1:-1]}'" if quote == "'" and "'" not in quoted else quoted
            return quoted + like[like.rindex(quote) + 1 :]
        return f"{quoted}^^{self.write(Term('iri', term.datatype))}" if term.datatype else term.sparql()

    def _prefixed_names(self, term: Term) -> Iterator[str]:
        for prefix, namespace in self.namespaces.items():
            if term.value.startswith(namespace) and _LOCAL_NAME.fullmatch(local := term.value[len(namespace) :]):
                yield f"{prefix}:{local}"
