"""Peak memory with a large hierarchy whose every class is a label: train two steps, calibrate and score, then predict.

The data is synthetic: a tree with eight children to a class, and one training question for each class.
"""

import argparse
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from answertype.cli.display import print_table
from answertype.ontology.hierarchy import Hierarchy
from answertype.storage.formats.rows import write_records
from benchmarks.harness import ANSWERTYPE, measure

CHILDREN = 8


def write_dataset(folder: Path, classes: int) -> None:
    """The validation and test splits are each an eighth of the training split."""
    names = [f"Kind{number}" for number in range(classes)]
    parents = {
        name: names[number // CHILDREN - 1] if number >= CHILDREN else "Thing" for number, name in enumerate(names)
    }
    Hierarchy(parents).save(folder / "types.tsv")
    held_out = Random(0).sample(names, classes // 8)
    for split, asked in {"train": names, "validation": held_out, "test": held_out}.items():
        rows = ({"question": f"Which {name} is in {split}?", "category": "resource", "type": [name]} for name in asked)
        write_records(rows, folder / f"{split}.jsonl")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to `answertype train`.")
    parser.add_argument("--classes", type=int, default=20_000)
    options, flags = parser.parse_known_args()
    with TemporaryDirectory() as scratch:
        data, model = Path(scratch, "data"), Path(scratch, "model")
        data.mkdir()
        write_dataset(data, options.classes)
        commands = {
            "train": ["--recipe", "fast", "--max_steps", 2, "--dataset", data, "--output_dir", model, *flags],
            "predict": [model, "--input", data / "test.jsonl", "--output", Path(scratch, "out.jsonl")],
        }
        costs = {name: measure(*ANSWERTYPE, name, *arguments) for name, arguments in commands.items()}
    print_table(
        ["command", "seconds", "peak GB"], [[name, each.seconds, each.gigabytes] for name, each in costs.items()]
    )


if __name__ == "__main__":
    main()
