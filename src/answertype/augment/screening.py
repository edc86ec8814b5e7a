"""Finding, without a parse, the questions that an operation may edit. A parse costs far more than these tests.

Each test is a necessary condition: a question that fails it gets no variant, however it would be parsed.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from answertype.analysis.linking.table import EntityTable
from answertype.augment.phrases.alias import may_have_alias
from answertype.augment.phrases.nonrestrictive import may_have_nonrestrictive
from answertype.augment.words.editor import WordEditor
from answertype.storage.digests import digest, logic_digest


@dataclass(frozen=True)
class EditScreen:
    """Passes the texts that one of the operations may edit. For `noun_root` it tests only nonrestrictive modifiers."""

    operations: Sequence[str]
    words: WordEditor

    @property
    def fingerprint(self) -> str:
        return digest(sorted(self.operations), self.words.vocabulary_digest, logic_digest("augment"))

    def passes(self, text: str, table: EntityTable | None) -> bool:
        return any(self._may_edit(operation, text, table) for operation in self.operations)

    def _may_edit(self, operation: str, text: str, table: EntityTable | None) -> bool:
        if operation == "alias":
            return table is None or may_have_alias(text, table)
        return may_have_nonrestrictive(text) if operation == "noun_root" else self.words.may_edit(operation, text)
