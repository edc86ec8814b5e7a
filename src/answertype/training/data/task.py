"""What all the members of a run share: the splits, the labels and the metric."""

import logging
from dataclasses import dataclass
from functools import cached_property

from answertype.inference.label_space import LabelSpace
from answertype.metrics.scoring import choose_metric
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.cleaning import LengthLimits
from answertype.questions.columns import Columns
from answertype.questions.dataset import Splits, load_splits
from answertype.questions.location import STARTER, DatasetFiles, locate
from answertype.questions.provenance import Provenance, provenance
from answertype.settings import read_settings
from answertype.storage.digests import digest
from answertype.training.arguments import Settings
from answertype.training.data.labels import build_label_space

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Task:
    """A dataset prepared for training."""

    splits: Splits
    labels: LabelSpace
    metric: str
    provenance: Provenance

    @cached_property
    def digest(self) -> str:
        """Models with the same digest have the same labels and the same held-out questions."""
        splits = (self.splits.train, self.splits.validation, self.splits.test)
        rows = [[(row["question"], row.get("category"), row.get("type")) for row in split] for split in splits]
        return digest(rows, self.labels.hierarchy and self.labels.hierarchy.parents)


def load_task(settings: Settings, files: DatasetFiles | None = None) -> Task:
    """Read `files`, or else the dataset that the settings name."""
    if not files and settings.dataset == STARTER:
        logger.info(
            "Training on the starter set, which is small and model-labelled. For the real data, add "
            "--dataset smart2020-dbpedia or --dataset smart2020-wikidata, or name your own folder or file."
        )
    files = files or locate(settings.dataset, settings.dataset_config_name)
    source = settings.hierarchy or files.hierarchy
    hierarchy = Hierarchy.from_file(source) if source else None
    metric = choose_metric(settings.metric, hierarchy)
    splits = load_splits(
        files,
        seed=settings.split_seed,
        test_tenth=settings.test_tenth,
        columns=read_settings(settings, Columns),
        classes=hierarchy.names if hierarchy else (),
        limits=read_settings(settings, LengthLimits),
    )
    if hierarchy:
        splits = splits.map(hierarchy.normalised)
    labels, tables = build_label_space(splits.train, hierarchy), settings.type_tables or files.type_tables
    return Task(splits, labels.with_type_tables(tables) if tables else labels, metric, provenance(files))
