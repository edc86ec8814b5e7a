"""`synonym`: a word of the same sense from a lexicon, inflected like the original."""

from functools import lru_cache
from pathlib import Path

from answertype.analysis.edits import Edit
from answertype.analysis.parse import Parse
from answertype.augment.lexicon import FOLDER
from answertype.augment.words.inflection import OPEN_CLASSES, forms_of, lemma_of, swaps
from answertype.errors import InputError
from answertype.questions.record import parse_list
from answertype.storage.formats.rows import read_rows

BUILT_IN_SYNONYMS = FOLDER / "synonyms.tsv"

Lexicon = dict[tuple[str, str], list[str]]


def synonym(parse: Parse, index: int, *, lexicon: Lexicon) -> list[Edit]:
    word = parse.words[index]
    text = word.text.lower()
    found = lexicon.get((lemma_of(text, word.pos, word.tag) or text, word.pos), [])
    return swaps(parse, index, (form for lemma in found for form in forms_of(lemma, word.tag)[:1]))


@lru_cache(maxsize=1)
def load_lexicon(path: Path, digest: str) -> Lexicon:
    """Read one-way rows of lemmas. `digest` is that of the content, so that a changed file is read again."""
    lexicon: Lexicon = {}
    for number, row in read_rows(path, ("word", "pos", "synonyms")):
        try:
            fields = row if isinstance(row, dict) else {}
            word, pos = (str(fields.get(name) or "").strip() for name in ("word", "pos"))
            synonyms = parse_list(fields.get("synonyms"), "synonyms", separators="|;,")
            if not word or not synonyms or pos.upper() not in OPEN_CLASSES:
                raise InputError(f"a row needs a word, its synonyms, and a pos among {', '.join(OPEN_CLASSES)}")
        except InputError as error:
            raise InputError(f"{path}, row {number}: {error}") from error
        lexicon.setdefault((word.lower(), pos.upper()), []).extend(" ".join(each.lower().split()) for each in synonyms)
    if not lexicon:
        raise InputError(f"{path}: there is no synonym in it")
    return lexicon
