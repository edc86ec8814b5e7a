"""Drawing questions until there are enough: first for every class and property, then by damped frequency."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import accumulate, islice
from pathlib import Path
from random import Random

from more_itertools import first, map_reduce

from answertype.errors import InputError
from answertype.generation.grammar import Grammar
from answertype.generation.index import GraphIndex
from answertype.generation.kinds import Draft, Kinds, suits
from answertype.generation.phrasing import Phrasing
from answertype.generation.trees import DeadEndError
from answertype.graph.access import Graph
from answertype.graph.profile import Profile, profile_graph
from answertype.graph.schema import Schema
from answertype.questions.record import GENERATED, QUERY_COLUMN, Record
from answertype.questions.splitting import question_key
from answertype.storage.arrow_cache import Cached
from answertype.storage.digests import digest, file_digest, logic_digest

logger = logging.getLogger(__name__)

SHARES = {
    "listing": 26,
    "by_property": 26,
    "superlative": 10,
    "attribute": 16,
    "count": 9,
    "yes_no": 9,
    "statistic": 4,
    "count_values": 1,
    "commonest_value": 1,
    "comparison": 1,
    "either_or": 2,
    "either_or_by_attribute": 1.5,
    "either_or_by_value": 0.5,
}

_COVERING = ("attribute", "by_property", "listing", "yes_no")  # The first that suits covers a property.
_CLASS_SHARE = 0.08  # Of the draws start from any class, so that classes with few facts are not drowned.
_ATTEMPTS = 8
_PATIENCE = 200  # After so many fruitless draws in a row, a tiny graph has no more to give.

_Request = tuple[str, Callable[[], Draft]]


def default_samples(schema: Schema) -> int:
    """Grow with the schema, and not with the number of facts."""
    return min(5000 + 5 * (len(schema.hierarchy.parents) + len(schema.properties)), 12_000)


def generate_from_graph(
    graph: Graph, schema: Schema, *, samples: int | None, seed: int, frames: Sequence[str | Path] = ()
) -> list[Record]:
    """Profile a graph and generate from it, or read the rows from the Arrow cache if nothing has changed."""
    grammar, profile = Grammar.from_files(frames), cache(partial(profile_graph, graph, schema))
    samples = default_samples(schema) if samples is None else samples
    if not samples:
        return []
    content = graph.fingerprint or profile().fingerprint
    logic = logic_digest("generation", "graph", "ontology"), [file_digest(path) for path in frames]
    key = digest(content, schema.hierarchy.parents, schema.class_names, samples, seed, logic)

    def make() -> list[Record]:
        if not (rows := generate(profile(), samples=samples, seed=seed, grammar=grammar)):
            raise InputError(f"{graph.name}: no class or property has a name in words; give them rdfs:label")
        return rows

    rows = Cached.from_rows(key, make).rows.to_list()
    logger.info("Generated %s questions from %s", f"{len(rows):,}", graph.name)
    return rows


def generate(profile: Profile, *, samples: int, seed: int, grammar: Grammar | None = None) -> list[Record]:
    """Give up to `samples` distinct labelled questions, in random order. The same seed gives the same questions."""
    generator, index = Random(seed), GraphIndex(profile)
    phrasing = Phrasing(index, grammar or Grammar.from_files(), generator)
    kinds = Kinds(index, phrasing, generator)
    rows = list(islice(_worded(_requests(index, kinds, generator), phrasing), samples))
    generator.shuffle(rows)
    return [{"id": f"{GENERATED}-{number}", **row} for number, row in enumerate(rows, 1)]


def _requests(index: GraphIndex, kinds: Kinds, generator: Random) -> Iterator[_Request]:
    classes = [name for name in index.hierarchy.parents if index.class_nouns(name)]
    by_property = map_reduce(index.examples, lambda link: link.property)
    coverage: list[_Request] = [("listing", partial(kinds.about_class, name)) for name in classes]
    for links in by_property.values():
        # Ask for the property's value where its type is known, as "the manager of line 2" does.
        link = max(links, key=lambda each: (each.literal or bool(each.source), not each.forward, index.weight(each)))
        if kind := first((each for each in _COVERING if suits(each, link, index)), None):
            coverage += [(kind, partial(getattr(kinds, kind), link))] * (2 if kind == "by_property" else 1)
    yield from generator.sample(coverage, len(coverage))

    pools = {kind: links for kind in SHARES if (links := [link for link in index.examples if suits(kind, link, index)])}
    weights = {kind: list(accumulate(map(index.weight, links))) for kind, links in pools.items()}
    while pools or classes:
        if classes and (not pools or generator.random() < _CLASS_SHARE):
            yield "listing", partial(kinds.about_class, generator.choice(classes))
        else:
            (kind,) = generator.choices(list(pools), [SHARES[each] for each in pools])
            link = generator.choices(pools[kind], cum_weights=weights[kind])[0]
            yield kind, partial(getattr(kinds, kind), link)


def _worded(requests: Iterable[_Request], phrasing: Phrasing) -> Iterator[Record]:
    seen, fruitless = set[str](), 0
    for kind, draw in requests:
        attempts = (_attempt(kind, draw, phrasing) for _ in range(_ATTEMPTS))
        if row := next((each for each in attempts if each and question_key(each["question"]) not in seen), None):
            seen.add(question_key(row["question"]))
            yield row
        fruitless = 0 if row else fruitless + 1
        if fruitless > _PATIENCE:
            return


def _attempt(kind: str, draw: Callable[[], Draft], phrasing: Phrasing) -> Record | None:
    try:
        draft = draw()
        text = " ".join((phrasing.say(kind, draft.slots) or "").split())
    except DeadEndError:
        return None
    if not text:
        return None
    question = text[0].upper() + text[1:] if text[-1] in "?." else text
    return {"question": question, **draft.label, QUERY_COLUMN: draft.query, GENERATED: f"frame:{kind}"}
