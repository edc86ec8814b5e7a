"""What makes two runs the same run."""

from dataclasses import asdict
from typing import Any

from answertype.augment.fingerprint import digest
from answertype.inference.labels import LabelSpace
from answertype.questions.record import Record
from answertype.training.arguments import RunSettings
from answertype.training.examples import Wordings

# These say where things are, or what is shown. They may change between a run and its resumption.
_INCIDENTAL = (
    *("recipe", "dataset", "threads", "overwrite_output_dir", "output_dir", "run_name", "local_rank", "report_to"),
    *("disable_tqdm", "log_", "logging_", "hub_", "push_to_hub", "resume_from_checkpoint"),
)


def describe(run: RunSettings) -> dict[str, Any]:
    """Give the settings that decide the weights."""
    values = asdict(run.settings) | asdict(run.augment) | asdict(run.analysis) | run.arguments.to_dict()
    values["processes"] = run.arguments.world_size
    return {name: value for name, value in values.items() if not name.startswith(_INCIDENTAL)}


def fingerprint(run: RunSettings, wordings: Wordings, validation: list[Record], labels: LabelSpace) -> str:
    rows = [[(row["question"], row["category"], row["type"]) for row in group] for group in (*wordings, validation)]
    return digest(describe(run), rows, labels.hierarchy and labels.hierarchy.parents)
