"""What makes two runs the same run."""

import hashlib
import json
from dataclasses import asdict
from typing import Any

from transformers import TrainingArguments

from answertype.inference.labels import LabelSpace
from answertype.questions.dataset import Splits
from answertype.training.arguments import Settings

# These say where things are, or what is shown. They may change between a run and its resumption.
_INCIDENTAL = (
    *("recipe", "dataset", "threads", "overwrite_output_dir", "output_dir", "run_name", "local_rank", "report_to"),
    *("disable_tqdm", "log_", "logging_", "hub_", "push_to_hub", "resume_from_checkpoint"),
)


def describe(settings: Settings, arguments: TrainingArguments) -> dict[str, Any]:
    """Give the settings that decide the weights."""
    values = asdict(settings) | arguments.to_dict() | {"processes": arguments.world_size}
    return {name: value for name, value in values.items() if not name.startswith(_INCIDENTAL)}


def fingerprint(settings: Settings, arguments: TrainingArguments, splits: Splits, labels: LabelSpace) -> str:
    rows = [
        [(row["question"], row["category"], row["type"]) for row in split]
        for split in (splits.train, splits.validation)
    ]
    content = [describe(settings, arguments), rows, labels.hierarchy and labels.hierarchy.parents]
    return hashlib.sha256(json.dumps(content, sort_keys=True, default=str).encode()).hexdigest()
