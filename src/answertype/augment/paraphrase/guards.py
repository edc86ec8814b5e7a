"""The guards that decide whether a model's reply is kept. When in doubt, it is dropped."""

import re
from collections import Counter

from answertype.augment.lexicon import word_groups
from answertype.augment.paraphrase.kinds import opens_as_a_question
from answertype.augment.paraphrase.wording import Wording, lemmas

_SENTENCE_BREAK = re.compile(r"[?!:]['\"”]?\s+\S|[a-z]{3}\.\s+[A-Z]|\band (?:how|what|when|where|which|who|why)\b")
_MARKUP = re.compile(r"[*#`<>\[\]{}|\\\ufffd]|^\W*[-•] |^\d+[.)] ")
_CHATTER = frozenset({"answer", "paraphrase", "question", "rephrase", "reword", "rewrite", "sorry", "sure"})
_NEGATIVE_PREFIXES = ("un", "in", "im", "il", "non", "dis")
_SPARE_WORDS = 6
_SPARE_CONTENT_WORDS = 1


def failed_guard(source: Wording, reply: Wording, label: str = "") -> str | None:
    """Name the first guard that drops a reply. `label` spells out the source's gold types."""
    label_words = frozenset().union(*map(lemmas, re.findall(r"\w{3,}", label.lower()))) - {"and", "for", "the"}
    failures = {
        "chatter": _is_chatter(source, reply),
        "answer": not (reply.text.endswith("?") or opens_as_a_question(reply.words)),
        "kind": source.kind != reply.kind,
        "numbers": source.numbers != reply.numbers,
        "names": not _keeps_names(source, reply) or bool(reply.named_words.difference(source.words)),
        "negation": source.negations != reply.negations,
        "comparison": source.comparisons(source.named_words) != reply.comparisons(source.named_words),
        "label": label_words & source.lemmas != label_words & reply.lemmas,
        "opposite": _has_an_opposite(source, reply),
        "roles": any(reply.roles.get(key, role) != role for key, role in source.roles.items()),
        # A word may be exchanged for another, but a net loss or gain of several is a change of conditions.
        "content": abs(len(source.content) - len(reply.content)) > _SPARE_CONTENT_WORDS,
    }
    return next((name for name, failed in failures.items() if failed), None)


def _is_chatter(source: Wording, reply: Wording) -> bool:
    """Detect anything but one plain question: several lines, sentences or questions, markup, or talk about the task."""
    return (
        not reply.text.isprintable()
        or not 0 < len(reply.words) <= 1.5 * len(source.words) + _SPARE_WORDS
        or len(_SENTENCE_BREAK.findall(reply.text)) > len(_SENTENCE_BREAK.findall(source.text))
        or bool(Counter(_MARKUP.findall(reply.text)) - Counter(_MARKUP.findall(source.text)))
        or bool(_CHATTER & reply.lemmas - source.lemmas)
    )


def _keeps_names(source: Wording, reply: Wording) -> bool:
    """Require each name whole and in its turn: "Is Io wider than Titan?" is not "Is Titan wider than Io?"."""
    position = 0
    for name in source.names:
        whole = r"(?<!\w)(?<!\w-)" + r"\s+".join(map(re.escape, name.split())) + r"(?![\w+#]|-\w)"
        # Capitals must stay, but a name in lower case may gain them.
        if not (found := re.compile(whole, re.IGNORECASE * name.islower()).search(reply.text, position)):
            return False
        position = found.end()
    return True


def _has_an_opposite(source: Wording, reply: Wording) -> bool:
    """Detect a word that gave way to one that contrasts with it: "born" to "died", or "solved" to "unsolved"."""
    lost, new = source.lemmas - reply.lemmas, reply.lemmas - source.lemmas
    if any(word_groups("opposites").get(word, set()) & new for word in lost):
        return True
    return any(
        prefix + word in others
        for words, others in ((lost, new), (new, lost))
        for word in words
        for prefix in _NEGATIVE_PREFIXES
    )
