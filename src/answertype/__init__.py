"""Predict the answer type of a question, and augment questions without changing their answers."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from answertype.errors import InputError, needs_extra

if TYPE_CHECKING:
    from answertype import metrics
    from answertype.answers.reranking import Reranker
    from answertype.answers.sparql import sparql_constraint
    from answertype.augment.augmenter import Augmenter
    from answertype.inference.prediction import Prediction
    from answertype.inference.predictor import Predictor
    from answertype.integrations.transformers_pipeline import pipeline
    from answertype.training.api import train

__all__ = [
    "Augmenter",
    "InputError",
    "Prediction",
    "Predictor",
    "Reranker",
    "metrics",
    "pipeline",
    "sparql_constraint",
    "train",
]

_MODULES = {
    "Augmenter": "augment.augmenter",
    "Prediction": "inference.prediction",
    "Predictor": "inference.predictor",
    "pipeline": "integrations.transformers_pipeline",
    "Reranker": "answers.reranking",
    "sparql_constraint": "answers.sparql",
    "train": "training.api",
}


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that the command line starts without numpy.
    if name == "metrics":
        return import_module("answertype.metrics")
    if name in _MODULES:
        with needs_extra("augment" if name == "Augmenter" else "train"):
            return getattr(import_module(f"answertype.{_MODULES[name]}"), name)
    raise AttributeError(f"module 'answertype' has no attribute {name!r}")
