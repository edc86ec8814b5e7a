"""Build an augmented question/SPARQL dataset from two aligned files. Other flags go to `answertype augment`.

The result is one file, such as pairs.parquet, with the columns id, question, sparql, source_id and operation.
"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from answertype.augment.pairs import PairFiles
from answertype.cli import main
from answertype.errors import InputError
from answertype.questions.record import QUERY_COLUMN
from answertype.storage.formats.rows import write_records


def build() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path, help="such as data.en")
    parser.add_argument("queries", type=Path, help="such as data.sparql")
    parser.add_argument("--output", required=True)
    arguments, flags = parser.parse_known_args()
    files = PairFiles(arguments.questions, arguments.queries)
    try:
        files.count()
    except (InputError, OSError) as error:
        sys.exit(f"error: {error}")
    with TemporaryDirectory() as scratch:
        source = Path(scratch, "pairs.jsonl")
        write_records(({"question": question, QUERY_COLUMN: query} for question, query in files), source)
        return main(["augment", str(source), "--output", arguments.output, *flags])


if __name__ == "__main__":
    sys.exit(build())
