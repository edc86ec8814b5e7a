"""Labelling Wikidata questions with their answer's own classes (P31)."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path

from answertype.errors import InputError
from answertype.graph.access import Graph
from answertype.graph.wikidata_classes import classes_of
from answertype.ontology.names import local_name, without_qualifier
from answertype.ontology.type_table import TypeTable
from answertype.questions.named import download
from answertype.questions.reading import read_records
from answertype.questions.record import ANSWER_CLASSES, UNKNOWN_CLASS, Record
from answertype.storage.files import read_lines

SPLITS = ("train", "validation", "test")

_MIN_ROWS = 20  # A rarer list of classes, such as a Swiss canton's, is more often a look-alike than the answer.
_MIN_OVERLAP = 0.75  # Jaccard. Wikidata's subclass links have changed since SMART was labelled.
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


def class_recovery(
    trusted: Iterable[Sequence[str]], parents: Mapping[str, Sequence[str]], smart: TypeTable
) -> Callable[[Sequence[str]], list[str]]:
    """Return a function from SMART's types, which name the parents of the answer's classes, to those classes.

    It picks among the `trusted` lists of classes. "person", "natural person" and "omnivore" can only mean a human,
    but one parent alone, such as "award", could mean any of its subclasses.
    """
    label = {qid: name for name, qids in smart.qids.items() for qid in qids}
    readings: dict[frozenset[str], Sequence[str]] = {}
    for classes, _ in takewhile(lambda each: each[1] >= _MIN_ROWS, Counter(map(tuple, trusted)).most_common()):
        readings.setdefault(
            frozenset(label.get(each, each) for qid in classes for each in parents.get(qid, ())), classes
        )

    @cache
    def recover(types: frozenset[str]) -> list[str]:
        overlaps = {above: len(above & types) / len(above | types) for above in readings if len(above & types) > 1}
        best = max(overlaps, key=overlaps.__getitem__, default=None)
        return list(readings[best]) if best and overlaps[best] >= _MIN_OVERLAP else [UNKNOWN_CLASS]

    return lambda types: recover(frozenset(types))


def type_names(qids: Iterable[str], labels: Mapping[str, str]) -> dict[str, str]:
    """Name each class by its label. Of namesakes, the first keeps the bare label and the others add their QID."""
    names, taken = {}, Counter(ANSWER_CLASSES)
    for qid in qids:
        label = without_qualifier(labels.get(qid, qid))
        names[qid] = f"{label} ({qid})" if taken[label] else label
        taken[label] += 1
    return names
