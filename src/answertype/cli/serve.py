"""Serve a model over HTTP, with a page to try it."""

import argparse
import os

from answertype.cli.options import add_model_arguments, load_predictor


def port(text: str) -> int:
    if not 0 <= int(text) < 2**16:
        raise argparse.ArgumentTypeError("must be from 0 to 65535")
    return int(text)


def run(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="answertype serve", description=__doc__)
    add_model_arguments(parser)
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s, which other machines cannot reach")
    parser.add_argument("--port", type=port, default=8000, metavar="N", help="default: %(default)s; 0 takes a free one")
    arguments = parser.parse_args(argv)

    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")  # Its thread pool is slower for small batches.
    from answertype.serving.server import listen, serve

    with listen(arguments.host, arguments.port) as listener:
        predictor = load_predictor(arguments)  # It limits numpy's threads, so it must precede the import below.
        from answertype.serving.app import create_app

        serve(create_app(predictor, top_k=arguments.top_k), listener)
