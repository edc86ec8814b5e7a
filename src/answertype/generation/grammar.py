"""The grammar that the frames are written in, and filling it."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from random import Random
from typing import NamedTuple, Self

from answertype.errors import InputError
from answertype.storage.files import read_yaml

FRAMES_FILE = Path(__file__).with_name("frames.yaml")

# A slot is text, or a function that words it on demand. None says that it does not apply.
Slots = Mapping[str, str | Callable[[], str | None] | None]

_WEIGHT = re.compile(r"(\d{1,3}) \* ")
_PIECE = re.compile(r"\[([^\[\]]*)\]|\{([\w.]+)\}|[^\[\]{}]+")
_DEEPEST_RULE = 20


class Frame(NamedTuple):
    """One line of a rule."""

    text: str
    weight: int


class Grammar:
    """Rules, each a weighted list of frames."""

    def __init__(self, rules: Mapping[str, list[Frame]]) -> None:
        self._rules = rules

    @classmethod
    def from_files(cls, paths: Iterable[str | Path] = ()) -> Self:
        """Read the built-in frames, and add the lines of the user's files to them."""
        rules: dict[str, list[Frame]] = {}
        for path in (FRAMES_FILE, *paths):
            added = _read_rules(path)
            if rules and (unknown := _names_in(added) - _names_in(rules) - rules.keys() - added.keys()):
                raise InputError(f'{path}: there is no slot or rule "{min(unknown)}"')
            if rules and (unused := added.keys() - rules.keys() - _names_in(added)):
                raise InputError(f'{path}: "{min(unused)}" is no rule of {FRAMES_FILE.name}, and no frame uses it')
            for name, frames in added.items():
                rules.setdefault(name, []).extend(frames)
        return cls(rules)

    def say(self, rule: str, slots: Slots, generator: Random, depth: int = 0) -> str | None:
        """Fill one of a rule's frames, drawn by weight among those whose slots apply."""
        if depth > _DEEPEST_RULE:
            raise InputError(f'the frames of "{rule}" refer to themselves without end')
        for frame in sorted(self._rules.get(rule, ()), key=lambda each: generator.expovariate(each.weight)):
            if (text := self.fill(frame.text, slots, generator, depth)) is not None:
                return text
        return None

    def fill(self, frame: str, slots: Slots, generator: Random, depth: int = 0) -> str | None:
        """What a slot gives is never read as a frame, so a name from the graph stays text."""
        parts = []
        for piece in _PIECE.finditer(frame):
            choices, name = piece.groups()
            if choices is not None:
                part = self.fill(generator.choice(choices.split("|")), slots, generator, depth)
            elif name in slots:
                part = slot() if callable(slot := slots[name]) else slot
            else:
                part = self.say(name, slots, generator, depth + 1) if name else piece[0]
            if part is None:
                return None
            parts.append(part)
        return "".join(parts)


def _names_in(rules: Mapping[str, list[Frame]]) -> set[str]:
    return {name for frames in rules.values() for frame in frames for name in re.findall(r"\{([\w.]+)\}", frame.text)}


def _read_rules(path: str | Path) -> dict[str, list[Frame]]:
    rules = read_yaml(path)
    if not isinstance(rules, dict) or not all(isinstance(lines, list) for lines in rules.values()):
        raise InputError(f"{path}: each rule must be a name with a list of frames, as in {FRAMES_FILE.name}")
    return {name: [_frame(line, f"{path}, rule {name}") for line in lines] for name, lines in rules.items()}


def _frame(line: object, where: str) -> Frame:
    if not isinstance(line, str):
        raise InputError(f"{where}: a frame that starts with a bracket or a brace must be in quotes")
    if "".join(piece[0] for piece in _PIECE.finditer(line)) != line:
        raise InputError(f'{where}: "{line}" has a bracket or brace that is nested or not closed')
    weight = _WEIGHT.match(line)
    return Frame(line[weight.end() :], max(1, int(weight[1]))) if weight else Frame(line, 1)
