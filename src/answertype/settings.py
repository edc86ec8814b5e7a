"""Settings as dataclass fields, each declared once for the Python API, the flags and recipes."""

import os
import re
from dataclasses import dataclass, field, fields
from typing import Any

from answertype.errors import InputError

PHRASE_OPERATIONS = ("alias", "noun_root")
WORD_OPERATIONS = ("dropout", "blank", "synonym", "similar")
OPERATIONS = PHRASE_OPERATIONS + WORD_OPERATIONS
PARAPHRASE = "paraphrase"  # Unlike the rule-based operations, this one needs a server.
ALL_OPERATIONS = (*OPERATIONS, PARAPHRASE)
WORD_CHOICES = ("weighted", "top", "independent", "uniform")
MAX_GROWTH = 100

# InferenceClient takes anything else for a model on the Hub. A password or a query could hold a key.
_SERVER_URL = re.compile(r"https?://(?:[\w-]+(?:\.[\w-]+)*|\[[\da-fA-F:]+\])(?::\d{1,5})?(?:/[\w.~%/@:+-]*)?", re.ASCII)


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


@dataclass(frozen=True, kw_only=True)
class ParaphraseSettings:
    """The language model that paraphrases. Nothing is sent without its URL."""

    paraphrase_url: str | None = option(None, "An OpenAI-compatible server, which is sent your questions.")
    paraphrase_model: str | None = option(None, "The model's name on that server.")
    paraphrase_key_variable: str | None = option(None, "The environment variable that holds the server's API key.")
    paraphrase_attempts: int = option(2, "Paraphrases to request for each question.")
    paraphrase_concurrency: int = option(4, "Requests in progress at once.")

    def __post_init__(self) -> None:
        for name in ("paraphrase_attempts", "paraphrase_concurrency"):
            if getattr(self, name) < 1:
                raise InputError(f"--{name} is {getattr(self, name)}, and must be 1 or more")
        if (self.paraphrase_url or self.paraphrase_model or self.paraphrase_key_variable) and not (
            self.paraphrase_url and self.paraphrase_model
        ):
            raise InputError("to paraphrase, give both --paraphrase_url and --paraphrase_model")
        if self.paraphrase_url and not _SERVER_URL.fullmatch(self.paraphrase_url):
            raise InputError(
                "--paraphrase_url must look like http://localhost:8000/v1, with no password and no query; "
                "for a key, pass --paraphrase_key_variable NAME"
            )
        self.paraphrase_key()

    def paraphrase_key(self) -> str | None:
        """Read the key. The error does not show the variable's name, in case the key was given in its place."""
        if self.paraphrase_key_variable is None:
            return None
        if not re.fullmatch("[!-~]+", key := os.environ.get(self.paraphrase_key_variable, "").strip()):
            raise InputError("--paraphrase_key_variable must name an environment variable that holds just the key")
        return key


@dataclass(frozen=True)
class AugmentSettings(ParaphraseSettings):
    """Which variants are made, and how many."""

    operations: str | None = option(
        None, f"Any of {','.join(ALL_OPERATIONS)}. Default: the first two, or the next four with SPARQL."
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
        super().__post_init__()
        check_choices(self)
        names = self.operation_names(pairs=False)
        if unknown := [name for name in names if name not in ALL_OPERATIONS]:
            raise InputError(f'there is no operation "{unknown[0]}"; choose from {", ".join(ALL_OPERATIONS)}')
        if PARAPHRASE in names and not self.paraphrase_url:
            raise InputError("the operation paraphrase needs a server: pass --paraphrase_url and --paraphrase_model")
        if self.paraphrase_url and PARAPHRASE not in names:
            raise InputError("--paraphrase_url is only used by the operation paraphrase; add it to --operations")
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
        return (*(name for name in ALL_OPERATIONS if name in names), *sorted(names.difference(ALL_OPERATIONS)))
