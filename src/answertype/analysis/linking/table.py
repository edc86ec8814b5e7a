"""The offline entity table: a file or a Hub dataset with the columns `id`, `label` and `aliases`."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from answertype.analysis.edits import Span
from answertype.analysis.linking.entity import Entity
from answertype.errors import InputError
from answertype.questions.layout import ENTITIES_FILE
from answertype.questions.record import is_blank, parse_list
from answertype.storage.formats.headers import column_name
from answertype.storage.formats.rows import SUFFIXES, read_rows
from answertype.storage.hub_access import explaining_hub_errors, is_hub_id

STARTER_TABLE = Path(__file__).with_name("starter_entities.jsonl")
TOKEN = re.compile(r"[^\W_]+|[^\w\s]")

_COLUMNS = ("id", "label", "aliases")


def folded(text: str) -> str:
    return text.lower().replace("’", "'")


def term_key(text: str) -> str:
    """Normalise a term, ignoring case, spacing and underscores."""
    return " ".join(TOKEN.findall(folded(text)))


class EntityTable:
    """Entities by each of their names. `surnames` has the ids of the entities whose label ends in a word."""

    def __init__(self, entities: Iterable[Entity]) -> None:
        self.terms: dict[str, list[tuple[str, Entity]]] = {}
        self.surnames: dict[str, set[str]] = {}
        for entity in (each for each in entities if each.label):  # Wikidata has items without an English label.
            *given, last = entity.label.split() or [""]
            if given and all(word[0].isupper() for word in (*given, last)):
                self.surnames.setdefault(folded(last), set()).add(entity.id)
            for name in (entity.label, *entity.aliases):
                self.terms.setdefault(term_key(name), []).append((name, entity))
        self.words: set[str] = set()
        self.longest: dict[str, int] = {}
        for tokens in filter(None, map(str.split, self.terms)):
            self.words.update(tokens)
            self.longest[tokens[0]] = max(len(tokens), self.longest.get(tokens[0], 0))

    def matches(self, text: str) -> Iterator[tuple[Span, list[tuple[str, Entity]]]]:
        """Find every term of the table in a text, with the names and entities that it may stand for."""
        tokens = list(TOKEN.finditer(text))
        keys = [folded(token[0]) for token in tokens]
        for first, opening in enumerate(keys):
            key = ""
            for last in range(first, min(len(keys), first + self.longest.get(opening, 0))):
                key = f"{key} {keys[last]}" if key else opening
                if key in self.terms:
                    yield Span(tokens[first].start(), tokens[last].end()), self.terms[key]


def find_table(source: str | Path | None) -> Path:
    """Return the local file for a path or a Hub dataset id, and by default the table of the starter set."""
    if source is None:
        return STARTER_TABLE
    if Path(source).is_file():
        return Path(source)
    if not is_hub_id(source) or Path(source).suffix in SUFFIXES:
        raise InputError(f"{source}: no such file")

    from huggingface_hub import hf_hub_download

    with explaining_hub_errors(str(source)):
        return Path(hf_hub_download(str(source), ENTITIES_FILE, repo_type="dataset"))


@lru_cache(maxsize=1)
def load_table(path: Path, digest: str) -> EntityTable:
    """Read a table once in a process. The file's `digest` is the cache key, so a changed file is read again."""
    table = EntityTable(read_entities(path))
    if not table.terms:
        raise InputError(f"{path}: the table has no entities")
    return table


def read_entities(path: Path) -> Iterator[Entity]:
    for number, row in read_rows(path, _COLUMNS):
        try:
            yield _entity(row)
        except InputError as error:
            raise InputError(f"{path}, line {number}: {error}") from error


def _entity(row: Any) -> Entity:
    fields = {column_name(name, _COLUMNS): value for name, value in row.items()} if isinstance(row, dict) else {}
    if is_blank(fields.get("id")) or not isinstance(fields.get("label", 0), str | None):
        raise InputError('an entity needs an "id" and a "label"')
    # Names contain commas ("Paris, Texas"), so only a bar or a semicolon separates them.
    aliases = parse_list(fields.get("aliases"), "aliases", separators="|;")
    return Entity(str(fields["id"]).strip(), (fields["label"] or "").strip(), aliases)
