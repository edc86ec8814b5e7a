"""Synthetic questions for a teacher to label: training questions, spliced or with words exchanged.

They need not make sense. They show the student how the teacher responds to each word outside its one training question.
"""

from collections.abc import Sequence
from random import Random

from answertype.questions.record import Record, answer_class
from answertype.training.data.sampling import EASY_CLASSES

_SPLICED_SHARE = 0.5
_EXCHANGED_SHARE = 0.25
_WORDS_PER_PART = 12
_MOST_WORDS = 30


def synthetic_questions(train: Sequence[Record], count: int, generator: Random) -> list[Record]:
    """Draw on the questions whose first words do not reveal their class. There may be repeats."""
    sources = [row["question"].split() for row in train if answer_class(row) not in EASY_CLASSES]
    vocabulary = [word for words in sources for word in words]

    def spliced(one: list[str], other: list[str]) -> list[str]:
        start, end = one[: generator.randint(1, len(one))], other[generator.randrange(len(other)) :]
        return start[:_WORDS_PER_PART] + end[-_WORDS_PER_PART:]

    def exchanged(words: list[str]) -> list[str]:
        return [generator.choice(vocabulary) if generator.random() < _EXCHANGED_SHARE else word for word in words]

    def question() -> str:
        one, other = generator.choices(sources, k=2)
        return " ".join(spliced(one, other) if generator.random() < _SPLICED_SHARE else exchanged(one[:_MOST_WORDS]))

    return [{"question": question()} for _ in range(count if sources else 0)]
