"""Reading text files, and writing outputs atomically."""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Any, TextIO

from answertype.errors import InputError
from answertype.storage.limits import MAX_LINE_CHARACTERS

STANDARD_STREAM = "-"
LONE_SURROGATE = re.compile("[\ud800-\udfff]")  # A Python string can hold one, but UTF-8 cannot.


@contextmanager
def open_text(path: str | Path) -> Iterator[TextIO]:
    """Read a UTF-8 file, or standard input for `-`."""
    piped = str(path) == STANDARD_STREAM
    try:
        with open(sys.stdin.fileno() if piped else path, encoding="utf-8-sig", newline="", closefd=not piped) as text:
            yield text
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: this is not UTF-8 text; save it as UTF-8") from error


def read_lines(path: str | Path) -> Iterator[str]:
    with open_text(path) as text:
        yield from limited_lines(text, path)


def limited_lines(text: TextIO, path: str | Path) -> Iterator[str]:
    """Yield lines with their endings, and reject an overlong line before it fills the memory."""
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_CHARACTERS + 1), ""), 1):
        if len(line) > MAX_LINE_CHARACTERS:
            raise InputError(f"{path}, line {number}: the line has over {MAX_LINE_CHARACTERS:,} characters")
        yield line


@contextmanager
def staged(path: str | Path) -> Iterator[Path]:
    """Yield a temporary path for a file or a folder, and move it to `path` only if the block succeeds."""
    path = Path(path).resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=f".{path.name}.", dir=path.parent) as scratch:
        draft = Path(scratch, path.name)
        yield draft
        move_into_place(draft, path)


@contextmanager
def staged_files(folder: Path) -> Iterator[Path]:
    """Yield a temporary folder, and move its files into `folder` only if the block succeeds. Other files are kept."""
    if not folder.is_dir():
        with staged(folder) as draft:
            draft.mkdir()
            yield draft
        return
    with TemporaryDirectory(prefix=".draft.", dir=folder) as scratch:  # The folder may be a mount point.
        yield Path(scratch)
        move_into_place(Path(scratch), folder)


def move_into_place(draft: Path, path: Path) -> None:
    """Rename a file or folder. An existing folder keeps its other files, and a replaced file keeps its mode."""
    if draft.is_dir() and path.is_dir():
        for entry in sorted(draft.iterdir()):
            move_into_place(entry, path / entry.name)
        return
    if path.is_file():
        shutil.copymode(path, draft)
    draft.replace(path)


def cache_file(*parts: str) -> Path:
    """Return a file's path in the cache. The cache may be read-only if the file already exists."""
    from huggingface_hub.constants import HF_ASSETS_CACHE

    root = Path(os.environ.get("ANSWERTYPE_CACHE") or Path(HF_ASSETS_CACHE, "answertype"))
    path = root.joinpath(*parts)
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=path.parent).close()
    except OSError as error:
        advice = "set ANSWERTYPE_CACHE to a writable folder"
        raise OSError(f"{root}: cannot write to the cache ({error.strerror}); {advice}") from error
    return path


def write_json(path: Path, value: Any) -> None:
    with staged(path) as draft:
        draft.write_text(json.dumps(value, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")


def read_json(path: Path) -> Any:
    """Load a small JSON file, such as a manifest."""
    text = "".join(read_lines(path))
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise broken_json(path, error.lineno, error.colno, error.msg) from error
    except (RecursionError, ValueError) as error:
        raise InputError(f"{path}, line 1: the JSON is nested too deeply or has a huge number") from error


def read_yaml(path: str | Path) -> Any:
    import yaml

    try:
        with open_text(path) as text:
            return yaml.safe_load(text)
    except yaml.YAMLError as error:
        raise InputError(f"{path}: the YAML is broken: {' '.join(str(error).split())}") from error


def broken_json(path: str | Path, line: int, column: int, cause: str) -> InputError:
    cause = cause.removesuffix(" at")
    return InputError(f"{path}, line {line}: the JSON is broken or cut off at column {column} ({cause})")


def refuse_overwriting(output: str | Path, *inputs: str | Path | None) -> None:
    """Raise if the output is one of the inputs."""
    if not Path(output).exists():
        return
    for source in inputs:
        if source is not None and Path(source).exists() and Path(source).samefile(output):
            raise InputError(f"{output}: the output would replace the input; choose another name")


def check_new_folder(folder: Path) -> None:
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise InputError(f"{folder}: this exists already; choose another name")
