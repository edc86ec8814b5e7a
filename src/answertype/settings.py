"""Settings as dataclass fields, which describe themselves once for Python, flags and recipes."""

from dataclasses import field, fields
from typing import Any

from answertype.errors import InputError


def option(default: Any, description: str, *, choices: tuple[str, ...] | None = None) -> Any:
    return field(default=default, metadata={"help": description} | ({"choices": choices} if choices else {}))


def read_settings(source: object, settings: Any) -> Any:
    """Build a settings dataclass from the like-named attributes of parsed flags, or of wider settings."""
    return settings(**{each.name: getattr(source, each.name) for each in fields(settings)})


def check_choices(settings: Any) -> None:
    for each in fields(settings):
        value, choices = getattr(settings, each.name), each.metadata.get("choices")
        if choices and value not in (*choices, each.default):
            raise InputError(f'{each.name} "{value}" is not one of {", ".join(choices)}')


def check_share(name: str, value: float) -> None:
    if not 0 <= value <= 1:
        raise InputError(f"{name} is {value}, and must be from 0 to 1")
