"""Time and memory of all four word operations on 50,000 and on 500,000 question/SPARQL pairs, in one process.

The pairs are those of the movies set, made distinct by a number at the end. It takes a quarter of an hour.
"""

from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from answertype.augment.pairs import PairFiles, write_pairs
from answertype.cli.display import print_table
from benchmarks.harness import ANSWERTYPE, benchmark_parser, measure


def main() -> None:
    movies = benchmark_parser(__doc__).parse_args().data / "nspm/movies"
    pairs, rows = list(PairFiles(movies / "data.en", movies / "data.sparql")), []
    for size in (50_000, 500_000):
        with TemporaryDirectory() as scratch:
            stem = Path(scratch, "data")
            write_pairs(islice(((f"{text} {n}", query) for n in count() for text, query in pairs), size), stem)
            flags = [f"{stem}.en", "--sparql", f"{stem}.sparql", "--output", Path(scratch, "out")]
            cost = measure(*ANSWERTYPE, "augment", *flags, env={"ANSWERTYPE_CACHE": scratch})
            rows.append([size, cost.seconds, cost.gigabytes])
    print_table(["pairs", "seconds", "GB"], rows)


if __name__ == "__main__":
    main()
