"""Filling a card's template, so that whatever users wrote stays text."""

import re
from pathlib import Path
from typing import Any

import jinja2
import yaml

_LOCAL_ADDRESS = re.compile(
    r'(= (?:\w+\.)?(?:from_pretrained|load_dataset|load)\()(?:"\."|answertype\.metrics\.path\("\w+"\))'
)
_TEMPLATES = Path(__file__).with_name("templates")


def code(text: object) -> str:
    """Put text in a code span, where neither Markdown nor HTML acts. It is safe in a table's cell too."""
    flat = " ".join(str(text).split()).replace("\\|", "\\ |").replace("|", "\\|")
    fence = "`" * (1 + max(map(len, re.findall("`+", flat)), default=0))
    return f"{fence} {flat} {fence}" if "`" in flat else f"`{flat or ' '}`"


def plain(text: object) -> str:
    """Escape what could open a tag, an image or a link in running text."""
    return re.sub(r"([\\`*<>\[\]#|])", r"\\\1", " ".join(str(text).split()))


def render(template: str, metadata: dict[str, Any], **values: Any) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"code": code, "plain": plain, "number": "{:,}".format}
    return f"{front_matter(metadata)}\n{environment.get_template(template).render(values)}"


def front_matter(metadata: dict[str, Any]) -> str:
    return f"---\n{yaml.safe_dump(metadata, sort_keys=False, allow_unicode=True)}---\n"


def addressed_to(card: str, repo_id: str) -> str:
    """A card's snippets load the folder that contains it. On the Hub they load the repo."""
    card = card.replace("\nimport answertype.metrics\n", "")
    return _LOCAL_ADDRESS.sub(rf'\1"{repo_id}"', card)
