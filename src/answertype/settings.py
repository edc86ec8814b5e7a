"""Settings as dataclass fields, each declared once for the Python API, the flags and recipes."""

import os
from dataclasses import dataclass, field, fields
from typing import Any

from answertype.errors import InputError

PHRASE_OPERATIONS = ("alias", "noun_root")
WORD_OPERATIONS = ("dropout", "blank", "synonym", "similar")
OPERATIONS = PHRASE_OPERATIONS + WORD_OPERATIONS
WORD_CHOICES = ("weighted", "top", "independent", "uniform")
MAX_GROWTH = 100


def option(default: Any, description: str, *, choices: tuple[str, ...] | None = None) -> Any:
    return field(default=default, metadata={"help": description} | ({"choices": choices} if choices else {}))


def read_settings(source: object, settings: Any) -> Any:
    """Build a settings dataclass from the attributes with the same names, such as parsed flags."""
    return settings(**{each.name: getattr(source, each.name) for each in fields(settings)})


def check_choices(settings: Any) -> None:
    for each in fields(settings):
        value, choices = getattr(settings, each.name), each.metadata.get("choices")
        if choices and value not in (*choices, each.default):
            raise InputError(f'{each.name} "{value}" is not one of {", ".join(choices)}')


def check_share(name: str, value: float) -> None:
    if not 0 <= value <= 1:
        raise InputError(f"{name} is {value}, and must be from 0 to 1")


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class AnalysisSettings:
    """How questions are corrected, parsed and linked. The defaults send nothing off the machine."""

    entities: str | None = option(None, "An entity table: a file or a Hub id. Default: a small built-in one.")
    spacy_model: str = option("en_core_web_md", "A spaCy pipeline, by name or folder.")
    linker: str = option(
        "table", "The entity linker. All but table are online.", choices=("table", "wikidata", "tagme", "wat")
    )
    link_probability: float = option(0.9, "TagMe and WAT links must be more probable than this.")
    speller: str | None = option(
        None,
        "The spell checker. wikipedia is online. Default: none for variants, and otherwise offline.",
        choices=("offline", "wikipedia", "none"),
    )

    def __post_init__(self) -> None:
        check_choices(self)
        check_share("link_probability", self.link_probability)

    @property
    def is_online(self) -> bool:
        return self.linker != "table" or self.speller == "wikipedia"


@dataclass(frozen=True)
class AugmentSettings:
    """Which variants are made, and how many."""

    operations: str | None = option(
        None, f"Any of {','.join(OPERATIONS)}. Default: the first two, or the other four with SPARQL."
    )
    growth: float = option(3.1, "Output rows per input row. Every editable row gets at least one variant.")
    drop_modifiers: str = option(
        "nonrestrictive", "What noun_root may drop. all can widen the answer.", choices=("nonrestrictive", "all")
    )
    word_choice: str = option("weighted", "How words are picked.", choices=WORD_CHOICES)
    alpha: float = option(0.1, "With word_choice independent, the mean probability of editing a word.")
    blank_token: str = option("<BLANK>", "The token that the blank operation writes.")
    synonyms: str | None = option(None, "Your own lexicon, with the columns word, pos and synonyms.")
    vectors: str | None = option(None, "Your own word vectors for the similar operation, in word2vec format.")

    def __post_init__(self) -> None:
        check_choices(self)
        if unknown := [name for name in self.operation_names(pairs=False) if name not in OPERATIONS]:
            raise InputError(f'there is no operation "{unknown[0]}"; choose from {", ".join(OPERATIONS)}')
        if not 1 <= self.growth <= MAX_GROWTH:
            raise InputError(f"growth is {self.growth}, and must be from 1 to {MAX_GROWTH}")
        if not 0 < self.alpha <= 1:
            raise InputError(f"alpha is {self.alpha}, and must be above 0 and at most 1")
        if len(self.blank_token.split()) != 1 or self.blank_token != self.blank_token.strip():
            raise InputError("blank_token must be one word, without spaces")

    def operation_names(self, *, pairs: bool) -> tuple[str, ...]:
        """Return the operations in canonical order, so that the order they were listed in has no effect."""
        if self.operations is None:
            return WORD_OPERATIONS if pairs else PHRASE_OPERATIONS
        names = {name.strip().lower() for name in self.operations.split(",")}
        return (*(name for name in OPERATIONS if name in names), *sorted(names.difference(OPERATIONS)))
