"""What the guards compare in a question and its paraphrase."""

import re
from dataclasses import dataclass
from functools import cache, cached_property

from more_itertools import consecutive_groups

from answertype.analysis.annotation import Annotated
from answertype.analysis.parse import Word
from answertype.augment.lexicon import word_list
from answertype.augment.names import CONTENT, name_words
from answertype.augment.paraphrase.kinds import ORDERS, YES_NO, question_kind

_NUMBER = re.compile(r"(?:(?<!\w)-)?\d+(?:[.,:/-]\d+)*")
_AROUND_A_NAME = re.compile(r"""^[\s"'“‘«`,]+|(?:['’]s|[\s"'”’»`,.?!])+$""")
_NEGATIONS = frozenset(
    {
        "except",
        "excluding",
        "n't",
        "neither",
        "never",
        "no",
        "nobody",
        "non",
        "none",
        "nor",
        "not",
        "nothing",
        "without",
    }
)
_DEGREES = frozenset({"JJR", "JJS", "RBR", "RBS"})
# Limiting words that a paraphrase may add or drop: "how many" is "the total number of".
_FREE = frozenset({"amount", "and", "any", "but", "count", "during", "many", "much", "number", "some", "than", "total"})
_UNIVERSAL = frozenset({"all", "both", "every"})  # These matter in "Are all ...?", and not in "List all ...".
_SAME_DIRECTION = {
    word: group.split()[0]
    for group in (
        "more above exceed exceeded exceeding exceeds greater higher over",
        "less below fewer lower under",
        "most greatest highest max maximal maximum",
        "least fewest lowest min minimal minimum",
        "larger bigger",
        "largest biggest",
        "before earlier",
        "after later",
        "current currently now",
        "former formerly previous previously",
        "all both each every",
        "until till",
    )
    for word in group.split()
}
_ROLES = {"nsubj": "agent", "agent": "agent", "dobj": "patient", "nsubjpass": "patient"}


@cache
def lemmas(word: str) -> frozenset[str]:
    """Return a word and every lemma that it may have, since the tagger may read two wordings differently."""
    from lemminflect import getAllLemmas  # It imports spaCy.

    return frozenset({word}.union(*getAllLemmas(word).values()))


@dataclass(frozen=True)
class Wording:
    """A parsed question, read for what a paraphrase must keep."""

    question: Annotated

    @property
    def text(self) -> str:
        return self.question.parse.text

    @cached_property
    def words(self) -> list[str]:
        """The words in lower case, without punctuation."""
        return [_plain(word) for word in self.question.parse.words if any(map(str.isalnum, word.text))]

    @cached_property
    def lemmas(self) -> frozenset[str]:
        return frozenset().union(*map(lemmas, self.words))

    @cached_property
    def content(self) -> set[str]:
        """The nouns, verbs, adjectives and adverbs, other than those that only frame a question."""
        words = {_plain(word) for word in self.question.parse.words if word.pos in CONTENT and word.text.isalpha()}
        return words - _FREE - ORDERS

    @cached_property
    def kind(self) -> str:
        return question_kind(self.words)

    @property
    def names(self) -> list[str]:
        """The stretches of text that the guard for names protects, in order."""
        words = self.question.parse.words
        runs = map(list, consecutive_groups(sorted(name_words(self.question))))
        names = (_AROUND_A_NAME.sub("", self.text[words[run[0]].start : words[run[-1]].end]) for run in runs)
        return list(filter(None, names))

    @property
    def named_words(self) -> set[str]:
        """The words that are certainly part of a name."""
        words = (self.question.parse.words[index] for index in self.question.named)
        return {_plain(word) for word in words if word.pos in CONTENT and word.text[0].isalpha()}

    @property
    def numbers(self) -> list[str]:
        spelt = [_plain(word) for word in self.question.parse.words if word.pos == "NUM" and word.text.isalpha()]
        return _NUMBER.findall(self.text) + spelt

    @property
    def negations(self) -> int:
        return sum(word in _NEGATIONS for word in self.words)

    def comparisons(self, names: set[str]) -> list[str]:
        """Return the comparatives, superlatives and other limiting words in order, one spelling to a direction."""
        free = _FREE | _NEGATIONS | names | (set() if self.kind == YES_NO else _UNIVERSAL)
        words, found = self.question.parse.words, []
        texts = ["", *map(_plain, words), ""]
        for word, before, text, after in zip(words, texts, texts[1:], texts[2:], strict=False):
            if text in ("least", "most") and before == "at":
                found.append(f"at {text}")
            elif text == "most" and after in ("recent", "recently"):
                found.append("latest")
            elif text in ("first", "last") and after in ("name", "names"):
                continue
            elif text not in free and (text in word_list("limiting_words") or word.tag in _DEGREES):
                found.append(_SAME_DIRECTION.get(text, text))
        return found

    @property
    def roles(self) -> dict[tuple[str, str], str]:
        """Map a name's head word and a verb's lemma to `agent` or `patient`, in the active and the passive alike."""
        words, roles = self.question.parse.words, dict[tuple[str, str], str]()
        for word in map(words.__getitem__, self.question.named):
            link = words[word.head] if word.dep == "pobj" else word
            if link.dep in _ROLES and (verb := words[link.head]).pos == "VERB":
                roles |= {(_plain(word), lemma): _ROLES[link.dep] for lemma in lemmas(_plain(verb))}
        return roles


def _plain(word: Word) -> str:
    return word.text.lower().replace("’", "'")
