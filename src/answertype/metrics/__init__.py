"""Accuracy, lenient NDCG and MRR: call `scoring.score`, or load an `evaluate` module from `path`."""

from pathlib import Path

from answertype.errors import InputError

MODULES = ("lenient_ndcg", "mrr")


def path(name: str) -> str:
    """Return the folder of a metric module, for `evaluate.load`."""
    if name not in MODULES:
        raise InputError(f'there is no metric "{name}"; choose {" or ".join(MODULES)}')
    return str(Path(__file__).with_name(name))
