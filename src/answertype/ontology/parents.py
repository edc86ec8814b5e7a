"""From a table or an RDF file to one parent for each class."""

import logging
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from answertype.errors import InputError, named_few
from answertype.ontology.names import normalised_name, with_dbo_prefix
from answertype.storage.formats.delimited import read_delimited
from answertype.storage.formats.headers import column_name
from answertype.storage.formats.rows import RDF_SUFFIXES, SUFFIXES, check_input, read_rows

logger = logging.getLogger(__name__)

_COLUMNS = ("type", "parent")


def read_parents(path: Path) -> dict[str, str]:
    check_input(path, (*SUFFIXES, *RDF_SUFFIXES))
    if path.suffix.lower() in RDF_SUFFIXES:
        from answertype.ontology.rdf import read_classes

        classes = read_classes(path)
    else:
        classes = _read_table(path)
    if not classes:
        raise InputError(f"{path}: the hierarchy has no types")
    return _tree(classes, path)


def _read_table(path: Path) -> dict[str, list[str]]:
    """Depths follow from the parents, so that column may be left out."""
    classes = defaultdict(list)
    rows = read_delimited(path, _COLUMNS) if path.suffix.lower() == ".txt" else read_rows(path, _COLUMNS)
    for number, row in rows:
        cells = {column_name(name, _COLUMNS): row[name] for name in row} if isinstance(row, dict) else {}
        name, parent = (with_dbo_prefix(str(cells.get(column) or "").strip()) for column in ("type", "parent"))
        if not name or "parent" not in cells:
            raise InputError(f'{path}, row {number}: a hierarchy needs the columns "Type" and "Parent"')
        classes[name].append(parent)
    # "equipment" below "Equipment" is that class, and not a new top.
    listed = {normalised_name(name): name for name in classes}
    return {
        name: [each if each in classes else listed.get(normalised_name(each), each) for each in above]
        for name, above in classes.items()
    }


def _tree(classes: dict[str, list[str]], path: Path) -> dict[str, str]:
    """Keep a class's deepest parent, and among equals the first by name: the metric is defined on a tree."""
    try:
        order = [name for name in TopologicalSorter(classes).static_order() if name in classes]
    except CycleError as error:
        raise InputError(f"{path}: the hierarchy has a cycle: {' > '.join(error.args[1])}") from error
    depths: dict[str, int] = {}
    parents = dict.fromkeys(classes, "")
    for name in order:
        parents[name] = min(classes[name], key=lambda each: (-depths.get(each, 0), each), default="")
        depths[name] = 1 + depths.get(parents[name], 0)
    if several := [name for name, above in classes.items() if len(classes.keys() & above) > 1]:
        kept = named_few([f"{name} under {parents[name]}" for name in several])
        logger.warning("Classes with several parents keep the deepest: %s", kept)
    return parents
