"""Fixing articles and capitalisation around an edit."""

import re

from answertype.analysis.edits import Edit, Span

_ARTICLE_BEFORE = re.compile(r"(?<![\w'’-])(an?|(?<!\S )An?) $")
_SPELT_OUT = re.compile(r"[A-Z](?:[A-Z\d.-]|$)")
_VOWEL_SOUND = re.compile(
    r"(?!eu|ewe|once|one\b|uni(?![mn]|de)|u[bkrst][aeiour])[aeiouéå]|heir|hono|hones|hour|8|1[18]\b"
)
_TAKES_ARTICLE = re.compile(
    r"\b(Academy|Agency|Alliance|Army|Association|Awards?|Commission|Committee|Commonwealth|Company|Confederation"
    r"|Council|Cup|Dynasty|Emirates|Empire|Federation|Foundation|Games|Institute|Islands|Isles|Kingdom|League|Medal"
    r"|Museum|Nations|Navy|Netherlands|Ocean|Olympics|Order|Organi[sz]ation|Party|Philippines|Prize|Republic|River|Sea"
    r"|Society|States|Union|War)( (of|for|in) |$)"
    r"|^(Bank|Bard|Battle|Church|City|County|Dominion|Duchy|House|Land|Principality"
    r"|Province|State|Treaty|University) of "
    r"|^(U\.?S\.?(A\.?|S\.?R\.?)?|U\.?K\.?|EU|UN|UAE|PRC)$"
)
_FORM_OF_A_PLACE = re.compile(r"States|Kingdom|Republic|Empire|Netherlands|Federation|City|Union|^U")


def without_article(name: str) -> str:
    return name[4:] if name[:4].lower() == "the " else name


def takes_article(name: str) -> bool:
    """Return whether a name is a description, as "French Republic" is and "France" is not."""
    return bool(_TAKES_ARTICLE.search(name.partition(",")[0]))


def owns_its_article(name: str) -> bool:
    """The article of "United States" does not pass to "America", though that of "Nobel Prize" passes to "Nobel"."""
    return takes_article(name) and bool(_FORM_OF_A_PLACE.search(name))


def indefinite_article(following: str) -> str:
    vowel = following[0] in "AEFHILMNORSX" if _SPELT_OUT.match(following) else _VOWEL_SOUND.match(following.lower())
    return "an" if vowel else "a"


def cased_like(model: str, word: str) -> str:
    if len(model) > 1 and model.isupper():
        return word.upper()
    return word[:1].upper() + word[1:] if model[:1].isupper() else word


def replace(text: str, span: Span, replacement: str) -> Edit:
    """Replace a span, correcting a preceding "a" or "an" and keeping the initial capital of the text."""
    start, end = span
    if not text[:start].strip():
        if not replacement:
            return Edit(start, end + 1, cased_like(text[start], text[end : end + 1]))
        return Edit(start, end, cased_like(text[start], replacement))
    if article := _ARTICLE_BEFORE.search(text, max(0, start - 3), start):
        fitting = cased_like(article[1], indefinite_article(replacement or text[end:].partition(" ")[0]))
        return Edit(article.start(), end, f"{fitting} {replacement}")
    return Edit(start, end, replacement)
