"""Whether re-ranking, the documented filter and default constraints keep right answers and remove wrong ones.

A DBpedia model gets the everyday questions, and a Wikidata model SimpleQuestions. A question's right candidate has its
answer's classes, or is a literal of its type. Its wrong candidates are the answers of other questions. One has "a
wrong type" if none of its classes is one of the right one's, or an ancestor or a subclass of one. Constraints run in
Oxigraph, over DBpedia's current ontology or the sample graph's subclass links.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from gzip import open as open_gzip
from pathlib import Path
from random import Random

from pyoxigraph import Literal, NamedNode, Quad, RdfFormat, Store, parse

from answertype import Predictor, Reranker, sparql_constraint
from answertype.cli.display import print_table
from answertype.graph.vocabulary import INSTANCE_OF, WD, WIKIDATA_SUBCLASS
from answertype.ontology.hierarchy import Hierarchy
from answertype.ontology.names import KNOWN_PREFIXES, expanded, local_name
from answertype.ontology.rdf import RDF, RDFS, XSD
from answertype.ontology.type_table import TypeTable
from answertype.questions.reading import read_records
from benchmarks.everyday import QUESTIONS
from benchmarks.harness import benchmark_parser

WRONG_CANDIDATES = 20
DOCUMENTED_FILTER = 0.05
LITERALS = {
    "date": Literal("1965-08-01", datatype=NamedNode(f"{XSD}date")),
    "number": Literal(412),
    "string": Literal("Dune", language="en"),
}

Types = tuple[str, ...]
Figures = Iterator[tuple[str, Sequence[bool]]]


@dataclass(frozen=True)
class Question:
    """A question with the types of its right candidate and of its wrong ones. A boolean has no candidates."""

    text: str
    right: Types
    wrong: Sequence[Types]

    @property
    def is_resource(self) -> bool:
        return self.right[0] not in (*LITERALS, "boolean")


@dataclass(frozen=True)
class Task:
    """Questions, how their classes are related, and the same as a graph."""

    questions: list[Question]
    classes: Hierarchy | TypeTable
    links: list[Quad]
    instance_of: str


def with_wrong_candidates(rows: Sequence[tuple[str, Types]]) -> list[Question]:
    generator = Random(0)
    answered = [number for number, (_, types) in enumerate(rows) if types != ("boolean",)]

    def wrong(own: int) -> list[Types]:
        others = [each for each in generator.sample(answered, WRONG_CANDIDATES + 1) if each != own]
        return [rows[each][1] for each in others[:WRONG_CANDIDATES]] if rows[own][1] != ("boolean",) else []

    return [Question(text, types, wrong(number)) for number, (text, types) in enumerate(rows)]


def dbpedia(data: Path, split: str) -> Task:
    rows = read_records(QUESTIONS / f"{split}.csv")
    questions = with_wrong_candidates([(row["question"], (row["answer_class"] or row["type"][0],)) for row in rows])
    links = [each for each in parse(path=data / "dbpedia/ontology.ttl") if each.predicate.value == f"{RDFS}subClassOf"]
    return Task(questions, Hierarchy.from_file(data / "smart2020/dbpedia/types.tsv"), links, f"{RDF}type")


def wikidata(data: Path, split: str) -> Task:
    rows = read_records(data / f"graphs/wikidata/{split}.jsonl")
    questions = with_wrong_candidates([(row["question"], tuple(row["answer_classes"])) for row in rows])
    with open_gzip(data / "graphs/wikidata/graph.nt.gz") as file:
        links = [each for each in parse(file, RdfFormat.N_TRIPLES) if each.predicate.value == WIKIDATA_SUBCLASS]
    parents = defaultdict(list)
    for link in links:
        parents[local_name(link.subject.value)].append(local_name(link.object.value))
    return Task(questions, TypeTable({}, parents), links, INSTANCE_OF)


def reranking(predictor: Predictor, task: Task, min_type_score: float) -> Figures:
    ancestors = cache(lambda types: {*types, *task.classes.with_ancestors(types)})
    questions = [each for each in task.questions if each.wrong]
    # Ties keep their order, so this one counts a tie as a failure: wrong ones, then the unknown, then the right one.
    lists = [[*each.wrong, (), each.right] for each in questions]
    candidates = [[{"id": place, "type": list(types)} for place, types in enumerate(each)] for each in lists]
    rankings = Reranker(predictor).rerank_batch([each.text for each in questions], candidates)
    figures = defaultdict(list)
    for question, ranking in zip(questions, rankings, strict=True):
        rank = {each["id"]: place for place, each in enumerate(ranking)}
        kept = {each["id"] for each in ranking if each["type_score"] is None or each["type_score"] >= min_type_score}
        unknown, right = WRONG_CANDIDATES, WRONG_CANDIDATES + 1
        for group in ("all", "resources")[: 1 + question.is_resource]:
            figures[group, "the right candidate is above one of unknown type"].append(rank[right] < rank[unknown])
            figures[group, f"min_type_score={min_type_score} keeps the right one"].append(right in kept)
            for place, types in enumerate(question.wrong):
                if group == "all" or types[0] not in LITERALS:
                    figures[group, "  and removes a wrong one"].append(place not in kept)
                    if ancestors(types).isdisjoint(question.right) and ancestors(question.right).isdisjoint(types):
                        figures[group, "one of unknown type is above a wrong type"].append(rank[unknown] < rank[place])
    yield from figures.items()


def constraints(predictor: Predictor, task: Task, min_score: float | None) -> Figures:
    store = Store()
    store.extend(task.links)

    @cache
    def term(types: Types) -> str:
        if types[0] in LITERALS:
            return str(LITERALS[types[0]])
        node = NamedNode(f"urn:answer:{'+'.join(types)}")
        classes = (NamedNode(expanded(name, KNOWN_PREFIXES) or WD + name) for name in types)
        store.extend(Quad(node, NamedNode(task.instance_of), each) for each in classes)
        return str(node)

    @cache
    def admits(constraint: str, types: Types) -> bool:
        return bool(store.query(f"ASK {{ VALUES ?answer {{ {term(types)} }} {constraint} }}"))

    figures = defaultdict(list)
    for question, prediction in zip(task.questions, predictor.predict(q.text for q in task.questions), strict=True):
        constraint = sparql_constraint(prediction, min_score=min_score)
        for group in ("all", "resources")[: 1 + question.is_resource]:
            figures[group, "a constraint is given"].append(bool(constraint))
            if constraint:  # For a boolean, any constraint is wrong.
                keeps = bool(question.wrong) and admits(constraint, question.right)
                figures[group, "  which keeps the right answer"].append(keeps)
                wrong = [types for types in question.wrong[:2] if group == "all" or types[0] not in LITERALS]
                figures[group, "  and removes a wrong answer"] += [not admits(constraint, types) for types in wrong]
    yield from figures.items()


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("model")
    parser.add_argument("--split", choices=["validation", "test"], default="test", help="choose on validation")
    parser.add_argument("--type_tables", nargs="+", default=(), metavar="FILE")
    parser.add_argument("--min_type_score", type=float, default=DOCUMENTED_FILTER)
    parser.add_argument("--min_score", type=float, help="default: that of sparql_constraint")
    arguments = parser.parse_args()
    predictor = Predictor.from_pretrained(arguments.model, type_tables=arguments.type_tables)
    task = (dbpedia if predictor.decoder.labels.hierarchy else wikidata)(arguments.data, arguments.split)
    figures = dict(reranking(predictor, task, arguments.min_type_score))
    figures |= constraints(predictor, task, arguments.min_score)
    names = dict.fromkeys(name for _, name in figures)
    shown = {key: f"{sum(each) / len(each):.3f} of {len(each):,}" for key, each in figures.items() if each}
    print_table(
        [arguments.split, "all", "resources only"],
        ([name, shown.get(("all", name), ""), shown.get(("resources", name), "")] for name in names),
    )


if __name__ == "__main__":
    main()
