"""Publish a model, dataset or metric: `python push_to_hub.py FOLDER REPO_ID`."""

import sys

from answertype.cli import main

if __name__ == "__main__":
    sys.exit(main(["push", *sys.argv[1:]]))
