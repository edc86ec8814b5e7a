"""Writing an augmented dataset as the Hub expects it: Parquet splits in a folder for each config, under one card."""

import logging
import shlex
from collections.abc import Sequence
from dataclasses import asdict, fields, replace
from importlib.metadata import version
from itertools import count
from pathlib import Path
from typing import Any

import pyarrow.parquet

from answertype.analysis.linking.table import find_table, read_entities
from answertype.augment.oversampling import Augmented, oversample, rare_types
from answertype.augment.paraphrase.generated import paraphrasing_models
from answertype.errors import InputError, named_few
from answertype.hub.contents import PUBLISHED_COLUMNS, describe_dataset
from answertype.hub.dataset_card import dataset_card, plot_frequencies
from answertype.hub.metadata import slug
from answertype.hub.user_edits import back_up_edits, checksums
from answertype.inference.folder import CARD
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.columns import DEFAULT_COLUMNS, Columns
from answertype.questions.dataset import SPLIT_SEED, Splits, load_splits
from answertype.questions.layout import AUGMENTATION_FILE, ENTITIES_FILE, HIERARCHY_FILE, PLOT_FILE, config_folders
from answertype.questions.location import DatasetFiles
from answertype.questions.provenance import provenance
from answertype.questions.reading import read_records
from answertype.questions.record import AUGMENTED_COLUMNS, ORIGINAL, Record, is_augmented, make_room, with_id
from answertype.settings import AnalysisSettings, AugmentSettings
from answertype.storage.files import read_json, staged_files, write_json
from answertype.storage.formats.parquet import arrow_table
from answertype.storage.formats.rows import write_records
from answertype.storage.hub_access import public_name

logger = logging.getLogger(__name__)

_CONFIG_NAMES = {"smart2020-dbpedia": "dbpedia", "smart2020-wikidata": "wikidata"}
_ANY_SERVER = "http://localhost:8000/v1"


def write_dataset(
    files: DatasetFiles,
    output: Path,
    analysis: AnalysisSettings,
    settings: AugmentSettings,
    *,
    seed: int,
    source: object,
    columns: Columns = DEFAULT_COLUMNS,
    keep_columns: Sequence[str] = (),
    config_name: str | None = None,
    num_proc: int | None = None,
) -> Augmented:
    """Clean and split a dataset, augment its training split, and make it a config of `output`, beside any others."""
    name = slug(config_name or _CONFIG_NAMES.get(files.name, files.name))
    entities = [entity._asdict() for entity in read_entities(find_table(analysis.entities))]
    configs = _existing_configs(output, name, files, entities)
    hierarchy = Hierarchy.from_file(files.hierarchy) if files.hierarchy else None
    classes = hierarchy.names if hierarchy else ()
    splits = _source_rows(load_splits(files, seed=SPLIT_SEED, columns=columns, classes=classes))
    train, validation, test = _publishable(splits, keep_columns, source)
    origin = asdict(provenance(files))
    if name in configs:
        _check_same_dataset(
            output / name, configs[name]["provenance"]["name"] == origin["name"], train + validation + test
        )
    held_out = validation + test
    augmented = oversample(
        train, analysis, settings, seed=seed, source=source, held_out=held_out, hierarchy=hierarchy, num_proc=num_proc
    )
    rows = {"train": list(augmented.rows(other_ids=[row["id"] for row in held_out]))}
    for split, held in (("validation", validation), ("test", test)):
        rows |= {split: [row | {"source_id": row["id"], "operation": ORIGINAL} for row in held]} if held else {}

    facts = {
        "provenance": origin,
        "version": version("answertype"),
        "command": _command(name, analysis, settings, seed, keep_columns),
        "keep_columns": list(keep_columns),
        "sources": len(train),
        "rows": {split: len(each) for split, each in rows.items()},
        "rare_types": [rare_types(counts) for counts in augmented.type_counts()],
        "operations": _examples(augmented),
        "paraphrase_model": settings.paraphrase_model and public_name(settings.paraphrase_model),
        "reworded_sources": dict(paraphrasing_models(train + validation + test)),
    }
    with staged_files(output) as draft:
        (draft / name).mkdir()
        _write_splits(rows, draft / name)
        if hierarchy:
            hierarchy.save(draft / name / HIERARCHY_FILE)
        plot_frequencies(*augmented.type_counts(), draft / name / PLOT_FILE)
        write_records(entities, draft / ENTITIES_FILE)
        (draft / CARD).write_text(dataset_card(configs | {name: facts}), encoding="utf-8")
        written = checksums(draft)
        write_json(draft / name / AUGMENTATION_FILE, facts | {"sha256": written})
        stale = _optional_files(name, configs[name]) - written.keys() if name in configs else set()
        earlier = {entry for each in configs.values() for entry in each.get("sha256", {}).items()}
        back_up_edits(output, [*written, *stale], known=earlier.union(written.items()))
    for place in stale:
        (output / place).unlink(missing_ok=True)
    for line in describe_dataset(output, [output / name]):
        logger.info("%s", line)
    return augmented


