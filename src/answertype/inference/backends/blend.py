"""What turns questions into logits: a checkpoint, an n-gram model, or a blend of such members."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import iadd
from pathlib import Path
from typing import Protocol

import numpy as np

from answertype.errors import needs_extra
from answertype.inference.backends.checkpoint import Checkpoint, Hardware
from answertype.inference.folder import NGRAMS_FILE, Exit, Manifest
from answertype.inference.label_space import LabelSpace


class Member(Protocol):
    """A source of logits."""

    def run(self, questions: Sequence[str]) -> tuple[np.ndarray, list[bool]]:
        """Return a row of logits for each question, and whether it was truncated."""


class Blend:
    """Adds up its members' logits."""

    def __init__(self, members: Sequence[Member], weights: Sequence[Sequence[float]], labels: LabelSpace) -> None:
        self._members, self._weights, self._labels = members, weights, labels

    def run(self, questions: Sequence[str]) -> tuple[np.ndarray, list[bool]]:
        logits = np.zeros((len(questions), len(self._labels.names)), dtype=np.float32)
        truncated = np.zeros(len(questions), dtype=bool)
        for member, weights in zip(self._members, self._weights, strict=True):
            own, cut = member.run(questions)
            logits += own * _by_label(weights, self._labels)
            truncated[cut] = True
        return logits, truncated.tolist()


class Cascade:
    """A blend with early exits: a question leaves as soon as the members so far are confident enough."""

    def __init__(self, members: Sequence[Member], manifest: Manifest) -> None:
        self._members, self._decoder = members, manifest.decoder
        self._stages = [*manifest.exits, Exit(0.0, manifest.weights)]

    def run(self, questions: Sequence[str]) -> tuple[np.ndarray, list[bool]]:
        labels = self._decoder.labels
        logits = np.empty((len(questions), len(labels.names)), dtype=np.float32)
        truncated = np.zeros(len(questions), dtype=bool)
        waiting, so_far = np.arange(len(questions)), list[np.ndarray]()
        for member, (threshold, weights) in zip(self._members, self._stages, strict=True):
            if not len(waiting):
                break
            own, cut = member.run([questions[row] for row in waiting.tolist()])
            truncated[waiting[cut]] = True
            logits[waiting] = stage = blended([*so_far, own], weights, labels)
            unsure = self._decoder.confidence(stage) < threshold
            waiting, so_far = waiting[unsure], [each[unsure] for each in (*so_far, own)]
        return logits, truncated.tolist()


def blended(logits: Iterable[np.ndarray], weights: Sequence[Sequence[float]], labels: LabelSpace) -> np.ndarray:
    """Add up logits that are already computed, as `Blend` would."""
    return reduce(iadd, (own * _by_label(each, labels) for own, each in zip(logits, weights, strict=True)))


def _by_label(weights: Sequence[float], labels: LabelSpace) -> np.ndarray:
    """A member has one weight for each of the three heads."""
    return np.repeat(np.array(weights, dtype=np.float32), [len(labels.names[head]) for head in labels.heads])


def load_member(folder: Path, labels: LabelSpace, *, max_length: int, hardware: Hardware) -> Member:
    if not (folder / NGRAMS_FILE).is_file():
        return Checkpoint(folder, labels.names, max_length=max_length, hardware=hardware)
    with needs_extra("train"):
        from answertype.inference.backends.ngram_model import NgramModel
    return NgramModel(folder, len(labels.names))


def load_members(folder: Path, manifest: Manifest, *, hardware: Hardware) -> Member:
    """Load a model folder's members as one model."""
    labels = manifest.decoder.labels
    members = [
        load_member(folder / name, labels, max_length=manifest.max_length, hardware=hardware)
        for name in manifest.members
    ]
    return combined(members, manifest)


def combined(members: Sequence[Member], manifest: Manifest) -> Member:
    if manifest.exits:
        return Cascade(members, manifest)
    return Blend(members, manifest.weights, manifest.decoder.labels) if manifest.weights else members[0]
