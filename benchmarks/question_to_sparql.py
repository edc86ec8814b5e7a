"""What our variants and generated pairs are worth to a text-to-SPARQL model that has 300 real pairs of `pole`.

The real pairs and what is added to them are drawn once, and a seed decides the run. Every arm gets the same steps.
"""

import re
import subprocess
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from random import Random
from typing import Any

import dateutil.parser
import numpy as np
from more_itertools import only

from answertype.cli.display import print_table
from answertype.graph.access import Graph, open_graph
from answertype.ontology.rdf import RDFS
from answertype.questions.reading import read_records
from answertype.questions.record import QUERY_OPERATIONS, Record
from answertype.questions.splitting import without_leaks
from answertype.settings import WORD_OPERATIONS
from answertype.storage.files import read_json, write_json
from answertype.storage.formats.rows import write_records
from benchmarks.harness import ANSWERTYPE
from benchmarks.query_tables import Tables
from benchmarks.query_trees import SCHEMA, XSD, Query, Triple, from_tokens, read_sparql, to_tokens, words
from benchmarks.translator import Pair, Translator, Words
from benchmarks.trials import BASELINE, report, run_trials, trials_parser

GRAPH = "graph.nt.gz"
REAL_PAIRS = 300
SAMPLE_SEED = 1
VALIDATION_QUERIES = 200
STEPS = 1500

_DATE = re.compile(
    r"\b(\d\d?/\d\d?/\d{4}|[A-Z][a-z]+ \d\d?(st|nd|rd|th)?,? \d{4}|\d\d?(st|nd|rd|th)? [A-Z][a-z]+,? \d{4})\b"
)


def read_splits(folder: Path) -> dict[str, list[Record]]:
    """Hold out whole queries for validation, since no test query stands in the training file either."""
    train, test = (list(read_records(folder / f"{name}.jsonl")) for name in ("train", "test"))
    held_out = set(Random(0).sample(sorted({row["sparql"] for row in train}), VALIDATION_QUERIES))
    validation = [row for row in train if row["sparql"] in held_out]
    train = without_leaks((row for row in train if row["sparql"] not in held_out), validation + test)
    return {"train": train, "validation": validation, "test": test}


def question_words(question: str) -> Words:
    """Write dates and times as the graph does, so that the model can copy them."""

    def iso(date: re.Match[str]) -> str:
        with suppress(ValueError):
            return dateutil.parser.parse(date[0], dayfirst=True).date().isoformat()
        return date[0]

    return tuple(words(re.sub(r"(?<![\d:])\d\d:\d\d(?![\d:])", r"\g<0>:00", _DATE.sub(iso, question))))


def as_pairs(rows: Iterable[Record], restyle: Callable[[Query], Query] = lambda query: query) -> list[Pair]:
    """Keep the rows whose query the notation can express."""
    pairs = []
    for row in rows:
        with suppress(ValueError):
            query = restyle(read_sparql(row["sparql"] or ""))
            pairs.append(Pair(question_words(row["question"]), tuple(to_tokens(query))))
    return pairs


class Style:
    """Rewrites a generated query in three habits of the real ones.

    They name a thing by its attributes and not by its IRI, give every thing its class, and follow some links in both
    directions.
    """

    def __init__(self, graph: Graph, real: Sequence[Record]) -> None:
        self._rows = cache(lambda pattern: graph.query(f"PREFIX : <{SCHEMA}> SELECT * {{ {pattern} }}").rows)
        links = {link for row in real for _, link, _ in read_sparql(row["sparql"]).triples}
        self._both_ways = {link.split("|")[0]: link for link in links if "|" in link}

    def __call__(self, query: Query) -> Query:
        things = {term for subject, _, value in query.triples for term in (subject, value) if term.startswith("<")}
        triples = [*query.triples, *(triple for thing in things for triple in self._naming(thing))]
        classes = {subject: value for subject, link, value in triples if link == "a"}
        for subject, link, value in triples:
            for term, end in ((subject, "domain"), (value, "range")) if link != "a" else ():
                for name in self._classes(f"{link} <{RDFS}{end}>"):
                    classes.setdefault(term, name)
        variables = {thing: f"?thing{number}" for number, thing in enumerate(things)}
        triples += [(term, "a", name) for term, name in classes.items()]
        renamed = [(variables.get(s, s), self._both_ways.get(p, p), variables.get(o, o)) for s, p, o in triples]
        return replace(query, triples=renamed)

    def _classes(self, subject_and_link: str) -> list[str]:
        names = (row["class"].value for row in self._rows(f"{subject_and_link} ?class"))
        return [name.replace(SCHEMA, ":") for name in names if name.startswith(SCHEMA)]

    def _naming(self, thing: str) -> list[Triple]:
        """Give a thing's class, and the strings that its label is made of."""
        rows = self._rows(
            f"{thing} <{RDFS}label> ?label; ?link ?value "
            f"FILTER(?link != <{RDFS}label> && DATATYPE(?value) = <{XSD}string>"
            ' && CONTAINS(CONCAT(" ", ?label, " "), CONCAT(" ", ?value, " ")))'
        )
        if not rows:
            raise ValueError(f"no attribute names {thing}")
        values = [(thing, row["link"].value.replace(SCHEMA, ":"), row["value"].sparql()) for row in rows]
        return [*values, *((thing, "a", name) for name in self._classes(f"{thing} a"))]


