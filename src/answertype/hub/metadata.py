"""The Hub's rules for a card's metadata."""

import re
from pathlib import Path

import yaml
from huggingface_hub import ModelCard

from answertype.errors import InputError, first_line

_DATASET_ID = re.compile(r"(?:[\w-]+/)?[\w.-]+", re.ASCII)


def slug(name: str) -> str:
    """Convert any name into one that is valid as a dataset id, a config name and a folder name."""
    return re.sub(r"[^\w-]+", "_", name, flags=re.ASCII)


def check_card(card: str, path: Path) -> None:
    """Apply the rules that need no network. The Hub checks the rest, such as its list of licences, before a commit."""
    try:
        metadata = ModelCard(card).data
    except (yaml.YAMLError, ValueError, AttributeError) as error:
        raise InputError(f"{path}: the Hub would refuse the metadata at its top ({first_line(error)})") from error
    for result in metadata.get("eval_results") or ():
        if not _DATASET_ID.fullmatch(name := str(result.dataset_type)):
            raise InputError(
                f'{path}: the Hub would refuse "{name}" as a dataset type in model-index; write {slug(name)} there'
            )
