"""The rows under review, and the task that their labels make."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from answertype.errors import InputError
from answertype.metrics.scoring import choose_metric
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.cleaning import LengthLimits, reason_to_skip
from answertype.questions.columns import Columns
from answertype.questions.confirmation import is_reviewed
from answertype.questions.dataset import Splits
from answertype.questions.location import DatasetFiles, Source, locate
from answertype.questions.provenance import Provenance
from answertype.questions.reading import numbered_records, read_records
from answertype.questions.record import (
    ORIGINAL,
    SAMPLE_WEIGHT,
    Record,
    is_augmented,
    is_blank,
    make_room,
    parse_types,
)
from answertype.questions.splitting import question_key
from answertype.settings import read_settings
from answertype.training.arguments import RunSettings, data_seed
from answertype.training.data.labels import build_label_space
from answertype.training.data.task import Task

_LABELS = ("category", "type")


@dataclass(frozen=True)
class Row:
    """An input row: its own cells, its label in standard form, and why no model can judge it, if none can."""

    cells: Record
    category: str | None = None
    types: Sequence[str] = ()
    skipped: str | None = None

    @property
    def question(self) -> str:
        return self.cells["question"]


@dataclass(frozen=True)
class Inputs:
    """The rows of LABELLED in their order, and what a model learns from besides."""

    rows: list[Row]
    hierarchy: Hierarchy | None
    generated: list[Record]

    @property
    def labelled(self) -> list[Row]:
        return [row for row in self.rows if row.types and not row.skipped]

    def task(self, metric: str | None) -> Task:
        """Return a task with no held-out split. Its training rows start with those of `labelled`."""
        real = [
            {"question": row.question, "category": row.category, "type": list(row.types)}
            | {SAMPLE_WEIGHT: row.cells.get(SAMPLE_WEIGHT)}
            for row in self.labelled
        ]
        train = self.hierarchy.normalised(real + self.generated) if self.hierarchy else real
        labels, metric = build_label_space(train, self.hierarchy), choose_metric(metric, self.hierarchy)
        return Task(Splits(train, [], [], []), labels, metric, Provenance("review", ""))


def dataset_files(run: RunSettings) -> DatasetFiles:
    dataset, config = run.settings.dataset, run.settings.dataset_config_name
    return locate(dataset, config) if dataset else DatasetFiles("review", ())


def read_inputs(run: RunSettings, files: DatasetFiles, *, known: Hierarchy | None = None) -> Inputs:
    """Read the training files, and label and generate from the graph. `known` is the hierarchy of last resort."""
    settings = run.settings
    source = settings.hierarchy or files.hierarchy
    hierarchy = Hierarchy.from_file(source) if source else None
    if not settings.graph:
        hierarchy = hierarchy or known
        return Inputs(_rows(*_read(files.train, run, hierarchy.names if hierarchy else ()), run), hierarchy, [])

    from answertype.generation.generator import generate_from_graph
    from answertype.graph.access import open_graph
    from answertype.graph.labelling import label_rows
    from answertype.graph.schema import read_schema

    with open_graph(settings.graph) as graph:
        schema = read_schema(graph, hierarchy)
        cells, records = _read(files.train, run, schema.hierarchy.names)
        rows = _rows(cells, list(label_rows(records, graph, schema)), run)
        options = {"samples": settings.samples, "seed": data_seed(run.arguments), "frames": settings.frames or ()}
        return Inputs(rows, schema.hierarchy, generate_from_graph(graph, schema, **options))  # type: ignore[arg-type]


def read_unlabelled(paths: Sequence[str], run: RunSettings, present: Sequence[Row]) -> list[Row]:
    """Read the usable questions that are not `present`, each once. Any labels become `other_type` and so on."""
    seen, rows = {question_key(row.question or "") for row in present}, []
    columns = Columns(question_column=run.settings.question_column)
    for record in (record for path in paths for record in read_records(path, labels="unchecked", columns=columns)):
        if is_reviewed(record):
            raise InputError("--unlabelled names a reviewed file, whose labels would be lost; give it as LABELLED")
        if not reason_to_skip({"question": record["question"]}) and question_key(record["question"]) not in seen:
            seen.add(question_key(record["question"]))
            cells = {name: cell for name, cell in record.items() if name not in _LABELS or not is_blank(cell or None)}
            rows.append(Row(make_room(cells, _LABELS)))
    return rows


def _read(paths: Sequence[Source], run: RunSettings, classes: Container[str]) -> tuple[list[Record], list[Record]]:
    """Return each row twice: as it was written, and with its labels parsed."""
    options = {"columns": read_settings(run.settings, Columns), "classes": classes, "answers": bool(run.settings.graph)}
    cells, records = [], []
    for path in paths:
        cells += [row for _, row in numbered_records(path, labels="unchecked", **options)]
        for number, record in numbered_records(path, labels="optional", **options):
            if is_blank(record.get("category")) and parse_types(record.get("type")) and not run.settings.graph:
                raise InputError(
                    f"{path}, row {number}: the category is empty; it must be boolean, literal or resource"
                )
            records.append(record)
    return cells, records


def _rows(cells: Sequence[Record], records: Sequence[Record], run: RunSettings) -> list[Row]:
    limits, rows = read_settings(run.settings, LengthLimits), []
    for own, record in zip(cells, records, strict=True):
        skipped = reason_to_skip({"question": own["question"]}, limits)
        if is_augmented(own) and own["operation"] != ORIGINAL:
            skipped = "it is a variant of another row"  # In another fold, it would give its source's label away.
        row = Row(own, skipped=skipped)
        labelled = not is_blank(record.get("category")) and record["type"]
        rows.append(replace(row, category=record["category"], types=record["type"]) if labelled else row)
    return rows
