"""Compare the word operations with nlpaug and augmenty: `names` for the mentions kept intact, `speed` for one core.

Gold mentions are a query's resources, and for SMART the capitalised multi-word labels of the Wikidata entity table.
No augmenter gets that table. The peers that search all vectors are slow, so they get a sample of each set.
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
from answertype.augment.rewriting import Rewriter, Variant
from answertype.cli.display import print_scores, print_table
from answertype.questions.reading import read_records
from answertype.questions.splitting import question_key
from answertype.settings import WORD_OPERATIONS, AnalysisSettings, AugmentSettings
from benchmarks.harness import benchmark_parser
from benchmarks.mentions import query_mentions
from benchmarks.peer_augmenters import Peer, load_peers

PEER_SAMPLE = 100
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


def is_variant(case: Case, text: str) -> bool:
    """Ignore changes of spacing and punctuation, which nlpaug's tokeniser makes even when it edits no word."""
    return question_key(text) != question_key(case.question)


def share_intact(results: Iterable[tuple[Case, str]]) -> float:
    """Return the share of mentions that survive. Unchanged questions are skipped, as they trivially keep theirs."""
    kept = [mention in text for case, text in results if is_variant(case, text) for mention in case.mentions]
    return sum(kept) / len(kept) if kept else float("nan")


def rewriter(*operations: str) -> Rewriter:
    return Rewriter(AugmentSettings(",".join(operations)), pairs=True, spacy_model=AnalysisSettings.spacy_model, seed=0)


def our_quality(cases: list[Case]) -> dict[str, float]:
    annotated = Annotator(AnalysisSettings(), verbatim=bool(cases[0].query))([case.question for case in cases])
    shown = [replace(question, query=case.query) for question, case in zip(annotated, cases, strict=True)]
    edit = rewriter(*WORD_OPERATIONS).variants_of_each
    made, blind = ([edit(question, 1) for question in each] for each in (shown, annotated))

    def intact(results: list[list[Variant]], *operations: str) -> float:
        pairs = zip(cases, results, strict=True)
        return share_intact((case, text) for case, variants in pairs for text, name in variants if name in operations)

    return {
        "questions": len(cases),
        "with a variant": sum(map(bool, made)),
        **({"intact, with the query": intact(made, *WORD_OPERATIONS)} if cases[0].query else {}),
        "intact, without it": intact(blind, *WORD_OPERATIONS),
        **{f"intact, without it: {name}": intact(blind, name) for name in WORD_OPERATIONS},
    }


def our_operation(operation: str, queries: dict[str, str]) -> Peer:
    """Wrap one operation like a peer: it returns one variant of each question, or the question itself."""
    ours = rewriter(operation)
    annotator, edit = Annotator.for_rewriting(AnalysisSettings(), pairs=True, screen=ours.screen), ours.variants_of_each

    def augment(questions: list[str]) -> list[str]:
        annotated = [replace(each, query=queries.get(each.question, "")) for each in annotator(questions)]
        return [next((variant.text for variant in edit(each, 1)), each.question) for each in annotated]

    return augment


def speed(augment: Peer, cases: list[Case], warm_up: list[Case]) -> list[float]:
    """Return questions a second, the share of questions that got a variant, and variants a second, in CPU time."""
    augment([case.question for case in warm_up])
    start = time.process_time()
    texts = augment([case.question for case in cases])
    seconds = time.process_time() - start
    variants = sum(map(is_variant, cases, texts))
    return [len(cases) / seconds, variants / len(cases), variants / seconds]


def sample_for(name: str, cases: list[Case]) -> list[Case]:
    return random.Random(0).sample(cases, PEER_SAMPLE) if name in SLOW else cases


def print_speeds(sets: dict[str, list[Case]], peers: dict[str, Peer]) -> None:
    cases, warm_up = sets["lcquad1-test"], sets["lcquad1-train"][:10]
    queries = {case.question: case.query for case in cases}
    augmenters = {f"ours, {name}": our_operation(name, queries) for name in WORD_OPERATIONS} | peers
    print_table(
        ["on lcquad1-test", "questions a second", "share with a variant", "variants a second"],
        ([name, *speed(augment, sample_for(name, cases), warm_up)] for name, augment in augmenters.items()),
    )


def print_names(sets: dict[str, list[Case]], peers: dict[str, Peer]) -> None:
    print_scores("ours", {name: our_quality(cases) for name, cases in sets.items()})
    intact: dict[str, dict[str, float]] = {name: {} for name in peers}
    for name, peer in peers.items():
        for title, cases in sets.items():
            sample = sample_for(name, cases)[:1000]
            intact[name][title] = share_intact(zip(sample, peer([case.question for case in sample]), strict=True))
    print_scores("mentions kept intact", intact)


def main() -> None:
    tables = {"names": print_names, "speed": print_speeds}
    parser = benchmark_parser(__doc__)
    parser.add_argument("table", choices=tables)
    arguments = parser.parse_args()
    tables[arguments.table](load_sets(arguments.data), load_peers())


if __name__ == "__main__":
    main()
