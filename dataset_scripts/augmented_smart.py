"""Build the augmented SMART dataset, with a config for each knowledge base. Other flags go to `answertype augment`."""

import argparse
import sys

from answertype.cli import main


def build() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entities", required=True, help="an entity table, from entity_table.py")
    parser.add_argument("--output", required=True, help="the folder to publish")
    parser.add_argument(
        "--datasets", nargs="+", default=["smart2020-dbpedia", "smart2020-wikidata"], help="names or folders"
    )
    parser.add_argument("--speller", default="offline", help="corrects the variants, as the source paper does")
    parser.add_argument("--drop_modifiers", default="all", help="shortens any noun phrase, as the source paper does")
    arguments, flags = parser.parse_known_args()
    flags += ["--speller", arguments.speller, "--drop_modifiers", arguments.drop_modifiers]
    for dataset in arguments.datasets:
        if status := main(["augment", dataset, "--entities", arguments.entities, "--output", arguments.output, *flags]):
            return status
    return 0


if __name__ == "__main__":
    sys.exit(build())
