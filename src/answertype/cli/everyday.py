"""Train the recommended model for DBpedia or Wikidata, for everyday questions."""

import argparse
from pathlib import Path

from answertype.cli.display import print_scores
from answertype.errors import InputError, needs_extra


def run(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="answertype everyday",
        description=__doc__,
        epilog="Other flags are those of answertype train. The model goes to runs/dbpedia or runs/wikidata.",
        allow_abbrev=False,
    )
    parser.add_argument("knowledge_base", choices=["dbpedia", "wikidata"])
    parser.add_argument("--graph", nargs="+", metavar="GRAPH", help="RDF files or a URL (default: the public endpoint)")
    parser.add_argument("--samples", type=int, metavar="N", help="questions to generate from the graph")
    parser.add_argument("--smart", metavar="FOLDER", help="a copy of SMART 2020 (default: download it)")
    parser.add_argument("--simple_questions", type=Path, metavar="FOLDER", help="the same for SimpleQuestions")
    own, flags = parser.parse_known_args(argv)
    with needs_extra("train"):
        from answertype.everyday.bank import NON_QUESTIONS
        from answertype.everyday.dataset import Sources, everyday_dataset
        from answertype.training.arguments import parse_arguments
        from answertype.training.run import run_training
        from answertype.training.workspace import Workspace

    name = own.knowledge_base
    defaults = {"recipe": f"everyday-{name}", "output_dir": Path("runs", name), "non_questions": NON_QUESTIONS}
    run = parse_arguments([*(f"--{flag}={value}" for flag, value in defaults.items()), *flags])
    if run.settings.dataset or run.settings.hierarchy:
        raise InputError("this command makes its own dataset; to choose --dataset or --hierarchy, use train")
    # Building the dataset takes a while, so a folder that is in the way is reported first.
    Workspace(run.arguments.output_dir, overwrite=run.settings.overwrite_output_dir).check_output()
    with run.arguments.main_process_first(local=False):
        files = everyday_dataset(Sources(**{name: value for name, value in vars(own).items() if value is not None}))
    if scores := run_training(run, files):
        print_scores("split", scores)
