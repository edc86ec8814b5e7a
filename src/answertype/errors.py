"""The errors that a user can mend. The command line prints them as one line."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager


class InputError(ValueError):
    """A file, setting or question is unusable. The message says what, where and what to do."""


class ServiceError(OSError):
    """An outside service is down or refuses us. The message holds no token."""


def first_line(error: BaseException) -> str:
    """Shorten a library's message, which may run to a page."""
    return str(error).strip().partition("\n")[0] or type(error).__name__


def named_few(names: Sequence[str], shown: int = 20) -> str:
    """List names in a message, without filling the screen."""
    return ", ".join(names[:shown]) + (f" and {len(names) - shown:,} more" if len(names) > shown else "")


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into the command that installs what is missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f'{error.name} is missing: install the extra answertype[{extra}] (in a clone: pip install ".[{extra}]")',
            name=error.name,
        ) from error
