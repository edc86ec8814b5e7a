"""Word weights from "Syntax-aware Data Augmentation for Neural Machine Translation" (arXiv 2004.14200)."""

import math
from collections.abc import Sequence

from answertype.analysis.parse import Parse


def depths(parse: Parse) -> list[int]:
    """Give each word's depth in its dependency tree, where the root has 1."""
    found = []
    for index in range(len(parse.words)):
        depth = 1
        while (head := parse.words[index].head) != index:
            index, depth = head, depth + 1
        found.append(depth)
    return found


def edit_chances(depths: Sequence[int], *, alpha: float = 0.1) -> list[float]:
    """Give `alpha * n * softmax(1 - 1 / 2 ** (depth - 1))`: deeper words matter less, and are edited more."""
    weights = [math.exp(1 - 0.5 ** (depth - 1)) for depth in depths]
    total = sum(weights)
    return [alpha * len(weights) * weight / total for weight in weights]
