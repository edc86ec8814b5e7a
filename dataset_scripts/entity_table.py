"""Build an entity table for your own questions from an online linker.

python dataset_scripts/entity_table.py questions.csv --output entities.jsonl [--linker tagme]
"""

import sys

from answertype.cli import main

if __name__ == "__main__":
    sys.exit(main(["entities", *sys.argv[1:]]))
