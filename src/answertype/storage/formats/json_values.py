"""Streaming JSON: the items of an array, or consecutive values as in JSON Lines."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TextIO

from answertype.errors import InputError
from answertype.storage.files import LONE_SURROGATE, broken_json
from answertype.storage.limits import MAX_LINE_CHARACTERS, MAX_NESTING

# Parquet input may pass dates and decimals through, which JSON has no type for.
to_json = json.JSONEncoder(ensure_ascii=False, default=str).encode
# Files are ASCII, since the challenge's DBpedia scorer opens them in the locale's encoding.
_to_ascii_json = json.JSONEncoder(default=str).encode

_CHUNK = 65_536
_LONGEST_WORD = len("-Infinity")
_SPACE = re.compile(r"\s*")
# Python writes pandas' empty cells as NaN.
_decode = json.JSONDecoder(parse_constant=lambda _: None).raw_decode


def read_values(text: TextIO, path: str | Path, opening: str = "") -> Iterator[tuple[int, Any]]:
    """Yield each value with its position in the array, or its line number. `opening` was read from `text` already."""
    window = _Window(text, path, opening)
    if not window.take("["):
        while window.peek():
            yield window.line, window.value()
        return
    number = 0
    while not window.take("]"):
        if number and not window.take(","):
            raise window.broken("Expecting ',' or ']'")
        number += 1
        yield number, window.value()
    if window.peek():
        raise window.broken("Extra data")


def write_lines(values: Iterable[Any], text: TextIO) -> None:
    text.writelines(_to_ascii_json(value) + "\n" for value in values)


def write_array(values: Iterable[Any], text: TextIO) -> None:
    text.write("[")
    text.writelines(("," if index else "") + "\n" + _to_ascii_json(value) for index, value in enumerate(values))
    text.write("\n]\n")


class _Window:
    """The part of a file that is in memory, and the read position in it."""

    def __init__(self, text: TextIO, path: str | Path, opening: str) -> None:
        self._text, self._path, self._buffer, self._position = text, path, opening, 0
        self.line, self._column = 1, 1

    def peek(self) -> str:
        """Skip spaces, and return the next character, or "" at the end."""
        while True:
            self._move(_SPACE.match(self._buffer, self._position).end())  # type: ignore[union-attr]
            if self._position < len(self._buffer) or not self._read_more():
                return self._buffer[self._position : self._position + 1]

    def take(self, character: str) -> bool:
        found = self.peek() == character
        self._move(self._position + found)
        return found

    def value(self) -> Any:
        self.peek()
        value, end = self._decoded()
        source = self._buffer[self._position : end]
        if source.count("[") + source.count("{") > MAX_NESTING and _depth(value) > MAX_NESTING:
            raise self._too_deep()
        if ("\\ud" in source or "\\uD" in source) and LONE_SURROGATE.search(to_json(value)):
            raise self._error("the text is not valid Unicode")
        self._move(end)
        return value

    def broken(self, cause: str) -> InputError:
        return broken_json(self._path, self.line, self._column, cause)

    def _decoded(self) -> tuple[Any, int]:
        while True:
            try:
                return _decode(self._buffer, self._position)
            except json.JSONDecodeError as error:
                cut = error.msg.startswith("Unterminated") or error.pos + 2 * _LONGEST_WORD > len(self._buffer)
                ahead = error.pos - self._position
                if not (cut and self._read_more()):
                    if str(self._path).lower().endswith(".jsonl"):  # The fault is in the line that ends too soon.
                        ahead = len(self._buffer[self._position : self._position + ahead].partition("\n")[0])
                    self._move(self._position + ahead)
                    raise self.broken(error.msg) from error
            except RecursionError as error:
                raise self._too_deep() from error
            except ValueError as error:
                raise self._error("a number has too many digits") from error

    def _read_more(self) -> bool:
        """Double the buffer for an unfinished value, so that a long value is parsed only a few times."""
        rest = self._buffer[self._position :]
        if len(rest) > MAX_LINE_CHARACTERS:
            raise self._error(f"a JSON value has over {MAX_LINE_CHARACTERS:,} characters")
        more = self._text.read(min(max(_CHUNK, len(rest)), MAX_LINE_CHARACTERS + 1 - len(rest)))
        self._buffer, self._position = rest + more, 0
        return bool(more)

    def _move(self, end: int) -> None:
        if breaks := self._buffer.count("\n", self._position, end):
            self.line, self._column = self.line + breaks, end - self._buffer.rindex("\n", self._position, end)
        else:
            self._column += end - self._position
        self._position = end

    def _too_deep(self) -> InputError:
        return self._error(f"the JSON is nested too deeply, over {MAX_NESTING} levels")

    def _error(self, cause: str) -> InputError:
        return InputError(f"{self._path}, line {self.line}: {cause}")


def _depth(value: Any) -> int:
    depth, level = 0, [value]
    while level := [each for each in level if isinstance(each, list | dict)]:
        depth += 1
        level = [item for each in level for item in (each.values() if isinstance(each, dict) else each)]
    return depth
