"""Errors that a user can fix. The command line prints them as one line."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager


class InputError(ValueError):
    """A file, setting or question is unusable. The message says what, where and what to do."""


class ServiceError(OSError):
    """An outside service is down or rejected a request. The message never contains a token."""


def first_line(error: BaseException) -> str:
    """Return the first line of a library's error message."""
    return str(error).strip().partition("\n")[0] or type(error).__name__


def named_few(names: Sequence[str], shown: int = 20) -> str:
    """Join the first few names for a message, and count the rest."""
    return ", ".join(names[:shown]) + (f" and {len(names) - shown:,} more" if len(names) > shown else "")


def counted(number: int, noun: str) -> str:
    """Put a number before a noun whose plural ends in s."""
    return f"{number:,} {noun}{'s' * (number != 1)}"


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Add the install command to a failed import. If blocks are nested, the outermost extra is named."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f'{error.name} is missing: install the extra answertype[{extra}] (in a clone: pip install ".[{extra}]")',
            name=error.name,
        ) from error
