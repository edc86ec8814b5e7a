"""`dropout` and `blank`: the edits that take a word away."""

from answertype.analysis.edits import Edit, Span
from answertype.analysis.parse import Parse
from answertype.augment.grammar import replace


def dropout(parse: Parse, index: int) -> list[Edit]:
    """Remove a word with one space: the one after it, or before punctuation the one before it."""
    word, text = parse.words[index], parse.text
    if text[word.end : word.end + 1] == " ":
        return [replace(text, Span(word.start, word.end + 1), "")]
    return [Edit(word.start - 1, word.end, "")]


def blank(parse: Parse, index: int, *, token: str) -> list[Edit]:
    return [Edit(*parse.words[index].span, token)]
