"""Writing an augmented dataset as the Hub expects it: Parquet splits in a folder for each config, under one card."""

import re
import shlex
from dataclasses import asdict, fields, replace
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import Any

import pyarrow.parquet

from answertype.augment.oversampling import Augmented, oversample, rare_types
from answertype.augment.settings import AnalysisSettings, AugmentSettings
from answertype.errors import InputError
from answertype.files import public_name, read_json, staged_files, write_json
from answertype.formats.parquet import arrow_table
from answertype.formats.rows import write_records
from answertype.hub.dataset_card import dataset_card, plot_frequencies
from answertype.hub.markdown import CARD
from answertype.linking.table import find_table, read_entities
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.columns import OURS, Columns
from answertype.questions.dataset import SPLIT_SEED, Splits, load_splits
from answertype.questions.layout import AUGMENTATION_FILE, ENTITIES_FILE, HIERARCHY_FILE, PLOT_FILE, config_folders
from answertype.questions.location import DatasetFiles
from answertype.questions.provenance import provenance
from answertype.questions.record import AUGMENTED_COLUMNS, ORIGINAL, Record, is_augmented, with_id


def write_dataset(
    files: DatasetFiles,
    output: Path,
    analysis: AnalysisSettings,
    settings: AugmentSettings,
    *,
    seed: int,
    source: object,
    columns: Columns = OURS,
    num_proc: int | None = None,
) -> Augmented:
    """Clean and split a dataset, augment its training split, and make it a config of `output`, beside any others."""
    name = re.sub(r"^smart202\d-", "", re.sub(r"[^\w-]+", "_", files.name, flags=re.ASCII))
    entities = [entity._asdict() for entity in read_entities(find_table(analysis.entities))]
    others = _other_configs(output, name, files, entities)
    hierarchy = Hierarchy.from_file(files.hierarchy) if files.hierarchy else None
    train, validation, test = _source_rows(load_splits(files, seed=SPLIT_SEED, columns=columns))
    augmented = oversample(
        train, analysis, settings, seed=seed, source=source, held_out=validation + test, num_proc=num_proc
    )
    rows = {"train": list(augmented.rows(other_ids=[row["id"] for row in validation + test]))}
    for split, held in (("validation", validation), ("test", test)):
        rows |= {split: [row | {"source_id": row["id"], "operation": ORIGINAL} for row in held]} if held else {}

    facts = {
        "provenance": asdict(provenance(files)),
        "version": version("answertype"),
        "command": _command(name, analysis, settings, seed),
        "sources": len(train),
        "rows": {split: len(each) for split, each in rows.items()},
        "rare_types": [rare_types(counts) for counts in augmented.type_counts()],
        "operations": _examples(augmented),
    }
    with staged_files(output) as draft:
        (draft / name).mkdir()
        _write_splits(rows, draft / name)
        if hierarchy:
            hierarchy.save(draft / name / HIERARCHY_FILE)
        plot_frequencies(*augmented.type_counts(), draft / name / PLOT_FILE)
        write_json(draft / name / AUGMENTATION_FILE, facts)
        write_records(entities, draft / ENTITIES_FILE)
        (draft / CARD).write_text(dataset_card(others | {name: facts}), encoding="utf-8")
    return augmented


def _other_configs(output: Path, name: str, files: DatasetFiles, entities: list[Record]) -> dict[str, dict[str, Any]]:
    """Refuse an output that holds anything which this would destroy or make untrue."""
    configs = {folder.name: read_json(folder / AUGMENTATION_FILE) for folder in config_folders(output)}
    if files.train[0].parent.resolve() in (output.resolve(), (output / name).resolve()):
        raise InputError(f"{output}: the output would replace the input; choose another name")
    foreign = (output / name).exists() and name not in configs
    if output.is_file() or foreign or (output.is_dir() and any(output.iterdir()) and not configs):
        raise InputError(f"{output}: this exists and is not an augmented dataset; choose another --output")
    others = {other: facts for other, facts in configs.items() if other != name}
    if others and [entity._asdict() for entity in read_entities(output / ENTITIES_FILE)] != entities:
        raise InputError(f"{output}: its other configs were made with another entity table; choose another --output")
    return others


def _source_rows(splits: Splits) -> list[list[Record]]:
    """Give every row an id, all of one type."""
    numbers = count(1)
    rows = [
        [with_id(_unaugmented(row), next(numbers)) for row in split]
        for split in (splits.train, splits.validation, splits.test)
    ]
    if len({type(row["id"]) for split in rows for row in split}) > 1:  # Say, JSON's integers beside a CSV's text.
        return [[row | {"id": str(row["id"])} for row in split] for split in rows]
    return rows


def _unaugmented(record: Record) -> Record:
    """Forget an earlier augmentation: a published dataset is rebuilt from its `original` rows."""
    earlier = AUGMENTED_COLUMNS if is_augmented(record) else ()
    return {name: value for name, value in record.items() if name not in earlier}


def _write_splits(rows: dict[str, list[Record]], folder: Path) -> None:
    """Cut the splits from one table: `load_dataset` wants the same columns in each, even in an unlabelled test."""
    table, start = arrow_table([row for split in rows.values() for row in split]), 0
    for split, each in rows.items():
        pyarrow.parquet.write_table(table.slice(start, len(each)), folder / f"{split}.parquet")
        start += len(each)


def _examples(augmented: Augmented) -> dict[str, dict[str, Any]]:
    first: dict[str, dict[str, str]] = {}
    for source, variants in zip(augmented.sources, augmented.variants, strict=True):
        for text, operation in variants:
            first.setdefault(operation, {"source": source["question"], "variant": text})
    return {name: {"variants": number, **first[name]} for name, number in sorted(augmented.by_operation().items())}


def _command(name: str, analysis: AnalysisSettings, settings: AugmentSettings, seed: int) -> str:
    """Spell out the settings that are not defaults. Of a local path, only the last part is told."""
    words = ["answertype", "augment", name, "--output", "../rebuilt", "--seed", str(seed)]
    for group in (replace(analysis, entities=ENTITIES_FILE), settings):
        for each in fields(group):
            if (value := getattr(group, each.name)) != each.default:
                words += [f"--{each.name}", public_name(value) if isinstance(value, str) else str(value)]
    return shlex.join(words)
