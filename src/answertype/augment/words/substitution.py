"""`synonym` and `similar`: replace a word from a lexicon or from word vectors, and inflect the replacement to match."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from functools import cache, lru_cache
from pathlib import Path

from more_itertools import flatten

from answertype.analysis.articles import cased_like, replace
from answertype.analysis.edits import Edit
from answertype.analysis.parse import Parse
from answertype.augment.lexicon import FOLDER, word_groups, word_list
from answertype.augment.words.vectors import Vectors
from answertype.errors import InputError
from answertype.questions.record import parse_list
from answertype.storage.formats.rows import read_rows

BUILT_IN_SYNONYMS = FOLDER / "synonyms.tsv"
OPEN_CLASSES = ("NOUN", "VERB", "ADJ", "ADV")
MIN_COSINE = 0.8

Lexicon = dict[tuple[str, str], list[str]]


def synonym(parse: Parse, index: int, *, lexicon: Lexicon) -> list[Edit]:
    word = parse.words[index]
    text = word.text.lower()
    found = lexicon.get((lemma_of(text, word.pos, word.tag) or text, word.pos), [])
    return swaps(parse, index, (form for lemma in found for form in forms_of(lemma, word.tag)[:1]))


def may_have_synonyms(word: str, lexicon: Lexicon) -> bool:
    """Return whether the lexicon has a lower-case word under some part of speech."""
    return any((lemma, pos) in lexicon for pos in OPEN_CLASSES for lemma in (word, *_lemmas(word).get(pos, ())))


@lru_cache(maxsize=1)
def load_lexicon(path: Path, digest: str) -> Lexicon:
    """Read rows of lemmas, each of which applies in one direction. The file's `digest` is the cache key."""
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
        raise InputError(f"{path}: the file has no synonyms")
    return lexicon


def similar(parse: Parse, index: int, *, vectors: Vectors) -> list[Edit]:
    word = parse.words[index]
    return swaps(parse, index, substitutes(word.text.lower(), word.pos, word.tag, vectors))


def may_have_neighbours(word: str, vectors: Vectors) -> bool:
    """Return whether one of the tests of `_trusted_neighbours` applies to a lower-case word."""
    return any(not vectors.pruned or lemma in word_groups("related") for lemma in flatten(_lemmas(word).values()))


@lru_cache(maxsize=50_000)
def substitutes(word: str, pos: str, tag: str, vectors: Vectors) -> list[str]:
    """Keep the neighbours that are dictionary words with the same inflection, except antonyms.

    Vectors put "north" beside "south" and "father" beside "mother", since they share their contexts.
    """
    lemma = lemma_of(word, pos, tag)
    if lemma is None:
        return []
    opposites = word_groups("opposites").get(lemma, set())
    return [
        other
        for other in dict.fromkeys(_trusted_neighbours(word, lemma, tag, vectors))
        if (other_lemma := lemma_of(other, pos, tag))
        and other == forms_of(other_lemma, tag)[0]
        and other not in word_list("limiting_words")
        and other_lemma not in opposites
        and not _is_spelt_alike(lemma, other_lemma)
    ]


def _trusted_neighbours(word: str, lemma: str, tag: str, vectors: Vectors) -> Iterator[str]:
    """Similarity alone is unreliable: require our list of related words to agree, or mutual nearest neighbours."""
    if related := word_groups("related").get(lemma):
        # A plural's vector is often poorer than its singular's, so use the neighbours of both.
        near = vectors.near(word) | vectors.near(lemma)
        for other in sorted(related):
            yield from (form for form in forms_of(other, tag)[:1] if form in near or other in near)
    if not vectors.pruned:
        close = (other for other, cosine in vectors.nearest(word).items() if cosine >= MIN_COSINE)
        yield from (other for other in close if word in vectors.nearest(other))


def _is_spelt_alike(one: str, other: str) -> bool:
    return one in other or other in one or SequenceMatcher(None, one, other).ratio() >= 0.75


@cache
def lemma_of(word: str, pos: str, tag: str) -> str | None:
    """Return the lemma that inflects to this word under this tag, if there is one."""
    return next((lemma for lemma in _lemmas(word).get(pos, ()) if word in forms_of(lemma, tag)), None)


@cache
def _lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """Return a word's lemmas by part of speech."""
    from lemminflect import getAllLemmas  # It imports spaCy, which a cached run never needs.

    return getAllLemmas(word)


@cache
def forms_of(lemma: str, tag: str) -> tuple[str, ...]:
    """Return a lemma's spellings under a Penn Treebank tag, the usual one first."""
    from lemminflect import getInflection

    if " " in lemma:  # "Set up" inflects its first word, and "motor car" its last.
        words = lemma.split()
        place = 0 if tag.startswith("V") else len(words) - 1
        return tuple(" ".join([*words[:place], form, *words[place + 1 :]]) for form in forms_of(words[place], tag))
    if (lemma, tag) == ("person", "NNS"):
        return ("people", "persons")
    return getInflection(lemma, tag) if tag in ("NNS", "VBD", "VBG", "VBN", "VBZ") else (lemma,)


def swaps(parse: Parse, index: int, replacements: Iterable[str]) -> list[Edit]:
    word = parse.words[index]
    others = (each for each in replacements if each != word.text.lower())
    return [replace(parse.text, word.span, cased_like(word.text, each)) for each in others]
