"""Train a model, score it, and write its folder."""

from answertype.cli.display import print_scores
from answertype.errors import needs_extra


def run(argv: list[str]) -> None:
    with needs_extra("train"):
        from answertype.training.arguments import parse_arguments
        from answertype.training.run import run_training

        scores = run_training(parse_arguments(argv))
    if scores:
        print_scores("split", scores)
