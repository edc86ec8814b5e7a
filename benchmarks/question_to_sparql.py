"""What word edits are worth for translating questions to SPARQL: one small model on LC-QuAD 1.0, for equal steps."""

from collections.abc import Sequence
from functools import partial
from itertools import filterfalse
from operator import eq
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np
from sacrebleu import BLEU

from answertype import Augmenter
from answertype.augment.pairs import PairFiles
from answertype.cli.display import print_table
from answertype.questions.record import Record
from answertype.questions.splitting import leak_test, split_off, without_leaks
from answertype.storage.files import read_json, write_json
from benchmarks.intervals import estimate
from benchmarks.translator import Translator, query_words
from benchmarks.trials import SEEDS, plot_changes, run_trials, trials_parser

STEPS = 2500
VARIANTS = 4  # With many more, every word that may be edited would be, however words are chosen.


def read_splits(data: Path) -> dict[str, list[Record]]:
    train, test = (
        [
            {"question": question, "sparql": query}
            for question, query in PairFiles(path / "data.en", path / "data.sparql")
        ]
        for path in (data / "nspm" / "lcquad1-train", data / "nspm" / "lcquad1-test")
    )
    train, validation = split_off(without_leaks(train, test), len(train) // 10, seed=0)
    return {"train": train, "validation": validation, "test": test}


def ours(rows: Sequence[Record], seed: int, **settings: str) -> list[list[str]]:
    augment = Augmenter(query_column="sparql", variants=VARIANTS, seed=seed, **settings)
    made = augment({name: [row[name] for row in rows] for name in rows[0]} | {"row": range(len(rows))})
    variants = [[] for _ in rows]
    for row, text in zip(made["row"], made["question"], strict=True):
        variants[row].append(text)
    return variants


def blind(rows: Sequence[Record], seed: int) -> list[list[str]]:
    """Drop or blank any one word, with no parse and no protection."""
    generator = Random(seed)

    def edit(words: list[str]) -> str:
        place = generator.randrange(len(words))
        return " ".join([*words[:place], *generator.choice([[], ["<BLANK>"]]), *words[place + 1 :]])

    return [[edit(row["question"].split()) for _ in range(VARIANTS)] for row in rows]


def trial(wordings: Path, splits: dict[str, list[Record]], seed: int) -> dict[str, list[str]]:
    translator = Translator(read_json(wordings), [row["sparql"] for row in splits["train"]], seed=seed)
    translator.train(STEPS)
    return {name: translator.translate([row["question"] for row in splits[name]]) for name in ("validation", "test")}


ARMS = {
    "none": lambda rows, seed: [[] for _ in rows],
    "blind": blind,
    "uniform": partial(ours, word_choice="uniform"),
    "ours": ours,
}


def run_arm(arm: str, seed: int, splits: dict[str, list[Record]], folder: Path) -> dict[str, list[str]]:
    wordings, leaks = folder / "wordings" / f"{arm}-{seed}.json", leak_test(splits["validation"] + splits["test"])
    if not wordings.exists():
        pairs = zip(splits["train"], ARMS[arm](splits["train"], seed), strict=True)
        write_json(wordings, [[row["question"], *filterfalse(leaks, variants)] for row, variants in pairs])
    return trial(wordings, splits, seed)


def main() -> None:
    arguments = trials_parser(__doc__, "question-to-sparql").parse_args()
    splits = read_splits(arguments.data)
    trials = {f"{arm}-{seed}": partial(run_arm, arm, seed, splits, arguments.folder) for arm in ARMS for seed in SEEDS}
    results = run_trials(trials, arguments.folder, processes=arguments.processes)
    gold = [" ".join(query_words(row["sparql"])) for row in splits[arguments.split]]
    runs = {arm: [results[f"{arm}-{seed}"][arguments.split] for seed in SEEDS] for arm in ARMS}
    bleu = BLEU(tokenize="none", force=True, effective_order=True)
    scorers = {
        "exact match": eq,
        "BLEU of a query": lambda ours, theirs: bleu.sentence_score(ours, [theirs]).score / 100,
    }
    scores = {
        arm: {
            name: np.array([list(map(score, run, gold)) for run in runs[arm]], dtype=float)
            for name, score in scorers.items()
        }
        for arm in ARMS
    }
    changes = {arm: {name: estimate(scores[arm][name] - scores["none"][name]) for name in scorers} for arm in ARMS}
    rows = [
        [
            arm,
            fmean(bleu.corpus_score(run, [gold]).score for run in runs[arm]),
            *(cell for name in scorers for cell in (scores[arm][name].mean(), changes[arm][name].signed())),
        ]
        for arm in ARMS
    ]
    print_table(["", "corpus BLEU", *(title for name in scorers for title in (name, "change"))], rows)
    if arguments.plot:
        plot_changes({arm: each for arm, each in changes.items() if arm != "none"}, "change", arguments.plot)


if __name__ == "__main__":
    main()
