"""From questions to token ids, without tokenising the text that truncation would discard."""

from collections.abc import Sequence
from pathlib import Path

from tokenizers import Encoding, Tokenizer

from answertype.errors import InputError, first_line

# English has about five characters to a token, so the first prefix that is tried is nearly always long enough.
_CHARACTERS_PER_TOKEN = 8
_GROWTH = 8
# A cut changes the tokens of the word that it splits, or of several words if it splits a special token.
_SPARE_WORDS = 8


class QuestionTokenizer:
    """Returns the same tokens as truncating the whole question to `max_length` would."""

    def __init__(self, folder: Path, max_length: int) -> None:
        path = folder / "tokenizer.json"
        try:
            self._tokenizer = Tokenizer.from_file(str(path))
        except Exception as error:  # The library raises nothing narrower.
            raise InputError(f"{path}: the tokenizer is missing or damaged ({first_line(error)})") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(max_length)
        self._max_length = max_length

    def __call__(self, questions: Sequence[str]) -> tuple[list[list[int]], list[bool]]:
        """Return each question's token ids, and whether it was truncated."""
        encodings = self._tokenizer.encode_batch_fast([self.cut(question) for question in questions])
        return [encoding.ids for encoding in encodings], [bool(encoding.overflowing) for encoding in encodings]

    def cut(self, question: str) -> str:
        """Return a prefix that overflows `max_length`, or else the whole question.

        No fixed number of characters would do: a run of whitespace may have no token, and a long word only one.
        """
        size = self._max_length * _CHARACTERS_PER_TOKEN
        while size < len(question):
            encoding = self._tokenizer.encode(question[:size])
            if encoding.overflowing and _last_word(encoding.overflowing[-1]) - _last_word(encoding) >= _SPARE_WORDS:
                return question[:size]
            size *= _GROWTH
        return question


def _last_word(encoding: Encoding) -> int:
    return max(filter(None, encoding.word_ids), default=0)
