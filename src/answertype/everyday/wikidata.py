"""Labelling Wikidata questions with their answer's own classes (P31)."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from more_itertools import map_reduce

from answertype.errors import InputError
from answertype.graph.access import Graph
from answertype.graph.wikidata_classes import classes_of
from answertype.ontology.names import local_name
from answertype.ontology.type_table import TypeTable
from answertype.questions.named import download
from answertype.questions.reading import read_records
from answertype.questions.record import ANSWER_CLASSES, UNKNOWN_CLASS, Record
from answertype.storage.files import read_lines

SPLITS = ("train", "validation", "test")

_SIMPLE_QUESTIONS = "askplatypus/wikidata-simplequestions/df69267f1db4f85a71325e7e8c06e192bcaf0b0e/annotated_wd_data"
_SOURCES = {f"{split}.txt": f"{_SIMPLE_QUESTIONS}_{split.removesuffix('ation')}.txt" for split in SPLITS}


def simple_questions(folder: Path | None) -> dict[str, Path]:
    """Return the file of each split of SimpleQuestions: downloaded, or JSON Lines with `answers` in a folder."""
    if folder:
        return {split: folder / f"{split}.jsonl" for split in SPLITS}
    return {split: download("simplequestions", _SOURCES) / f"{split}.txt" for split in SPLITS}


def with_answer_classes(path: Path, graph: Graph) -> list[Record]:
    """Label questions by their `answer_classes`, or else by their answer's in the graph. Others are dropped."""
    rows = list(_triples(path) if path.suffix == ".txt" else read_records(path, labels="unchecked"))
    answers = [local_name(row["answers"][0]) for row in rows]
    found = classes_of(graph, (each for each, row in zip(answers, rows, strict=True) if "answer_classes" not in row))
    return [
        {"question": row["question"], "category": "resource", "type": classes}
        for answer, row in zip(answers, rows, strict=True)
        if (classes := row.get("answer_classes") or found.get(answer))
    ]


def _triples(path: Path) -> Iterable[Record]:
    for number, line in enumerate(read_lines(path), 1):
        if len(cells := line.strip().split("\t", 3)) < 4:
            raise InputError(f"{path}, line {number}: a line needs a subject, a property, an answer and a question")
        yield {"question": cells[3], "answers": [cells[2]]}


class ClassRecovery:
    """Finds the answer's own classes from SMART's types, which are the labels of those classes' parents.

    "person", "natural person" and "omnivore" can only mean a human. "award" could mean any kind of award.
    """

    def __init__(self, classes: Collection[str], parents: Mapping[str, Sequence[str]], smart: TypeTable) -> None:
        with_parents = map_reduce(parents, lambda qid: frozenset(parents[qid]))
        self._smart, self._by_parent = smart, dict[str, list[tuple[str, frozenset[str]]]]()
        for above, children in with_parents.items():
            # Several parents single out a class among those that answer questions. One must do so among all.
            fitting = [each for each in children if each in classes] if len(above) > 1 else children
            if len(fitting) == 1 and fitting[0] in classes:
                self._by_parent.setdefault(min(above), []).append((fitting[0], above))

    def __call__(self, types: Sequence[str]) -> list[str]:
        """Return the classes whose parents together account for most of the types."""
        qids = {qid for name in types for qid in self._smart.meanings(name)}
        found = {qid: above for each in qids for qid, above in self._by_parent.get(each, ()) if above <= qids}
        # "person" alone may fit another class, but the one that explains more is the better reading.
        best = sorted(qid for qid, above in found.items() if not any(above < other for other in found.values()))
        covered = set().union(*(found[qid] for qid in best))
        explained = sum(not covered.isdisjoint(self._smart.meanings(name)) for name in types)
        return best if 2 * explained > len(types) else [UNKNOWN_CLASS]


def type_names(qids: Iterable[str], labels: Mapping[str, str]) -> dict[str, str]:
    """Name each class by its label. Of namesakes, the first keeps the bare label and the others add their QID."""
    names, taken = {}, Counter(ANSWER_CLASSES)
    for qid in qids:
        label = labels.get(qid, qid)
        names[qid] = f"{label} ({qid})" if taken[label] else label
        taken[label] += 1
    return names
