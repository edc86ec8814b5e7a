"""Write a spreadsheet of the labels to check and the questions to label next."""

import argparse

from answertype.errors import needs_extra

_USAGE = "answertype review [LABELLED] --output OUT [--unlabelled FILE ...] [--model MODEL] [--graph GRAPH ...] ..."
_EPILOG = (
    "LABELLED is a file of labelled questions, or one that an earlier review wrote. The flags of answertype train "
    "work here too, such as --hierarchy, --folds, --recipe and --question_column."
)


def run(argv: list[str]) -> None:
    parser = argparse.ArgumentParser("answertype review", _USAGE, __doc__, _EPILOG, allow_abbrev=False)
    parser.add_argument("--output", required=True, metavar="OUT", help="a new file, such as review.xlsx")
    parser.add_argument("--unlabelled", nargs="+", default=(), metavar="FILE", help="questions that have no label yet")
    parser.add_argument("--model", help="suggests types for them (default: the models that the review trains)")
    parser.add_argument("--graph", nargs="+", default=(), help="RDF files or an endpoint, to label and generate from")
    arguments, flags = parser.parse_known_args(argv)
    # As a positional argument, LABELLED would take the value of a flag that only training knows.
    if flags and not flags[0].startswith("--"):
        flags.insert(0, "--dataset")
    with needs_extra("train"):
        from answertype.review.run import review_settings, run_review

        settings = review_settings(flags, graph=arguments.graph)
        run_review(settings, arguments.output, unlabelled=arguments.unlabelled, model=arguments.model)
