"""The training examples: each question with all its wordings."""

import logging
from collections.abc import Sequence

from more_itertools import map_reduce

from answertype.augment.oversampling import oversample
from answertype.questions.dataset import Splits
from answertype.questions.record import Record, is_augmented
from answertype.training.arguments import RunSettings, data_seed

logger = logging.getLogger(__name__)

Wordings = Sequence[Sequence[Record]]


def gather_wordings(splits: Splits, run: RunSettings) -> Wordings:
    """Group the variants that the dataset brought, or make some if the settings name operations or entities."""
    wanted = run.augment.operations or run.analysis.entities
    if any(map(is_augmented, splits.train)):
        if wanted:
            logger.info("The dataset is augmented already, and is not augmented again")
        of_source = map_reduce(splits.variants, lambda variant: variant["source_id"])
        return [[row, *of_source.get(row.get("source_id"), [])] for row in splits.train]
    if not wanted:
        return [[row] for row in splits.train]
    sources = [{name: row[name] for name in ("question", "category", "type")} for row in splits.train]
    augmented = oversample(
        sources,
        run.analysis,
        run.augment,
        seed=data_seed(run.arguments),
        source=run.settings.dataset,
        held_out=splits.validation + splits.test,
    )
    logger.info("Variants: %s; each epoch draws one wording of each question", f"{augmented.by_operation().total():,}")
    return [
        [source, *(source | {"question": text, "operation": operation} for text, operation in variants)]
        for source, variants in zip(sources, augmented.variants, strict=True)
    ]
