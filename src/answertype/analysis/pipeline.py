"""Loading a spaCy pipeline, and naming its version without loading it."""

import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from answertype.errors import InputError, first_line

if TYPE_CHECKING:
    from spacy.language import Language

_WITHOUT_TORCH = ("en_core_web_sm", "en_core_web_md", "en_core_web_lg")
_sparing_torch = False


def spare_torch() -> None:
    """Keep spaCy from importing torch, a third of its start. That is for a program that will load no other pipeline."""
    global _sparing_torch
    _sparing_torch = True


def pipeline_version(name: str) -> str:
    """Give what changes when the pipeline does. A cache hit then never pays for importing spaCy."""
    from importlib import metadata, util  # Slow to import, and every command imports this module as it starts.

    if name.isidentifier() and util.find_spec(name) and (found := list(metadata.distributions(name=name))):
        return f"{name} {found[0].version}"
    if Path(name, "meta.json").is_file():
        files = sorted(path for path in Path(name).resolve().rglob("*") if path.is_file())
        return str([(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in files])
    raise InputError(f"the spaCy pipeline {name} is not installed; run: python -m spacy download {name}")


def load_pipeline(name: str) -> "Language":
    return _load(name, pipeline_version(name))


@cache
def _load(name: str, version: str) -> "Language":
    hidden = _sparing_torch and name in _WITHOUT_TORCH and "torch" not in sys.modules
    if hidden:
        sys.modules["torch"] = None  # type: ignore[assignment]
    try:
        import spacy
    finally:
        if hidden:
            del sys.modules["torch"]
    try:
        # Nothing reads lemmas, and the lemmatizer runs in Python.
        nlp = spacy.load(name, exclude=["lemmatizer"])
    except (OSError, ValueError) as error:
        raise InputError(f"the spaCy pipeline {name} cannot be loaded ({first_line(error)})") from error
    if not nlp("Who wrote it?").has_annotation("DEP"):
        raise InputError(f"the spaCy pipeline {name} has no parser; use one such as en_core_web_md")
    return nlp
