"""Loading a spaCy pipeline, and finding its version without loading it."""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from answertype.errors import InputError, first_line, needs_extra

if TYPE_CHECKING:
    from spacy.language import Language

_WITHOUT_TORCH = ("en_core_web_sm", "en_core_web_md", "en_core_web_lg")
_sparing_torch = False


def spare_torch() -> None:
    """Stop spaCy from importing torch, which doubles its load time. Later pipelines in this process cannot use it."""
    global _sparing_torch
    _sparing_torch = True


def pipeline_version(name: str) -> str:
    """Return a cache key for the pipeline. It does not import spaCy, so that cache hits stay fast."""
    from importlib import metadata, util  # Slow to import, and every command imports this module as it starts.

    if name.isidentifier() and util.find_spec(name) and (found := list(metadata.distributions(name=name))):
        return f"{name} {found[0].version}"
    if Path(name, "meta.json").is_file():
        files = sorted(path for path in Path(name).resolve().rglob("*") if path.is_file())
        return str([(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in files])
    import_spacy(name)  # The advice below needs spaCy itself.
    raise InputError(f"the spaCy pipeline {name} is not installed; run: python -m spacy download {name}")


def load_pipeline(name: str) -> "Language":
    return _load(name, pipeline_version(name))


def import_spacy(name: str) -> ModuleType:
    """Import spaCy for a pipeline. Call this before any library that imports spaCy, or `spare_torch` has no effect."""
    hidden = _sparing_torch and name in _WITHOUT_TORCH and "torch" not in sys.modules
    if hidden:
        sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        with needs_extra("augment"):
            return import_module("spacy")
    finally:
        if hidden:
            del sys.modules["torch"]


@cache
def _load(name: str, version: str) -> "Language":
    try:
        nlp = import_spacy(name).load(name, exclude=["lemmatizer"])  # It is slow, and nothing reads lemmas.
    except (OSError, ValueError) as error:
        raise InputError(f"the spaCy pipeline {name} cannot be loaded ({first_line(error)})") from error
    if not nlp("Who wrote it?").has_annotation("DEP"):
        raise InputError(f"the spaCy pipeline {name} has no parser; use one such as en_core_web_md")
    return nlp
