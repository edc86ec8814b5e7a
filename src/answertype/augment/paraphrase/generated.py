"""Rewording generated questions, and marking each with the model that did it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from answertype.analysis.annotation import Annotator
from answertype.augment.paraphrase.paraphraser import Paraphraser
from answertype.augment.rewriting import spelled_types
from answertype.questions.record import GENERATED, QUERY_COLUMN, Record
from answertype.questions.splitting import question_key
from answertype.settings import AnalysisSettings, ParaphraseSettings
from answertype.storage.hub_access import public_name

_MARK = ", paraphrased by "


def reword_generated(
    rows: Sequence[Record], settings: ParaphraseSettings, analysis: AnalysisSettings, *, seed: int
) -> list[Record]:
    """Replace each question by its first kept paraphrase. Keeping both would let them fall into different splits."""
    texts = [row["question"] for row in rows]
    questions = Annotator.for_rewriting(analysis, pairs=True)(texts)
    questions = [replace(each, query=row[QUERY_COLUMN] or "") for each, row in zip(questions, rows, strict=True)]
    paraphrases = Paraphraser(settings, analysis.spacy_model, seed)(questions, list(map(spelled_types, rows)))
    mark, taken = _MARK + public_name(settings.paraphrase_model or ""), set(map(question_key, texts))
    reworded = []
    for row, kept in zip(rows, paraphrases, strict=True):
        if text := next((each for each in kept if question_key(each) not in taken), None):
            taken.add(question_key(text))
        reworded.append(row | {"question": text, GENERATED: row[GENERATED] + mark} if text else row)
    return reworded


def paraphrasing_models(rows: Iterable[Record]) -> Counter[str]:
    """Count the generated questions that each model reworded."""
    return Counter(filter(None, (str(row.get(GENERATED)).partition(_MARK)[2] for row in rows)))
