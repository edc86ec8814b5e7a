"""Working on large label spaces block by block, so that memory grows with the labels and not with their square."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Self

import numpy as np
from more_itertools import sliced

_CELLS_PER_SLICE = 2**21
_ROWS_PER_BLOCK = 512


def row_slices(rows: int, columns: int) -> list[slice]:
    """Split the rows of a table into slices of a few megabytes."""
    step = 1 + _CELLS_PER_SLICE // columns
    return [slice(start, start + step) for start in range(0, rows, step)]


@dataclass(frozen=True)
class BlockMatrix:
    """A sparse matrix, stored as dense blocks: some rows, the columns that they use, and the values there.

    Products run in BLAS, so a small matrix is as fast as a dense one, and prediction does not need scipy.
    """

    shape: tuple[int, int]
    blocks: Sequence[tuple[np.ndarray, np.ndarray, np.ndarray]]

    @classmethod
    def from_rows(cls, entries: Callable[[int], Mapping[int, float]], order: Sequence[int], *, width: int) -> Self:
        """`entries` returns a row's values by column. Rows that share columns should be neighbours in `order`."""
        blocks = []
        for rows in map(sorted, sliced(order, _ROWS_PER_BLOCK)):
            cells = list(map(entries, rows))
            columns, places = np.unique(np.fromiter(chain.from_iterable(cells), dtype=np.intp), return_inverse=True)
            values = np.zeros((len(rows), len(columns)), dtype=np.float32)
            owners = np.repeat(np.arange(len(rows)), list(map(len, cells)))
            values[owners, places] = [value for row in cells for value in row.values()]
            blocks.append((np.array(rows), columns, values))
        return cls((len(order), width), blocks)

    def transposed(self) -> Self:
        return type(self)(self.shape[::-1], [(columns, rows, values.T) for rows, columns, values in self.blocks])

    def project(self, vectors: np.ndarray) -> np.ndarray:
        """Return `vectors @ self`."""
        # Transposed, because numpy gathers and scatters whole rows much faster than columns.
        product = np.zeros((self.shape[1], len(vectors)), dtype=vectors.dtype)
        for rows, columns, values in self.blocks:
            product[columns] += values.T @ vectors.T[rows]
        return product.T
