"""The operations as a function for a user's own `Dataset.map`."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from typing import Any

from more_itertools import collapse

from answertype.analysis.annotation import Annotator
from answertype.augment.rewriting import ANSWER_COLUMNS, Rewriter, Variant, label_guard, spelled_types
from answertype.errors import InputError
from answertype.questions.record import ORIGINAL, make_room
from answertype.settings import AnalysisSettings, AugmentSettings

_LABEL_COLUMNS = ("category", "type", *ANSWER_COLUMNS)


class Augmenter:
    """Turns a batch of rows into a batch of their variants: `dataset.map(Augmenter("synonym"), batched=True)`.

    A variant is its source row with a new text, and a column `operation`. A row that cannot be edited has no variants.

    Args:
        *operations: Any of `alias`, `noun_root`, `dropout`, `blank`, `synonym`, `similar` and `paraphrase`.
        column: The text to reword.
        query_column: A column of SPARQL queries, whose resources and predicates then stay in the text.
        variants: The maximum number of variants for each row.
        keep_originals: Put each source row before its variants.
        seed: The same seed and text always produce the same variants.
        **settings: Any flag of `answertype augment` that controls the edits, such as `entities` or `paraphrase_url`.
    """

    def __init__(
        self,
        *operations: str | Sequence[str],
        column: str = "question",
        query_column: str | None = None,
        variants: int = 1,
        keep_originals: bool = False,
        seed: int = 42,
        **settings: Any,
    ) -> None:
        names = settings.keys() & {each.name for each in fields(AnalysisSettings)}
        analysis = AnalysisSettings(**{name: settings.pop(name) for name in names})
        chosen = AugmentSettings(",".join(collapse([operations, settings.pop("operations", ())])) or None, **settings)
        pairs = query_column is not None
        self._rewriter = Rewriter(chosen, pairs=pairs, spacy_model=analysis.spacy_model, seed=seed)
        self._annotator = Annotator.for_rewriting(analysis, pairs=pairs, screen=self._rewriter.screen)
        self._column, self._query_column = column, query_column
        self._variants, self._keep_originals = variants, keep_originals
        # `map` hashes this object for its cache. A new table, pipeline or release changes the fingerprint.
        self._fingerprint = self._annotator.fingerprint

    def __call__(self, batch: Mapping[str, Sequence[Any]]) -> dict[str, list[Any]]:
        for name in filter(None, (self._column, self._query_column)):
            if name not in batch:
                raise InputError(f'there is no "{name}" column (found: {", ".join(batch)})')
        texts = batch[self._column]
        if isinstance(texts, str):
            raise InputError("an Augmenter takes batches: call map with batched=True")
        queries = batch[self._query_column] if self._query_column else [""] * len(texts)

        annotated = self._annotator([text or "" for text in texts])
        questions = [replace(question, query=query or "") for question, query in zip(annotated, queries, strict=True)]
        labels = {name: batch[name] for name in _LABEL_COLUMNS if name in batch}
        records = [{name: labels[name][row] for name in labels} | {"question": text} for row, text in enumerate(texts)]
        paraphraser = self._rewriter.paraphraser
        kept = paraphraser(questions, list(map(spelled_types, records))) if paraphraser else [[]] * len(texts)

        made: list[tuple[int, Variant]] = []
        for row, question in enumerate(questions):
            made += [(row, Variant(texts[row], ORIGINAL))] * self._keep_originals
            keep = label_guard(records[row])
            variants = self._rewriter.variants(question, self._variants, keep, paraphrases=kept[row])
            made += [(row, variant) for variant in variants]
        copied = {name: [values[row] for row, _ in made] for name, values in make_room(batch, ["operation"]).items()}
        return copied | {self._column: [v.text for _, v in made], "operation": [v.operation for _, v in made]}
