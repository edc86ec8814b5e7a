"""Train an answer-type model: `accelerate launch train.py --help`."""

import sys

from answertype.cli import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
