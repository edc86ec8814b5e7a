"""The command line: call `main`. Each command is a module that imports its libraries only when it runs."""

import argparse
import io
import logging
import os
import signal
import sys
from collections.abc import Sequence

from answertype.cli import (
    analyze,
    augment,
    classes,
    entities,
    evaluate,
    everyday,
    export,
    generate,
    label,
    predict,
    push,
    review,
    serve,
    train,
)
from answertype.errors import InputError

COMMANDS = {
    "train": train,
    "everyday": everyday,
    "review": review,
    "predict": predict,
    "evaluate": evaluate,
    "export": export,
    "serve": serve,
    "generate": generate,
    "analyze": analyze,
    "augment": augment,
    "label": label,
    "entities": entities,
    "classes": classes,
    "push": push,
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status. Errors that the user can fix are printed as one line."""
    parser = argparse.ArgumentParser(
        prog="answertype",
        usage="answertype COMMAND [--help] ...",
        description="Predict the answer types of questions, and augment questions without changing their answers.",
        epilog="commands:\n" + "\n".join(f"  {name:10}{command.__doc__}" for name, command in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help=argparse.SUPPRESS)
    argv = sys.argv[1:] if argv is None else argv
    command = COMMANDS[parser.parse_args(argv[:1] or ["--help"]).command]

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Data is UTF-8 in a pipe as in a file, whatever the locale.
    if not sys.stderr.isatty():
        os.environ.setdefault("HF_DATASETS_DISABLE_PROGRESS_BARS", "1")
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    # Huge pages for torch's large tensors. Faulting in each step's gradients takes a fifth of a small model's training.
    os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")
    logger, handler = logging.getLogger("answertype"), logging.StreamHandler()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    # By default SIGTERM would exit without removing temporary files.
    terminate = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        command.run(list(argv[1:]))
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader closed the pipe. Python would otherwise flush into the pipe again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    except (InputError, OSError, ModuleNotFoundError) as error:
        message = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else error
        print("error:", *str(message).splitlines(), file=sys.stderr)
        return 1
    finally:
        logger.removeHandler(handler)
        signal.signal(signal.SIGTERM, terminate)
    return 0
