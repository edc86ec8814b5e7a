"""Asking a language model for paraphrases, and keeping those that pass the guards."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from more_itertools import chunked

from answertype.analysis.annotation import Annotated
from answertype.analysis.parse import parse_texts
from answertype.analysis.services.chat import ChatModel, Reply
from answertype.augment.paraphrase.guards import failed_guard
from answertype.augment.paraphrase.prompt import paraphrase_request, unquoted
from answertype.augment.paraphrase.wording import Wording
from answertype.errors import counted
from answertype.questions.splitting import question_key
from answertype.settings import ParaphraseSettings

logger = logging.getLogger(__name__)

_LONGEST_REPLY = 4000  # For a server that ignores `max_tokens`.


class Attempt(NamedTuple):
    """A model's reply, and the guard that dropped it, if one did."""

    text: str
    dropped_by: str | None


@dataclass(frozen=True)
class Paraphraser:
    """Holds neither a connection nor the key, so it is safe to hash and to send to workers."""

    settings: ParaphraseSettings
    spacy_model: str
    seed: int

    def __call__(self, questions: Sequence[Annotated], labels: Sequence[str] = ()) -> list[list[str]]:
        """Return each question's kept paraphrases, and log the yield. `labels` spell out the gold types."""
        attempts = self.attempts(questions, labels)
        logger.info("%s", describe_yield(attempt for each in attempts for attempt in each))
        return [[text for text, dropped_by in each if not dropped_by] for each in attempts]

    def attempts(self, questions: Sequence[Annotated], labels: Sequence[str] = ()) -> list[list[Attempt]]:
        """Return each question's replies. A blank or overlong question has no parse, and is not sent."""
        settings = self.settings
        assert settings.paraphrase_url and settings.paraphrase_model
        model = ChatModel(
            settings.paraphrase_url,
            settings.paraphrase_model,
            key=settings.paraphrase_key(),
            concurrency=settings.paraphrase_concurrency,
        )
        asked = [row for row, question in enumerate(questions) if Wording(question).words]
        requests = [
            paraphrase_request(questions[row].parse.text, seed=self.seed, attempt=attempt)
            for row in asked
            for attempt in range(settings.paraphrase_attempts)
        ]
        replies = dict(zip(asked, chunked(model.complete(requests), settings.paraphrase_attempts), strict=True))
        return [
            list(self._judged(question, replies.get(row, []), labels[row] if labels else ""))
            for row, question in enumerate(questions)
        ]

    def _judged(self, question: Annotated, replies: list[Reply], label: str) -> Iterator[Attempt]:
        source, seen = Wording(question), {question_key(question.parse.text)}
        parses = parse_texts([unquoted(reply.text[:_LONGEST_REPLY]) for reply in replies], self.spacy_model)
        for reply, parse in zip(replies, parses, strict=True):
            if not reply.finished:
                yield Attempt(parse.text, "unfinished")
            elif question_key(parse.text) in seen:
                yield Attempt(parse.text, "copy")
            elif guard := failed_guard(source, Wording(Annotated(parse.text, parse, [])), label):
                yield Attempt(parse.text, guard)
            else:
                seen.add(question_key(parse.text))
                yield Attempt(parse.text, None)


def describe_yield(attempts: Iterable[Attempt]) -> str:
    counts = Counter(attempt.dropped_by for attempt in attempts)
    dropped = ", ".join(f"{guard} {number:,}" for guard, number in counts.most_common() if guard)
    summary = f"Asked for {counted(counts.total(), 'paraphrase')} and kept {counts[None]:,}"
    return f"{summary}. Dropped, by guard: {dropped}" if dropped else summary
