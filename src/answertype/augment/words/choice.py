"""Choosing the words to edit, by their depth in the dependency tree."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product
from random import Random

from more_itertools import interleave_longest

from answertype.analysis.edits import Edit
from answertype.analysis.parse import Parse

WORDS_FOR_TWO_EDITS = 13

_INDEPENDENT_DRAWS = 50


def choose_edits(
    parse: Parse, options: Mapping[int, Sequence[Edit]], generator: Random, *, strategy: str, alpha: float
) -> Iterator[list[Edit]]:
    """Yield the edits of one variant after another, given the edits that each word allows."""
    if not options:
        return
    probabilities = edit_chances(depths(parse), alpha=alpha)
    if strategy == "independent":
        for _ in range(_INDEPENDENT_DRAWS):
            drawn = [index for index in options if generator.random() < probabilities[index]]
            if apart := [index for index in drawn if index - 1 not in drawn]:
                yield [generator.choice(options[index]) for index in apart]
        return

    groups = _groups(parse, sorted(options))
    weights = {each: 1.0 if strategy == "uniform" else math.prod(probabilities[i] for i in each) for each in groups}
    if strategy == "top":
        groups = [max(groups, key=weights.__getitem__)]
    else:
        # Sorting by exponential waiting times draws by weight without replacement.
        groups.sort(key=lambda group: generator.expovariate(weights[group]))
    # Every group yields one variant before any yields a second.
    remaining = [product(*(generator.sample(options[i], len(options[i])) for i in group)) for group in groups]
    yield from map(list, interleave_longest(*remaining))


def _groups(parse: Parse, indices: list[int]) -> list[tuple[int, ...]]:
    """Return single words, or pairs in a long question. Adjacent words are never paired: their edits may overlap."""
    words = sum(any(map(str.isalnum, word)) for word in parse.text.split())
    pairs = [(a, b) for a, b in combinations(indices, 2) if b - a > 1] if words >= WORDS_FOR_TWO_EDITS else []
    return [*pairs] or [(index,) for index in indices]


def depths(parse: Parse) -> list[int]:
    """Return each word's depth in its dependency tree, where the root has 1."""
    found = []
    for index in range(len(parse.words)):
        depth = 1
        while (head := parse.words[index].head) != index:
            index, depth = head, depth + 1
        found.append(depth)
    return found


def edit_chances(depths: Sequence[int], *, alpha: float = 0.1) -> list[float]:
    """Return `alpha * n * softmax(1 - 1 / 2 ** (depth - 1))`: deeper words matter less, and are edited more."""
    weights = [math.exp(1 - 0.5 ** (depth - 1)) for depth in depths]
    total = sum(weights)
    return [alpha * len(weights) * weight / total for weight in weights]
