"""The word operations beside nlpaug and augmenty: names left whole, questions reached, and speed on one core.

Gold mentions are a query's resources, and for SMART the capitalised multi-word labels of the Wikidata entity table.
No augmenter is given that table. The peers that search vectors are slow, and see a sample of each set.
"""

import random
import re
import time
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from answertype.analysis.annotation import Annotator
from answertype.analysis.linking.table import read_entities
from answertype.augment.pairs import PairFiles
from answertype.augment.rewriting import Rewriter
from answertype.augment.words.protection import editable_words
from answertype.cli.display import print_scores, print_table
from answertype.questions.reading import read_records
from answertype.settings import WORD_OPERATIONS, AnalysisSettings, AugmentSettings
from benchmarks.harness import benchmark_parser
from benchmarks.mentions import query_mentions
from benchmarks.peer_augmenters import Peer, load_peers

PEER_SAMPLE = 150
SLOW = ("nlpaug vectors", "augmenty vectors")


@dataclass(frozen=True)
class Case:
    """A question, its query if any, and its gold mentions."""

    question: str
    query: str
    mentions: list[str]


def load_sets(data: Path) -> dict[str, list[Case]]:
    sets = {}
    for folder in sorted((data / "nspm").iterdir()):
        pairs = PairFiles(folder / "data.en", folder / "data.sparql")
        sets[folder.name] = [Case(q, s, [q[slice(*span)] for span in query_mentions(q, s)]) for q, s in pairs]
    labels = {
        entity.label
        for entity in read_entities(data / "wikidata/entities.jsonl")
        if " " in entity.label and entity.label[0].isupper()
    }
    sets["smart"] = []
    for row in read_records(data / "smart2020/wikidata/test.json"):
        words = re.findall(r"[^\s?{}]+", row["question"])
        spans = {" ".join(words[start:end]) for start in range(len(words)) for end in range(start + 2, start + 9)}
        sets["smart"].append(Case(row["question"], "", [span for span in spans & labels if span in row["question"]]))
    return sets


def share_whole(results: Iterable[tuple[Case, str]]) -> float:
    """Count only real variants: a question returned unchanged has spared its names for nothing."""
    kept = [mention in text for case, text in results if text != case.question for mention in case.mentions]
    return sum(kept) / len(kept)


def rewriter(*operations: str) -> Rewriter:
    return Rewriter(AugmentSettings(",".join(operations)), pairs=True, spacy_model=AnalysisSettings.spacy_model, seed=0)


def our_quality(cases: list[Case]) -> dict[str, float]:
    annotated = Annotator(AnalysisSettings(), verbatim=bool(cases[0].query))([case.question for case in cases])
    shown = [replace(question, query=case.query) for question, case in zip(annotated, cases, strict=True)]
    edit = rewriter(*WORD_OPERATIONS).variants_of_each
    made, blind = (
        [[variant.text for variant in edit(question, 1)] for question in each] for each in (shown, annotated)
    )
    editable = [
        bool(texts or free.removable or free.similar)
        for free, texts in zip(map(editable_words, shown), made, strict=True)
    ]

    def whole(variants: list[list[str]]) -> float:
        return share_whole((case, text) for case, texts in zip(cases, variants, strict=True) for text in texts)

    return {
        "questions": len(cases),
        "editable": sum(editable),
        "with a variant": sum(map(bool, made)),
        "repeats": sum(len(texts) + 1 - len({case.question, *texts}) for case, texts in zip(cases, made, strict=True)),
        **({"whole, with query": whole(made)} if cases[0].query else {}),
        "whole, without": whole(blind),
    }


def our_speed(cases: list[Case], *operations: str) -> list[float]:
    annotator, edit = Annotator(AnalysisSettings(), verbatim=True), rewriter(*operations).variants_of_each
    start = time.perf_counter()
    annotated = annotator([case.question for case in cases])
    made = sum(
        len(edit(replace(question, query=case.query), 1)) for question, case in zip(annotated, cases, strict=True)
    )
    seconds = time.perf_counter() - start
    return [made / seconds, len(cases) / seconds]


def peer_speed(peer: Peer, cases: list[Case]) -> list[float]:
    start = time.perf_counter()
    texts = peer([case.question for case in cases])
    seconds = time.perf_counter() - start
    return [sum(text != case.question for text, case in zip(texts, cases, strict=True)) / seconds, len(cases) / seconds]


def sample_for(name: str, cases: list[Case]) -> list[Case]:
    return random.Random(0).sample(cases, PEER_SAMPLE) if name in SLOW else cases


def main() -> None:
    sets, peers = load_sets(benchmark_parser(__doc__).parse_args().data), load_peers()

    # Speed comes first, before our caches of words have seen these questions. Everyone has loaded what they need.
    our_speed(sets["movies"][:50], *WORD_OPERATIONS)
    cases = sets["lcquad1-test"]
    speeds = {"ours, similar": our_speed(cases, "similar"), "ours, all four": our_speed(cases, *WORD_OPERATIONS)}
    speeds |= {name: peer_speed(peer, sample_for(name, cases)) for name, peer in peers.items()}
    print_table(
        ["on lcquad1-test", "variants a second", "questions a second"], ([name, *row] for name, row in speeds.items())
    )

    print_scores("ours", {name: our_quality(cases) for name, cases in sets.items()})
    whole: dict[str, dict[str, float]] = {name: {} for name in peers}
    for name, peer in peers.items():
        for title, cases in sets.items():
            sample = sample_for(name, cases)[:1000]
            whole[name][title] = share_whole(zip(sample, peer([case.question for case in sample]), strict=True))
    print_scores("mentions left whole", whole)


if __name__ == "__main__":
    main()
