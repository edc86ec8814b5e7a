"""Which files of a folder are published, and what data they hold."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

import pyarrow.parquet

from answertype.analysis.linking.table import read_entities
from answertype.errors import InputError, first_line, named_few
from answertype.inference.folder import MANIFEST, MEMBER_FILES, SCORES_FILE, Manifest
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.layout import AUGMENTATION_FILE, ENTITIES_FILE, HIERARCHY_FILE, PLOT_FILE
from answertype.questions.record import AUGMENTED_COLUMNS, COLUMNS, QUERY_COLUMN
from answertype.storage.files import read_json

PUBLISHED_COLUMNS = (*COLUMNS, QUERY_COLUMN, *AUGMENTED_COLUMNS)


def published_model_files(folder: Path) -> dict[str, Path]:
    """Leave out the test predictions and the report, which hold the user's questions, and the run's log."""
    members = (folder / member / name for member in Manifest.load(folder).members for name in MEMBER_FILES)
    return _existing([folder / MANIFEST, folder / SCORES_FILE, *members], folder)


def published_dataset_files(folder: Path, configs: Sequence[Path]) -> dict[str, Path]:
    paths = [folder / ENTITIES_FILE]
    for config in configs:
        paths += [*_split_files(config), config / HIERARCHY_FILE, config / PLOT_FILE, config / AUGMENTATION_FILE]
    return _existing(paths, folder)


def check_columns(config: Path, keep_columns: Collection[str]) -> None:
    """Refuse a column that is not ours, and that the user named neither when augmenting nor now."""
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
    """Name the columns, and what the hierarchy and the entity table tell beyond the questions."""
    lines = []
    for config in configs:
        lines.append(f"{config.name} has the columns {', '.join(_columns(config))}")
        if (path := config / HIERARCHY_FILE).is_file():
            hierarchy, table = (
                Hierarchy.from_file(path),
                pyarrow.parquet.read_table(_split_files(config), columns=["type"]),
            )
            labels = ([hierarchy.spelling(name) for name in types] for types in table["type"].to_pylist() if types)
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
    try:
        return list(
            dict.fromkeys(name for path in _split_files(config) for name in pyarrow.parquet.read_schema(path).names)
        )
    except pyarrow.ArrowInvalid as error:
        raise InputError(f"{config}: a Parquet file is broken or cut off ({first_line(error)})") from error


def _existing(paths: list[Path], folder: Path) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in paths if path.is_file()}
