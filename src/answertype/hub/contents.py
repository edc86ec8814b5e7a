"""Which files of a folder are published, and what data they hold."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from answertype.analysis.linking.table import read_entities
from answertype.errors import InputError, named_few
from answertype.inference.folder import MANIFEST, SCORES_FILE, Manifest, member_files, model_files
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.layout import AUGMENTATION_FILE, ENTITIES_FILE, HIERARCHY_FILE, PLOT_FILE
from answertype.questions.record import AUGMENTED_COLUMNS, COLUMNS, GENERATED, QUERY_COLUMN
from answertype.storage.files import read_json
from answertype.storage.formats.rows import read_rows

PUBLISHED_COLUMNS = (*COLUMNS, QUERY_COLUMN, GENERATED, *AUGMENTED_COLUMNS)


def published_model_files(folder: Path) -> dict[str, Path]:
    """Leave out the test predictions and the report, which contain the user's questions, and the run's log."""
    members = (path for member in Manifest.load(folder).members for path in member_files(folder / member))
    scores = {folder / SCORES_FILE}.intersection(model_files(folder))
    return _existing([folder / MANIFEST, *scores, *members], folder)


def published_dataset_files(folder: Path, configs: Sequence[Path]) -> dict[str, Path]:
    paths = [folder / ENTITIES_FILE]
    for config in configs:
        paths += [*_split_files(config), config / HIERARCHY_FILE, config / PLOT_FILE, config / AUGMENTATION_FILE]
    return _existing(paths, folder)


def check_columns(config: Path, keep_columns: Collection[str]) -> None:
    """Reject a user's column unless `keep_columns` named it, when augmenting or now."""
    named = {*PUBLISHED_COLUMNS, *read_json(config / AUGMENTATION_FILE).get("keep_columns", ()), *keep_columns}
    if unnamed := [name for name in _columns(config) if name not in named]:
        raise InputError(
            f"{config}: it has columns that you have not chosen to publish: {', '.join(unnamed)}; "
            "name them with --keep_columns, or augment the data again to leave them out"
        )


def describe_model(folder: Path) -> list[str]:
    labels = Manifest.load(folder).decoder.labels
    lines = [f"{MANIFEST} {_describe_hierarchy(labels.hierarchy, labels.type_sets)}"] if labels.hierarchy else []
    return lines + [f"{MANIFEST} holds the type tables that the model was trained with"] * bool(labels.table)


def describe_dataset(folder: Path, configs: Sequence[Path]) -> list[str]:
    """List the columns, and what the hierarchy and the entity table reveal beyond the questions."""
    lines = []
    for config in configs:
        lines.append(f"{config.name} has the columns {', '.join(_columns(config))}")
        if (path := config / HIERARCHY_FILE).is_file():
            hierarchy = Hierarchy.from_file(path)
            rows = (row for split in _split_files(config) for _, row in read_rows(split, COLUMNS))
            labels = (map(hierarchy.spelling, row.get("type") or ()) for row in rows)
            lines.append(f"{config.name}/{HIERARCHY_FILE} {_describe_hierarchy(hierarchy, labels)}")
    if (folder / ENTITIES_FILE).is_file():
        names = [entity.label or entity.id for entity in read_entities(folder / ENTITIES_FILE)]
        lines.append(
            f"{ENTITIES_FILE} holds the whole entity table, mentioned in a question or not: {named_few(names)}"
        )
    return lines


def _describe_hierarchy(hierarchy: Hierarchy, labels: Iterable[Iterable[str]]) -> str:
    """Unused classes are published, because lenient NDCG changes without them."""
    used = set(hierarchy.with_ancestors(name for types in labels for name in types))
    unused = [name for name in hierarchy.parents if name not in used]
    return "holds the whole hierarchy" + f", with classes that label no question: {named_few(unused)}" * bool(unused)


def _split_files(config: Path) -> list[Path]:
    return [config / f"{split}.parquet" for split in read_json(config / AUGMENTATION_FILE)["rows"]]


def _columns(config: Path) -> list[str]:
    from answertype.storage.formats.parquet import read_column_names  # Pushing a model needs no pyarrow.

    return list(dict.fromkeys(name for path in _split_files(config) for name in read_column_names(path)))


def _existing(paths: list[Path], folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in paths if path.is_file()}
