"""What each kind of augmentation is worth for answer types: `fast` on SMART's Wikidata questions, for equal steps.

A seed draws the training questions, their variants and the run. Every arm is compared with "none" under the same seed.
Other flags go to train.py.
"""

import shutil
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from answertype import Predictor
from answertype.augment.allocation import RARE_BELOW
from answertype.augment.oversampling import first_type, oversample
from answertype.cli.display import print_table
from answertype.questions.casual import casual
from answertype.questions.dataset import SPLIT_SEED, Splits, load_splits
from answertype.questions.location import locate
from answertype.questions.record import Record
from answertype.settings import OPERATIONS, WORD_OPERATIONS, AnalysisSettings, AugmentSettings
from answertype.storage.files import staged
from answertype.storage.formats.rows import write_records
from answertype.training.arguments import parse_arguments
from answertype.training.results.validation import score_predictions
from answertype.training.run import run_training
from benchmarks.intervals import Estimate, estimate
from benchmarks.trials import SEEDS, plot_changes, run_trials, trials_parser

STEPS = {5: 400, 10: 400, 100: 2000}  # For each percentage of the training questions.


@dataclass(frozen=True)
class Arm:
    """What a model is trained on."""

    percent: int
    name: str
    settings: AugmentSettings | None = None
    flags: tuple[str, ...] = ()

    def key(self, seed: int) -> str:
        return f"{self.percent}-{self.name.replace(' ', '-')}-{seed}"


ALL, WORDS, CASUAL = AugmentSettings(",".join(OPERATIONS)), ",".join(WORD_OPERATIONS), ("--casual_share", "0.3")
ARMS = [
    Arm(5, "none"),
    *(Arm(5, name, AugmentSettings(name)) for name in OPERATIONS),
    Arm(5, "word edits by depth", AugmentSettings(WORDS)),
    Arm(5, "word edits uniformly", AugmentSettings(WORDS, word_choice="uniform")),
    Arm(5, "all six", ALL),
    Arm(5, "all six oversampled", ALL, ("--oversample",)),
    Arm(5, "casual wordings", flags=CASUAL),
    Arm(10, "twice the questions"),
    Arm(100, "none"),
    Arm(100, "all six", ALL),
    Arm(100, "casual wordings", flags=CASUAL),
]


def without_a_word(question: str, generator: Random) -> str:
    words = question.split()
    gone = generator.randrange(1, max(2, len(words)))
    return " ".join(words[:gone] + words[gone + 1 :])


WORDINGS: dict[str, Callable[[str, Random], str]] = {
    "overall": lambda question, _: question,
    "typed casually": casual,
    "a word missing": without_a_word,
}


def prepare(
    folder: Path, splits: Splits, settings: AugmentSettings | None, *, entities: Path, percent: int, seed: int
) -> None:
    rows = Random(seed).sample(splits.train, len(splits.train) * percent // 100)
    if settings:
        analysis = AnalysisSettings(str(entities))
        rows = oversample(rows, analysis, settings, seed=seed, source=None, held_out=splits.held_out).rows()
    with staged(folder) as draft:
        for name, each in {"train": rows, "validation": splits.validation, "test": splits.test}.items():
            write_records(each, draft / f"{name}.jsonl")


def trial(dataset: Path, model: Path, flags: Sequence[str]) -> dict[str, dict[str, list[float | None]]]:
    """Train, and return each held-out question's reciprocal rank. A run's last weights count: no arm picks its best."""
    if not model.exists():
        fixed = ["--recipe", "fast", "--eval_strategy", "no", "--save_steps", "500", "--threads", "1"]
        run_training(parse_arguments([*fixed, *flags, "--dataset", str(dataset), "--output_dir", str(model)]))
    predictor, splits = Predictor.from_pretrained(model), load_splits(locate(str(dataset)), seed=SPLIT_SEED)
    seen = Counter(map(first_type, splits.train))
    scores = {name: score(predictor, getattr(splits, name), seen) for name in ("validation", "test")}
    shutil.rmtree(model)
    return scores


def score(predictor: Predictor, rows: list[Record], seen: Counter[str]) -> dict[str, list[float | None]]:
    scores = {}
    for name, reword in WORDINGS.items():
        generator = Random(0)
        predictions = predictor.predict(reword(row["question"], generator) for row in rows)
        scores[name] = [each["mrr"] for each in score_predictions(predictor.decoder, rows, predictions)]
    rare = (0 < seen[first_type(row)] < RARE_BELOW for row in rows)
    return scores | {
        "rare types": [each if is_rare else None for each, is_rare in zip(scores["overall"], rare, strict=True)]
    }


def run_arm(arm: Arm, seed: int, data: Path, folder: Path, flags: Sequence[str]) -> object:
    dataset = folder / "data" / arm.key(seed)
    if not dataset.exists():
        splits = load_splits(locate(str(data / "smart2020" / "wikidata")), seed=SPLIT_SEED)
        prepare(
            dataset, splits, arm.settings, entities=data / "wikidata" / "entities.jsonl", percent=arm.percent, seed=seed
        )
    own = f"--seed {seed} --max_steps {STEPS[arm.percent]} --casual_share 0".split()
    return trial(dataset, folder / "models" / arm.key(seed), [*own, *arm.flags, *flags])


def main() -> None:
    arguments, flags = trials_parser(__doc__, "augmentation").parse_known_args()
    trials = {
        arm.key(seed): partial(run_arm, arm, seed, arguments.data, arguments.folder, flags)
        for arm in ARMS
        for seed in SEEDS
    }
    results = run_trials(trials, arguments.folder, processes=arguments.processes)

    def ranks(arm: Arm, column: str) -> np.ndarray:
        return np.array([results[arm.key(seed)][arguments.split][column] for seed in SEEDS], dtype=float)

    columns, rows, changes = (
        ["overall", "rare types", "typed casually", "a word missing"],
        [],
        dict[str, dict[str, Estimate]](),
    )
    for arm in ARMS:
        label, none = f"{arm.percent}%, {arm.name}", Arm(5 if arm.percent < 100 else 100, "none")
        if arm == none:
            rows.append([label, *(f"{np.nanmean(ranks(arm, column)):.4f}" for column in columns)])
        else:
            # Twice the questions have other rare types.
            shown = [column for column in columns if column != "rare types" or arm.percent == none.percent]
            changes[label] = {column: estimate(ranks(arm, column) - ranks(none, column)) for column in shown}
            rows.append([label, *(changes[label][column].signed() if column in shown else "" for column in columns)])
    print_table(["mrr, and its change", *columns], rows)
    if arguments.plot:
        plot_changes(changes, "change in mrr", arguments.plot)


if __name__ == "__main__":
    main()
