"""What makes two runs the same run."""

from dataclasses import asdict
from typing import Any

from answertype.training.arguments import RunSettings

# These say where things are, or what is shown. They may change between a run and its resumption.
_INCIDENTAL = (
    *("recipe", "dataset", "threads", "overwrite_output_dir", "output_dir", "run_name", "local_rank", "report_to"),
    *("disable_tqdm", "log_", "logging_", "hub_", "push_to_hub", "resume_from_checkpoint", "blend", "refit"),
    *("type_tables", "unlabelled", "hierarchy"),
)


def describe(run: RunSettings) -> dict[str, Any]:
    """Give the settings that decide an encoder's weights."""
    values = asdict(run.settings) | asdict(run.augment) | asdict(run.analysis) | run.arguments.to_dict()
    values["processes"] = run.arguments.world_size
    return {name: value for name, value in values.items() if not name.startswith(_INCIDENTAL)}