@dataclass(frozen=True)
class Sample:
    """The real pairs, and the pools of training pairs that the commands make for them."""

    data: Path
    folder: Path

    @cached_property
    def splits(self) -> dict[str, list[Record]]:
        return read_splits(self.data)

    def real_rows(self) -> list[Record]:
        return Random(SAMPLE_SEED).sample(self.splits["train"], len(self.splits["train"]))[:REAL_PAIRS]

    def real(self) -> list[Pair]:
        return as_pairs(self.real_rows())

    def variants(self, operations: Sequence[str]) -> list[Pair]:
        write_records(self.real_rows(), source := self.folder / "real.jsonl")
        rows = self._made("augment", source, "--operations", ",".join(WORD_OPERATIONS))
        return as_pairs(row for row in rows if row["operation"] in operations)

    def generated(self) -> list[Pair]:
        with open_graph([self.data / GRAPH]) as graph:
            return as_pairs(self._made("generate"), Style(graph, self.real_rows()))

    def _made(self, command: str, *inputs: object) -> list[Record]:
        output = self.folder / f"{command}.jsonl"
        if not output.exists():
            given = [*inputs, "--graph", self.data / GRAPH, "--seed", SAMPLE_SEED, "--output", output]
            subprocess.run([*ANSWERTYPE, command, *map(str, given)], check=True)
        return without_leaks(read_records(output), self.splits["validation"] + self.splits["test"])


ARMS: dict[str, Callable[[Sample], list[list[Pair]]]] = {
    BASELINE: lambda sample: [sample.real()],
    "word edits": lambda sample: [sample.real(), sample.variants(WORD_OPERATIONS)],
    "new queries": lambda sample: [sample.real(), sample.variants(QUERY_OPERATIONS)],
    "generated": lambda sample: [sample.real(), sample.generated()],
    "new queries and generated": lambda sample: [sample.real(), sample.variants(QUERY_OPERATIONS), sample.generated()],
}


def trial(arm: str, seed: int, data: Path, folder: Path, steps: int) -> dict[str, Any]:
    """Train, and translate the held-out questions. A run's last weights count: no arm picks its best."""
    sample = Sample(data, folder / "data")
    pools = ARMS[arm](sample)
    translator = Translator(pools, seed=seed)
    translator.train(steps)
    asked = {name: [question_words(row["question"]) for row in sample.splits[name]] for name in ("validation", "test")}
    written = {name: list(map(" ".join, translator.translate(questions))) for name, questions in asked.items()}
    return {"pools": list(map(len, pools)), **written}


def gold_answers(queries: Sequence[str], data: Path, path: Path) -> list[list[str]]:
    """Run the queries as SPARQL. The answer breaks a superlative's ties, which the plan would otherwise decide."""
    if not path.exists():
        with open_graph([data / GRAPH]) as graph:

            @cache
            def run(sparql: str) -> list[str]:
                result = graph.query(re.sub(r"(DISTINCT (\?\w+) WHERE .*) LIMIT 1$", r"\1 \2 LIMIT 1", sparql))
                return sorted(term.value for row in result.rows for term in row.values())

            write_json(path, list(map(run, queries)))
    return read_json(path)


def main() -> None:
    arguments = trials_parser(__doc__, "question-to-sparql", ARMS, steps=STEPS).parse_args()
    data, folder, split = arguments.data / "graphs" / "pole", arguments.folder, arguments.split
    results = run_trials(partial(trial, data=data, folder=folder, steps=arguments.steps), arguments)
    rows, tables = read_splits(data)[split], Tables(data / GRAPH)
    gold = gold_answers([row["sparql"] for row in rows], data, folder / "data" / f"{split}-answers.json")
    # Almost any wrong query finds nothing, so it would pass on a question that has no answer.
    scored = [number for number, answers in enumerate(gold) if answers not in ([], ["0"])]
    canonical = [only((" ".join(pair.query) for pair in as_pairs([row])), "") for row in rows]
    run = lru_cache(10_000)(lambda query: tables.answers(from_tokens(query.split())))

    def score(runs: Sequence[Sequence[str]]) -> dict[str, np.ndarray]:
        return {
            "execution accuracy": np.array(
                [[run(queries[at]) == gold[at] for at in scored] for queries in runs], float
            ),
            "exact match": np.array([[queries[at] == canonical[at] for at in scored] for queries in runs], float),
        }

    print(f"{len(scored):,} of the {len(rows):,} {split} questions have an answer, and are scored.")
    print(f"Their own queries, put through the notation, score {score([canonical])['execution accuracy'].mean():.3f}.")
    print_table(["", "pairs"], [[arm, " + ".join(map(str, runs[0]["pools"]))] for arm, runs in results.items()])
    report({arm: score([each[split] for each in runs]) for arm, runs in results.items()}, arguments.plot)


if __name__ == "__main__":
    main()
