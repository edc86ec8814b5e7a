"""Give the readers and the service mutated inputs. Each must end in a result or a clear error, and soon."""

import json
import signal
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from pyoxigraph import RdfFormat, parse, serialize

from answertype import InputError
from answertype.analysis.linking.table import read_entities
from answertype.augment.pairs import PairFiles
from answertype.augment.words.substitution import load_lexicon
from answertype.cli.display import print_table
from answertype.metrics.page import write_page
from answertype.metrics.report import build_report
from answertype.ontology.hierarchy import Hierarchy
from answertype.ontology.type_table import TypeTable
from answertype.questions.reading import read_records
from answertype.storage.formats.rows import WRITTEN_SUFFIXES, write_records
from benchmarks.harness import benchmark_parser, serving
from benchmarks.mutations import mutated

SECONDS = 5

TREE = Hierarchy({"dbo:Person": "", "dbo:Writer": "dbo:Person"})
GOLD = [
    {"id": "q1", "question": "Who wrote Dune?", "category": "resource", "type": ["dbo:Writer", "dbo:Person"]},
    {"id": "q2", "question": 'When, "roughly"?', "category": "literal", "type": ["date"]},
]
PREDICTED = [
    row | {"category": "resource", "type": ["dbo:Person"], "scores": [0.9], "category_score": 0.9, "best": "dbo:Person"}
    for row in GOLD
]
QALD = {"questions": [{"id": 1, "question": [{"language": "en", "string": "Who?"}], "query": {"sparql": "ASK {}"}}]}
TURTLE = """@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:A a rdfs:Class . :B rdfs:subClassOf :A . :C rdfs:subClassOf :B, :A ."""


class Target(NamedTuple):
    """A clean input, and what takes it."""

    name: str
    clean: bytes
    take: Callable[[bytes], object]


class Hang(BaseException):
    """No library may catch this as its own error."""


def copy(path: Path) -> None:
    """What can be read must also be written."""
    write_records(read_records(path), path.with_name("copy.csv"))


def report(path: Path) -> None:
    predictions = list(read_records(path, labels="predicted", questions=False))
    write_page(build_report(predictions, GOLD, TREE), path.with_name("report.html"), title="")


def file_targets(folder: Path) -> Iterator[Target]:
    def target(name: str, content: str | bytes | list, read: Callable[[Path], object]) -> Target:
        path = folder / name
        if isinstance(content, list):
            write_records(content, path)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return Target(name, path.read_bytes(), lambda data: (path.write_bytes(data), read(path)))

    yield from (target(f"questions{suffix}", GOLD, copy) for suffix in WRITTEN_SUFFIXES)
    yield target("questions.txt", "Who wrote Dune?\n\nWhen?\n", copy)
    yield target("qald.json", json.dumps(QALD), copy)
    yield from (target(f"predictions{suffix}", PREDICTED, report) for suffix in (".json", ".csv"))
    yield target("types.tsv", "Type\tDepth\tParent\nA\t1\t\nB\t2\tA\nC\t3\tB\n", Hierarchy.from_file)
    yield target("ontology.ttl", TURTLE, Hierarchy.from_file)
    yield target(
        "ontology.owl", serialize(parse(TURTLE, RdfFormat.TURTLE), format=RdfFormat.RDF_XML), Hierarchy.from_file
    )
    yield target("entities.jsonl", [{"id": "Q1", "label": "a", "aliases": ["b"]}], lambda p: list(read_entities(p)))
    yield target("qid_label.csv", "Q1|a\nQ2|b\n", lambda path: TypeTable.from_files([path]))
    yield target(
        "parents.jsonl", [{"type": "a", "id": "Q1", "parents": [{"id": "Q2"}]}], lambda p: TypeTable.from_files([p])
    )
    yield target(
        "synonyms.tsv", "word\tpos\tsynonyms\na\tNOUN\tb, c\n", lambda path: load_lexicon.__wrapped__(path, "")
    )
    yield target("data.sparql", "ASK {}\nASK {}\n", lambda path: PairFiles(path, path).count())


def service_targets(connection: HTTPConnection) -> Iterator[Target]:
    def post(content_type: str, body: bytes) -> None:
        connection.request("POST", "/predict", body, {"Content-Type": content_type})
        response = connection.getresponse()
        answer = json.loads(response.read())
        if response.status == 422:
            raise InputError(answer["detail"])
        assert response.status == 200, response.status

    yield Target("POST JSON", b'{"questions": ["Who wrote Dune?", "When?"]}', partial(post, "application/json"))
    yield Target("POST form", b"questions=Who+wrote+Dune%3F", partial(post, "application/x-www-form-urlencoded"))


def fuzz(target: Target, inputs: int) -> tuple[Counter[str], list[str]]:
    """Count the outcomes, and describe each fault."""

    def hang(*_: object) -> None:
        raise Hang

    target.take(target.clean)
    signal.signal(signal.SIGALRM, hang)
    generator, outcomes, faults = Random(target.name), Counter[str](), []
    for _ in range(inputs):
        data = mutated(target.clean, generator)
        signal.alarm(SECONDS)
        try:
            target.take(data)
            outcomes["results"] += 1
        except InputError:
            outcomes["clear errors"] += 1
        except (Exception, Hang) as error:
            faults.append(f"{target.name}: {error!r:.200} on {data!r:.400}")
        finally:
            signal.alarm(0)
    return outcomes, faults


def main() -> None:
    parser = benchmark_parser(__doc__)
    parser.add_argument("model")
    parser.add_argument("--inputs", type=int, default=100_000)
    arguments = parser.parse_args()
    with (
        TemporaryDirectory() as scratch,
        serving(arguments.model) as (_, port),
        closing(HTTPConnection("127.0.0.1", port)) as connection,
    ):
        targets = [*file_targets(Path(scratch)), *service_targets(connection)]
        done = {target.name: fuzz(target, arguments.inputs // len(targets)) for target in targets}
    print(*(fault for _, faults in done.values() for fault in faults[:5]), sep="\n")
    rows = ([name, each["results"], each["clear errors"], len(faults)] for name, (each, faults) in done.items())
    print_table(["input", "results", "clear errors", "faults"], rows)


if __name__ == "__main__":
    main()
