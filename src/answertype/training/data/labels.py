"""From labelled records to the label list, and to each record's targets in it."""

import logging
from collections import Counter
from collections.abc import Sequence

from more_itertools import duplicates_everseen, map_reduce

from answertype.errors import InputError, named_few
from answertype.inference.label_space import LabelSpace, class_label, set_label
from answertype.metrics.report import check_types_are_known
from answertype.ontology.hierarchy import Hierarchy
from answertype.ontology.names import normalised_name
from answertype.questions.record import UNKNOWN_CLASS, Record, answer_class, has_class

logger = logging.getLogger(__name__)


def build_label_space(records: Sequence[Record], hierarchy: Hierarchy | None) -> LabelSpace:
    """Collect the types and type sets that training will see."""
    lists = Counter(tuple(sorted(set(record["type"]) - {UNKNOWN_CLASS})) for record in records if has_class(record))
    types = sorted({name for types in lists for name in implied_types(types, hierarchy)})
    type_sets: list[tuple[str, ...]] = []
    if hierarchy:
        check_types_are_known(records, hierarchy)
        type_sets = sorted({hierarchy.most_specific(types) for types in lists} - {()})
        if unknown := Counter(name for each in lists.elements() for name in each if name not in hierarchy):
            counted_names = [f"{name} ({count:,})" for name, count in unknown.most_common()]
            logger.warning(
                "Types that are not boolean, date, number, string or in the hierarchy will never be predicted: %s",
                named_few(counted_names),
            )
    elif similar := [names for names in map_reduce(types, normalised_name).values() if len(names) > 1]:
        spellings = named_few([" and ".join(names) for names in similar])
        logger.warning("Types that differ in letter case or spacing alone, and count as different: %s", spellings)
    place = {name: index for index, name in enumerate(types)}
    counted = (
        () if hierarchy else tuple((count, *(place[name] for name in each)) for each, count in sorted(lists.items()))
    )
    labels = LabelSpace(tuple(types), tuple(type_sets), hierarchy, counted)
    if clash := next(duplicates_everseen(labels.names), None):
        raise InputError(f'the type "{clash}" has the name of one of the model\'s own labels; rename it')
    return labels


def implied_types(types: Sequence[str], hierarchy: Hierarchy | None) -> list[str]:
    """Return the types in their order, then any ancestors that the list omits."""
    return list(dict.fromkeys([*types, *(hierarchy.with_ancestors(types) if hierarchy else ())]))


def target_columns(records: Sequence[Record], labels: LabelSpace) -> list[list[int]]:
    """Return each record's positive label columns, with types in their order.

    Unseen labels are left out, and a text that asks nothing has no column.
    """
    column = {name: index for index, name in enumerate(labels.names)}
    targets = []
    for record in records:
        names = [class_label(answer_class(record))]
        if record["category"] == "resource":
            names += implied_types(record["type"], labels.hierarchy)
            names += [set_label(labels.hierarchy.most_specific(record["type"]))] if labels.hierarchy else []
        targets.append([column[name] for name in names if name in column])
    return targets
