"""The bank of everyday questions. It is model-labelled: a language model wrote the questions and their types."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from answertype.questions.record import UNKNOWN_CLASS, Record, category_of
from answertype.storage.files import read_yaml

BANK = Path(__file__).with_name("bank")
NON_QUESTIONS = BANK / "non_questions.txt"


def bank_questions(knowledge_base: str) -> Iterator[Record]:
    """Yield the questions, with DBpedia's classes or Wikidata's QIDs as their types."""
    for group in _groups():
        if "type" in group:
            label = {"category": category_of(group["type"]), "type": [group["type"]]}
        else:
            classes = group.get(knowledge_base, UNKNOWN_CLASS)
            label = {"category": "resource", "type": [classes] if isinstance(classes, str) else list(classes)}
        yield from ({"question": question, **label} for question in group["questions"].splitlines())


def bank_labels() -> dict[str, str]:
    """Return the label of each QID in the bank."""
    return {qid: label for group in _groups() for qid, label in group.get("wikidata", {}).items()}


@cache
def _groups() -> list[dict[str, Any]]:
    return [group for path in sorted(BANK.glob("*.yaml")) for group in read_yaml(path)]
