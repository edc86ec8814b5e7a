"""Predict the answer type of a question, and augment questions without changing their answers."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from answertype.errors import InputError

if TYPE_CHECKING:
    from answertype import metrics
    from answertype.inference.prediction import Prediction
    from answertype.inference.predictor import Predictor

__all__ = ["InputError", "Prediction", "Predictor", "metrics"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that the command line starts without numpy.
    if name == "metrics":
        return import_module("answertype.metrics")
    if name in ("Prediction", "Predictor"):
        return getattr(import_module(f"answertype.inference.{name.lower()}"), name)
    raise AttributeError(f"module 'answertype' has no attribute {name!r}")
