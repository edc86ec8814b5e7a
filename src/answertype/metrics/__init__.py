"""Accuracy, lenient NDCG and MRR: one plain implementation, and `evaluate` modules over it."""

from pathlib import Path

from answertype.errors import InputError

MODULES = ("lenient_ndcg", "mrr")


def path(name: str) -> str:
    """Give the folder of a metric module, for `evaluate.load`."""
    if name not in MODULES:
        raise InputError(f'there is no metric "{name}"; choose {" or ".join(MODULES)}')
    return str(Path(__file__).with_name(name))