def _existing_configs(
    output: Path, name: str, files: DatasetFiles, entities: list[Record]
) -> dict[str, dict[str, Any]]:
    """Return each config's record, and reject an output whose content this run would destroy or invalidate."""
    configs = {folder.name: read_json(folder / AUGMENTATION_FILE) for folder in config_folders(output)}
    if files.folder and files.folder.resolve() in (output.resolve(), (output / name).resolve()):
        raise InputError(f"{output}: the output would replace the input; choose another name")
    foreign = (output / name).exists() and name not in configs
    if output.is_file() or foreign or (output.is_dir() and any(output.iterdir()) and not configs):
        raise InputError(f"{output}: this exists and is not an augmented dataset; choose another --output")
    if configs.keys() - {name} and [entity._asdict() for entity in read_entities(output / ENTITIES_FILE)] != entities:
        raise InputError(f"{output}: its other configs were made with another entity table; choose another --output")
    return configs


def _check_same_dataset(config: Path, same_origin: bool, rows: list[Record]) -> None:
    """Let only a revision of a config's dataset replace it: one with the same origin and most of its labelled rows."""

    def labelled(row: Record) -> str:
        return repr([row["question"], row.get("category"), row.get("type")])

    earlier = {labelled(row) for row in read_records(config / "train.parquet") if row.get("operation") == ORIGINAL}
    if not same_origin or len(earlier.intersection(map(labelled, rows))) <= len(earlier) / 2:
        raise InputError(
            f"{config}: this config holds another dataset; to keep both, pass --config_name NAME, or else remove it"
        )
    logger.info("Replacing the config %s, which holds an earlier version of this dataset", config)


def _optional_files(name: str, facts: dict[str, Any]) -> set[str]:
    """Return the files written for a config that a later run might not write again."""
    splits = {f"{name}/{split}.parquet" for split in ("validation", "test") if split in facts["rows"]}
    return splits | ({f"{name}/{HIERARCHY_FILE}"} & facts.get("sha256", {}).keys())


def _publishable(splits: list[list[Record]], keep_columns: Sequence[str], source: object) -> list[list[Record]]:
    """Keep our columns and those that the user named."""
    found = list(dict.fromkeys(name for split in splits for row in split for name in row))
    if missing := [name for name in keep_columns if name not in found]:
        raise InputError(f'{source}: --keep_columns names "{missing[0]}", which is none of {named_few(found)}')
    kept = {*PUBLISHED_COLUMNS, *keep_columns}
    if left_out := [name for name in found if name not in kept]:
        logger.warning("Columns left out: %s. To publish one, pass --keep_columns NAME", ", ".join(left_out))
    return [[{name: value for name, value in row.items() if name in kept} for row in split] for split in splits]


def _source_rows(splits: Splits) -> list[list[Record]]:
    """Return every row an id, all of one type."""
    numbers = count(1)
    rows = [
        [with_id(_unaugmented(row), next(numbers)) for row in split]
        for split in (splits.train, splits.validation, splits.test)
    ]
    if len({type(row["id"]) for split in rows for row in split}) > 1:  # Say, JSON's integers beside a CSV's text.
        return [[row | {"id": str(row["id"])} for row in split] for split in rows]
    return rows


def _unaugmented(record: Record) -> Record:
    """Drop the columns of an earlier augmentation, and rename any of the user's own that have the same names."""
    earlier = AUGMENTED_COLUMNS if is_augmented(record) else ()
    return make_room({name: value for name, value in record.items() if name not in earlier}, AUGMENTED_COLUMNS)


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


def _command(
    name: str, analysis: AnalysisSettings, settings: AugmentSettings, seed: int, keep_columns: Sequence[str]
) -> str:
    """Return a command with the non-default settings. A local path is reduced to its last part, and a URL hidden."""
    words = ["answertype", "augment", name, "--output", "../rebuilt", "--seed", str(seed)]
    if settings.paraphrase_url:
        settings = replace(settings, paraphrase_url=_ANY_SERVER, paraphrase_key_variable=None)
    for group in (replace(analysis, entities=ENTITIES_FILE), settings):
        for each in fields(group):
            if (value := getattr(group, each.name)) != each.default:
                words += [f"--{each.name}", public_name(value) if isinstance(value, str) else str(value)]
    return shlex.join([*words, "--keep_columns", *keep_columns] if keep_columns else words)
