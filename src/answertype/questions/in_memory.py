"""Data frames, `Dataset`s and lists, as rows of plain Python values."""

import math
from collections.abc import Iterator
from typing import Any


def is_data_frame(rows: object) -> bool:
    return hasattr(rows, "columns")


def plain_rows(rows: Any) -> Iterator[Any]:
    """Yield the rows as a file would give them: with lists for arrays, None for NaN, and `ClassLabel` names for ids."""
    if features := getattr(rows, "features", None):
        from answertype.storage.formats.parquet import class_names, with_class_names

        names = class_names(features.to_dict())
        return (with_class_names(row, names) for row in rows.with_format(None))
    if is_data_frame(rows):
        rows = rows.convert_dtypes().to_dict("records")  # pandas holds integers as floats if one is missing.
    return ({name: _plain(cell) for name, cell in row.items()} if isinstance(row, dict) else row for row in rows)


def _plain(cell: Any) -> Any:
    if isinstance(cell, float) and math.isnan(cell):
        return None
    return cell.tolist() if hasattr(cell, "tolist") else cell
