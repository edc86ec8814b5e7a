"""A model's card, written from its run."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from answertype.hub.markdown import render
from answertype.hub.metadata import slug
from answertype.inference.folder import CARD, NGRAMS_FILE, Manifest
from answertype.metrics.scoring import OMISSIONS, Scores, describe_omissions

_METADATA = {"language": "en", "pipeline_tag": "text-classification", "tags": ["answertype", "answer-type-prediction"]}
_SETTINGS_SHOWN = (
    *("num_train_epochs", "max_steps", "per_device_train_batch_size", "gradient_accumulation_steps", "processes"),
    *("kept_layers", "kept_neurons", "trained_layers", "dropout", "casual_share", "easy_share"),
    *("oversample", "resources_only", "first_type_only", "paraphrase_model"),
    *("learning_rate", "head_learning_rate", "type_loss_weight", "ranking_loss_weight", "type_name_scale", "seed"),
)


def write_model_card(folder: Path, run: dict[str, Any], scores: dict[str, Scores]) -> None:
    manifest = Manifest.load(folder)
    name, members = run["data"]["name"], run.get("members", [run])
    tuned = [member for member in members if "settings" in member]
    encoders = list(dict.fromkeys(member["base_model"] for member in tuned if member["base_model"]))
    splits = {"test": "a tenth of train"} if run["test_tenth"] else {}
    stock = len(members) == len(tuned) == 1
    omissions = [f"The {split} split has {line}." for split in scores for line in describe_omissions(scores[split])]
    scores = {split: {key: each[key] for key in each if key not in OMISSIONS} for split, each in scores.items()}
    results = {splits.get(split, split): each for split, each in scores.items()}
    metadata = model_metadata(name, encoders, results, library="transformers" if stock else "answertype")
    settings = {key: [member["settings"].get(key) for member in tuned] for key in _SETTINGS_SHOWN}
    settings = {key: row for key, row in settings.items() if any(map(_is_set, row))}
    if all(steps > 0 for steps in settings.get("max_steps", [0])):
        del settings["num_train_epochs"]
    model = {"decoder": manifest.decoder, "max_length": manifest.max_length, "stock": stock, "exits": manifest.exits}
    training = {"run": run, "members": members, "tuned": tuned, "settings": settings}
    card = render("model.md", metadata, scores=scores, omissions=omissions, **model, **training)
    (folder / CARD).write_text(card, encoding="utf-8")


def model_metadata(
    dataset: str, encoders: Sequence[str], scores: dict[str, dict[str, float]], *, library: str = "transformers"
) -> dict[str, Any]:
    results = [_result(dataset, split, each) for split, each in scores.items()]
    return {
        **_METADATA,
        "library_name": library,
        **({"base_model": encoders[0] if len(encoders) == 1 else list(encoders)} if encoders else {}),
        **({"base_model_relation": "finetune"} if len(encoders) > 1 else {}),
        **({"model-index": [{"name": f"answertype-{slug(dataset)}", "results": results}]} if results else {}),
    }


def write_exported_card(source: Path, folder: Path, *, precision: str, agreement: str) -> None:
    """Carry the credit for the data, and the limits, over from the source's card."""
    card = (source / CARD).read_text(encoding="utf-8") if (source / CARD).is_file() else ""
    summary = re.search(r"^Predicts [^\n]*?(It was trained .*?)^## Use", card, re.MULTILINE | re.DOTALL)
    about = ((summary[1] if summary else "") + "".join(card.partition("## Scores")[1:])).strip()
    encoder = re.search(r"^base_model: (\S+)$", card, re.MULTILINE)
    metadata = {**_METADATA, "library_name": "onnx", **({"base_model": encoder[1]} if encoder else {})}
    facts = {"precision": precision, "agreement": agreement, "has_ngrams": any(folder.rglob(NGRAMS_FILE))}
    text = render("exported.md", metadata, about_the_source=about, **facts)
    (folder / CARD).write_text(text, encoding="utf-8")


def _is_set(value: object) -> bool:
    return value is not False and value not in (None, -1)


def _result(dataset: str, split: str, scores: dict[str, float]) -> dict[str, Any]:
    return {
        "task": {"type": "text-classification", "name": "Answer type prediction"},
        "dataset": {"type": slug(dataset), "name": dataset, "split": split},
        "metrics": [{"type": name, "value": round(value, 4)} for name, value in scores.items()],
    }
