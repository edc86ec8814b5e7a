"""`Dataset.map` with an explicit cache key.

The key that `datasets` derives changes with `num_proc`, and stays the same when a file or a pipeline changes.
"""

import hashlib
import shutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import pyarrow
from datasets import Dataset, Features
from filelock import FileLock
from more_itertools import chunked

from answertype.storage.digests import digest
from answertype.storage.files import cache_file, staged

BATCH_SIZE = 1000

Batch = dict[str, list[Any]]


@dataclass(frozen=True)
class Cached:
    """Rows in a memory-mapped Arrow file, with a cache key for their content."""

    rows: Dataset
    key: str

    @classmethod
    def from_texts(cls, rows: Iterable[tuple[str, ...]], columns: tuple[str, ...]) -> Self:
        """Stream columns of text to the cache."""
        schema, content = pyarrow.schema([(name, pyarrow.string()) for name in columns]), hashlib.sha256()
        with TemporaryDirectory() as scratch:
            with pyarrow.ipc.new_stream(f"{scratch}/rows", schema) as writer:
                for batch in chunked(rows, BATCH_SIZE):
                    content.update(digest(batch).encode())
                    writer.write_batch(pyarrow.record_batch(list(zip(*batch, strict=True)), schema=schema))
            key = digest(columns, content.hexdigest())
            path = _cached(key, partial(shutil.move, f"{scratch}/rows"))
        return cls(Dataset.from_file(str(path)), key)

    @classmethod
    def from_rows(cls, key: str, make: Callable[[], list[dict[str, Any]]]) -> Self:
        """Read the rows that `make` gave under this key, or call it now."""

        def write(path: Path) -> None:
            table = pyarrow.Table.from_pylist(make())
            with pyarrow.ipc.new_stream(str(path), table.schema) as writer:
                writer.write_table(table)

        return cls(Dataset.from_file(str(_cached(key, write))), key)

    def column(self, name: str) -> Iterator[Any]:
        """Stream one column."""
        for batch in self.rows.data.table.select([name]).to_batches(BATCH_SIZE):
            yield from batch[name].to_pylist()

    def map(
        self,
        function: Callable[[Batch], Batch],
        *,
        fingerprint: str,
        features: Features,
        desc: str,
        num_proc: int | None,
    ) -> Self:
        """Replace the columns with the output of a batched function, or load its cached result."""
        key = digest(self.key, fingerprint)

        def write(path: Path) -> None:
            mapped = self.rows.map(
                function,
                batched=True,
                batch_size=BATCH_SIZE,
                remove_columns=self.rows.column_names,
                features=features,
                cache_file_name=str(path.with_name("shard.arrow")),
                new_fingerprint=key,
                num_proc=num_proc if num_proc and 1 < num_proc <= len(self.rows) else None,
                desc=desc,
            )
            with pyarrow.ipc.new_stream(str(path), mapped.data.schema) as writer:
                writer.write_table(mapped.data.table)

        return type(self)(Dataset.from_file(str(_cached(key, write))), key)


def _cached(key: str, write: Callable[[Path], object]) -> Path:
    """Return a key's Arrow file. If it is missing, one process writes it while the others wait."""
    path = cache_file("arrow", f"{key}.arrow")
    if not path.exists():
        with FileLock(f"{path}.lock"):
            if not path.exists():
                with staged(path) as draft:
                    write(draft)
    return path
