"""Augmenting question/SPARQL pairs in two line-aligned files."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, zip_longest
from pathlib import Path

import numpy as np

from answertype.analysis.annotation import Annotator
from answertype.analysis.corpus import annotate
from answertype.augment.allocation import take_cheapest
from answertype.augment.rewriting import Rewriter
from answertype.augment.stages import rewrite
from answertype.errors import InputError
from answertype.questions.record import QUERY_OPERATIONS
from answertype.settings import AnalysisSettings, AugmentSettings
from answertype.storage.arrow_cache import Cached
from answertype.storage.digests import DRAW_LIMIT, draw
from answertype.storage.files import read_lines, refuse_overwriting, staged_files

Pair = tuple[str, str]
NewQueries = Callable[[Iterable[Pair]], Mapping[str, list[Pair]]]

_WIDENING = 4
_QUERY_SYNTAX = re.compile(r"\{|brack_open|\b(?:select|ask|describe)\b", re.IGNORECASE)


@dataclass(frozen=True)
class PairFiles:
    """Line n of `questions` belongs to line n of `queries`."""

    questions: Path
    queries: Path

    def __iter__(self) -> Iterator[Pair]:
        for question, query in zip_longest(read_lines(self.questions), read_lines(self.queries), fillvalue=""):
            if question.strip() or query.strip():
                yield question.rstrip("\r\n"), query.rstrip("\r\n")

    def count(self) -> int:
        """Count the pairs, and reject files that cannot be aligned. Empty lines at the end do not count."""
        lengths = [
            max((number for number, line in enumerate(read_lines(path), 1) if line.strip()), default=0)
            for path in (self.questions, self.queries)
        ]
        if lengths[0] != lengths[1]:
            raise InputError(f"{self.questions} has {lengths[0]:,} lines, but {self.queries} has {lengths[1]:,}")
        looks = Counter(bool(_QUERY_SYNTAX.search(query)) for _, query in self)
        if looks and not looks[True]:
            raise InputError(f"{self.queries}: no line looks like a SPARQL query; are the two files swapped?")
        return looks.total()


@dataclass(frozen=True)
class _Pool:
    """The variants of the pairs whose draw is below `bound`."""

    files: PairFiles
    seed: int
    bound: float
    rewritten: Cached

    def sources(self) -> Iterator[Pair]:
        return _drawn(self.files, self.seed, self.bound)

    def pairs(self, operation: str, quotas: Iterable[int]) -> Iterator[Pair]:
        """Yield, for each source pair, its quota of one operation's variants."""
        columns = self.rewritten.column("texts"), self.rewritten.column("operations")
        for (_, query), texts, operations, quota in zip(self.sources(), *columns, quotas, strict=True):
            own = [text for text, name in zip(texts, operations, strict=True) if name == operation]
            yield from ((text, query) for text in own[:quota])


def augment_pairs(
    files: PairFiles,
    output: Path,
    analysis: AnalysisSettings,
    settings: AugmentSettings,
    *,
    seed: int,
    samples: int | None = None,
    with_originals: bool = False,
    num_proc: int | None = None,
    new_queries: NewQueries | None = None,
) -> Counter[str]:
    """Write `OPERATION.en` and `OPERATION.sparql`, and return the number of variants in each.

    Without `samples`, each pair gets one variant for each operation that can edit it. `new_queries` makes the
    pairs of the operations that also edit the query.
    """
    rewriter = Rewriter(settings, pairs=True, spacy_model=analysis.spacy_model, seed=seed)
    total = _check_files(files, output, (*rewriter.operations, *(QUERY_OPERATIONS if new_queries else ())))
    annotator = Annotator.for_rewriting(analysis, pairs=True, screen=rewriter.screen)
    pool = _enough_variants(files, total, annotator, rewriter, samples, num_proc)
    quotas = {name: _quotas(pool, name, samples) for name in rewriter.operations}
    reworded = {name: pool.pairs(name, quota) for name, quota in quotas.items()}
    new = new_queries(files) if new_queries else {}

    _write_operations({**reworded, **new}, output, files if with_originals else ())
    counts = {name: int(quota.sum()) for name, quota in quotas.items()}
    return Counter(counts | {name: len(pairs) for name, pairs in new.items()})


def write_new_queries(
    files: PairFiles, output: Path, new_queries: NewQueries, *, with_originals: bool = False
) -> Counter[str]:
    """Write only the files of the operations that edit the query, and return the number of variants in each."""
    _check_files(files, output, QUERY_OPERATIONS)
    new = new_queries(files)
    _write_operations(new, output, files if with_originals else ())
    return Counter({name: len(pairs) for name, pairs in new.items()})


def write_pairs(pairs: Iterable[Pair], stem: Path) -> None:
    with (
        stem.with_suffix(".en").open("w", encoding="utf-8", newline="") as questions,
        stem.with_suffix(".sparql").open("w", encoding="utf-8", newline="") as queries,
    ):
        for question, query in pairs:
            questions.write(f"{question}\n")
            queries.write(f"{query}\n")


def _check_files(files: PairFiles, output: Path, operations: Iterable[str]) -> int:
    """Reject unusable inputs and outputs before any work, and return the number of pairs."""
    for name in operations:
        for suffix in ("en", "sparql"):
            refuse_overwriting(output / f"{name}.{suffix}", files.questions, files.queries)
    if output.is_file():
        raise InputError(f"{output}: this is a file, but the output for pairs must be a folder")
    if not (total := files.count()):
        raise InputError(f"{files.questions}: the file has no questions")
    return total


def _write_operations(made: Mapping[str, Iterable[Pair]], output: Path, originals: Iterable[Pair]) -> None:
    with staged_files(output) as draft:
        for name, pairs in made.items():
            write_pairs(chain(originals, pairs), draft / name)


def _drawn(files: PairFiles, seed: int, bound: float) -> Iterator[Pair]:
    return (pair for pair in files if bound >= 1 or draw(seed, pair) < bound * DRAW_LIMIT)


def _enough_variants(
    files: PairFiles, total: int, annotator: Annotator, rewriter: Rewriter, samples: int | None, num_proc: int | None
) -> _Pool:
    """Parse a random sample. While variants are too few, enlarge it, and then take more variants from each pair."""
    bound, limit, before = _WIDENING * samples / total if samples else 1, 1, None
    while not any(_drawn(files, rewriter.seed, bound)):
        bound *= _WIDENING
    while True:
        annotated = annotate(_drawn(files, rewriter.seed, bound), annotator, num_proc=num_proc)
        rewritten = rewrite(annotated, rewriter, limit=limit, per_operation=True, num_proc=num_proc)
        made = Counter(name for row in rewritten.column("operations") for name in row)
        short = {name: made[name] for name in rewriter.operations if made[name] < (samples or 0)}
        if not short or short == before:
            return _Pool(files, rewriter.seed, bound, rewritten)
        if bound < 1:
            bound *= _WIDENING
        else:
            limit, before = limit * _WIDENING, short


def _quotas(pool: _Pool, operation: str, samples: int | None) -> np.ndarray:
    """Return the number of variants to take from each pair. Every pair gets one before any pair gets two."""
    available = np.fromiter((row.count(operation) for row in pool.rewritten.column("operations")), dtype=np.int64)
    if samples is None:
        return available
    draws = [draw(pool.seed, operation, pair) for pair in pool.sources()]
    return take_cheapest(available, np.ones(len(available)), draws, samples)
