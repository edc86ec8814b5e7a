"""A model's types in words, and example questions about them.

Both come from the names in `answertype.json` alone, so they reveal nothing of the training questions.
"""

from collections import Counter
from collections.abc import Awaitable, Callable
from heapq import nsmallest

from answertype.inference.label_space import LabelSpace
from answertype.inference.prediction import Prediction
from answertype.ontology.names import is_opaque, local_name, spelled_out

# Each template, with the right answer type where that is not the type in the question.
_TEMPLATES = {
    "Which {} is the oldest?": None,
    "Which {} is the best known?": None,
    "Is there more than one {}?": "boolean",
    "When did the first {} appear?": "date",
    "How old is the oldest {}?": "number",
}
_TYPES_TRIED = 20


def type_labels(labels: LabelSpace) -> dict[str, str]:
    """Return each type in words. Without a hierarchy, a name that has no prefix is in words already."""
    if labels.hierarchy:
        return {name: labels.hierarchy.label(name) for name in labels.hierarchy.parents}
    return {name: name if local_name(name) == name or is_opaque(name) else spelled_out(name) for name in labels.types}


async def example_questions(
    labels: LabelSpace, predict: Callable[[list[str]], Awaitable[list[Prediction]]]
) -> list[str]:
    """For each template, return the question that the model gets right with the highest score, if there is one."""
    unused, examples = _common_types(labels), []
    for template, answer in _TEMPLATES.items():
        predictions = await predict([template.format(label) for label in unused.values()])
        right = {name: each for name, each in zip(unused, predictions, strict=True) if each.best == (answer or name)}
        if right:
            name = max(right, key=lambda name: right[name].best_score)
            examples.append(right[name].question)
            del unused[name]
    return examples


def _common_types(labels: LabelSpace) -> dict[str, str]:
    """Return the labels of the most frequent types. A model with a hierarchy has no counts: take the shortest."""
    words, counts = type_labels(labels), Counter[str]()
    for count, *indices in labels.type_lists:
        counts.update({labels.types[index]: count for index in indices})
    readable = [name for name in labels.types if not is_opaque(words.get(name, ""))]
    common = nsmallest(_TYPES_TRIED, readable, key=lambda name: (-counts[name], len(words[name])))
    return {name: words[name] for name in common}
