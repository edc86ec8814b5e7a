"""A model's card, written from its run."""

from pathlib import Path
from typing import Any

from answertype.files import read_json
from answertype.hub.markdown import CARD, render
from answertype.inference.folder import RUN_FILE, SCORES_FILE, Manifest

_SETTINGS_SHOWN = (
    *("num_train_epochs", "max_steps", "per_device_train_batch_size", "gradient_accumulation_steps", "processes"),
    *("learning_rate", "head_learning_rate", "type_loss_weight", "ranking_loss_weight", "type_name_scale", "seed"),
)


def write_model_card(folder: Path) -> None:
    run, scores, manifest = read_json(folder / RUN_FILE), read_json(folder / SCORES_FILE), Manifest.load(folder)
    name = run["data"]["name"]
    metadata = {
        "language": "en",
        "library_name": "transformers",
        "pipeline_tag": "text-classification",
        "tags": ["answertype", "answer-type-prediction"],
        **({"base_model": run["base_model"]} if run["base_model"] else {}),
        "model-index": [{"name": f"answertype-{name}", "results": [_result(name, *each) for each in scores.items()]}],
    }
    settings = {key: run["settings"][key] for key in _SETTINGS_SHOWN if run["settings"][key] not in (None, -1)}
    values = {"run": run, "scores": scores, "settings": settings, "decoder": manifest.decoder}
    (folder / CARD).write_text(render("model.md", metadata, max_length=manifest.max_length, **values), encoding="utf-8")


def _result(dataset: str, split: str, scores: dict[str, float]) -> dict[str, Any]:
    return {
        "task": {"type": "text-classification", "name": "Answer type prediction"},
        "dataset": {"type": dataset, "name": dataset, "split": split},
        "metrics": [{"type": name, "value": round(value, 4)} for name, value in scores.items()],
    }
