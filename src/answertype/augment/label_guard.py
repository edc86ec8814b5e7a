"""Keeping a labelled question's variants true to its types."""

import re
from collections.abc import Iterable

from answertype.augment.rewriting import Variant
from answertype.ontology.names import spelled_out
from answertype.questions.record import Record, labels_of

_LONG_WORD = re.compile(r"\w{4,}")


def keep_label_words(variants: Iterable[Variant], record: Record) -> list[Variant]:
    """Drop each noun root that lost a word of a gold type: "Which film...?" does not ask for an animated film."""
    category, types = labels_of(record)
    if category != "resource":
        return list(variants)
    names = " ".join(map(spelled_out, types))
    needed = _stems(names) & _stems(record["question"] or "")
    return [each for each in variants if not needed or "noun_root" not in each.operation or needed <= _stems(each.text)]


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in _LONG_WORD.findall(text.lower())}
