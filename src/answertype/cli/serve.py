"""Serve a model over HTTP, with a page to try it."""

import argparse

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

    from answertype.serving.app import create_app
    from answertype.serving.server import listen, serve

    with listen(arguments.host, arguments.port) as listener:
        serve(create_app(load_predictor(arguments), top_k=arguments.top_k), listener)
