"""Read classes from a table with the columns `Type` and `Parent`."""

from pathlib import Path

from answertype.errors import InputError
from answertype.ontology.names import normalised_name, with_dbo_prefix
from answertype.ontology.tree import Classes
from answertype.storage.formats.delimited import read_delimited
from answertype.storage.formats.headers import column_name
from answertype.storage.formats.rows import read_rows

_COLUMNS = ("type", "parent", "label", "iri", "equivalents")


def read_class_table(path: Path) -> Classes:
    """Depths follow from the parents, so that column is ignored."""
    classes = Classes({})
    rows = read_delimited(path, _COLUMNS) if path.suffix.lower() == ".txt" else read_rows(path, _COLUMNS)
    for number, row in rows:
        cells = {column_name(name, _COLUMNS): row[name] for name in row} if isinstance(row, dict) else {}
        name, parent, label, iri, equivalents = (str(cells.get(column) or "").strip() for column in _COLUMNS)
        if not name or "parent" not in cells:
            raise InputError(f'{path}, row {number}: a hierarchy needs the columns "Type" and "Parent"')
        name = with_dbo_prefix(name)
        classes.parents.setdefault(name, []).append(with_dbo_prefix(parent))
        if label:
            classes.labels[name] = label
        if iri:
            classes.iris[name] = iri
        classes.equivalents.update({each.strip(): name for each in equivalents.split("|") if each.strip()})
    # The parent "equipment" is the listed class "Equipment", and not a new root.
    listed = {normalised_name(name): name for name in classes.parents}
    for above in classes.parents.values():
        above[:] = [each if each in classes.parents else listed.get(normalised_name(each), each) for each in above]
    return classes
