"""What all the members of a run share: the splits, the labels and the metric."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from answertype.errors import named_few
from answertype.inference.label_space import LabelSpace
from answertype.metrics.scoring import choose_metric
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.cleaning import LengthLimits
from answertype.questions.columns import Columns
from answertype.questions.dataset import Labeller, Splits, load_splits
from answertype.questions.location import STARTER, DatasetFiles, locate
from answertype.questions.provenance import Provenance, provenance, with_graph
from answertype.questions.record import ANSWER_CLASSES, Record, answer_class, is_generated
from answertype.settings import read_settings
from answertype.storage.digests import digest
from answertype.training.arguments import Settings
from answertype.training.data.labels import build_label_space

logger = logging.getLogger(__name__)

# On fewer validation rows than these, noise would decide.
MIN_ROWS_TO_CALIBRATE = 30
MIN_ROWS_TO_SELECT = 100


@dataclass(frozen=True)
class Task:
    """A dataset prepared for training."""

    splits: Splits
    labels: LabelSpace
    metric: str
    provenance: Provenance

    @property
    def real_validation(self) -> list[Record]:
        return [row for row in self.splits.validation if not is_generated(row)]

    @cached_property
    def digest(self) -> str:
        """Models with the same digest have the same labels and the same held-out questions."""
        splits = (self.splits.train, self.splits.validation, self.splits.test)
        rows = [[(row["question"], row.get("category"), row.get("type")) for row in split] for split in splits]
        return digest(rows, self.labels.hierarchy and self.labels.hierarchy.parents)


def load_task(settings: Settings, files: DatasetFiles | None = None, *, seed: int = 42) -> Task:
    """Read `files`, or else the dataset that the settings name, and generate questions from their graph by `seed`."""
    if not files and (settings.dataset or STARTER) == STARTER and not settings.graph:
        logger.info(
            "Training on the starter set, which is small and model-labelled. For the real data, add "
            "--dataset smart2020-dbpedia or --dataset smart2020-wikidata, or name your own --dataset or --graph."
        )
    if not files and (settings.dataset or not settings.graph):
        files = locate(settings.dataset or STARTER, settings.dataset_config_name)
    source = settings.hierarchy or (files and files.hierarchy)
    hierarchy = Hierarchy.from_file(source) if source else None
    if settings.graph:
        splits, hierarchy, origin = _from_graph(settings, files, hierarchy, seed)
    else:
        assert files
        splits, origin = _split(settings, files, hierarchy), provenance(files)
    metric = choose_metric(settings.metric, hierarchy)
    labels, tables = build_label_space(splits.train, hierarchy), settings.type_tables or (files and files.type_tables)
    _name_missing_classes(splits.train, labels)
    _warn_of_label_ids(labels)
    return Task(splits, labels.with_type_tables(tables) if tables else labels, metric, origin)


def _from_graph(
    settings: Settings, files: DatasetFiles | None, hierarchy: Hierarchy | None, seed: int
) -> tuple[Splits, Hierarchy, Provenance]:
    from answertype.generation.generator import generate_from_graph
    from answertype.graph.access import open_graph
    from answertype.graph.labelling import Summary, label_rows
    from answertype.graph.schema import read_schema

    with open_graph(settings.graph or ()) as graph:
        schema = read_schema(graph, hierarchy)
        generated = generate_from_graph(
            graph, schema, samples=settings.samples, seed=seed, frames=settings.frames or ()
        )
        summary = Summary()

        def label(rows: Iterable[Record]) -> Iterator[Record]:
            return summary.count(label_rows(rows, graph, schema))

        splits = _split(settings, files or DatasetFiles(graph.name, ()), schema.hierarchy, label, generated)
    if summary.types:
        logger.info("Types of your own questions: %s", summary.describe_types())
    return splits, schema.hierarchy, with_graph(provenance(files) if files else None, graph.name)


def _split(
    settings: Settings,
    files: DatasetFiles,
    hierarchy: Hierarchy | None,
    label: Labeller | None = None,
    generated: Sequence[Record] = (),
) -> Splits:
    splits = load_splits(
        files,
        seed=settings.split_seed,
        test_tenth=settings.test_tenth,
        columns=read_settings(settings, Columns),
        classes=hierarchy.names if hierarchy else (),
        limits=read_settings(settings, LengthLimits),
        label=label,
        generated=generated,
        min_rows_to_split=10 * MIN_ROWS_TO_CALIBRATE,
    )
    return splits.map(hierarchy.normalised) if hierarchy else splits


def _name_missing_classes(train: Sequence[Record], labels: LabelSpace) -> None:
    seen = set(map(answer_class, train))
    if missing := [name for name in ANSWER_CLASSES if name not in seen]:
        logger.warning("No training question has these answer types, so none will be predicted: %s", named_few(missing))
    trained = set(labels.types)
    if labels.hierarchy and (missing := [name for name in labels.hierarchy.parents if name not in trained]):
        logger.info("Classes with no training question: %s", named_few(list(map(labels.hierarchy.label, missing))))


def _warn_of_label_ids(labels: LabelSpace) -> None:
    if labels.types and not labels.hierarchy and all(map(str.isdigit, labels.types)):
        logger.warning(
            "The types are bare numbers, and will be predicted as resource classes of those names: %s. "
            "If they are label ids, replace them with names, such as date or Person",
            named_few(labels.types),
        )
