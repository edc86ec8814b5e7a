"""The one label list of the classifier, whose slices are its heads."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from answertype.ontology.hierarchy import Hierarchy
from answertype.ontology.type_table import TypeTable
from answertype.questions.record import ANSWER_CLASSES

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class LabelSpace:
    """The five answer classes, then the resource types, then the sets of most specific types.

    There are type sets only where there is a hierarchy. Without one, `type_lists` has each gold list of the training
    data, as its count and then its types' indices in `types`.
    """

    types: tuple[str, ...]
    type_sets: tuple[tuple[str, ...], ...]
    hierarchy: Hierarchy | None
    type_lists: tuple[tuple[int, ...], ...] = ()
    table: TypeTable | None = None

    def with_type_tables(self, paths: Sequence[str | Path]) -> Self:
        table = TypeTable.from_files(paths)
        if not any(name in table.qids for name in self.types):
            logger.warning("The type tables have none of the model's types, so no prediction will have a QID")
        return replace(self, table=table)

    @cached_property
    def names(self) -> list[str]:
        return [*map(class_label, ANSWER_CLASSES), *self.types, *map(set_label, self.type_sets)]

    @property
    def class_head(self) -> slice:
        return slice(0, len(ANSWER_CLASSES))

    @property
    def type_head(self) -> slice:
        return slice(self.class_head.stop, self.class_head.stop + len(self.types))

    @property
    def set_head(self) -> slice:
        return slice(self.type_head.stop, None)

    @property
    def ranked_head(self) -> slice:
        """The head that training puts under a softmax."""
        return self.set_head if self.type_sets else self.type_head

    @property
    def heads(self) -> tuple[slice, slice, slice]:
        return self.class_head, self.type_head, self.set_head


def class_label(answer_class: str) -> str:
    return f"category:{answer_class}"


def set_label(types: tuple[str, ...]) -> str:
    return f"set:{'+'.join(types)}"
