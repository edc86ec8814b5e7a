"""What variants and generated questions are worth for answer types: `fast` on 5% of SMART's Wikidata questions.

A seed draws the training questions, what is added to them, and the run. Every arm gets the same steps. Other flags go
to train.py.
"""

import subprocess
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
from more_itertools import map_reduce

from answertype import Predictor
from answertype.augment.allocation import RARE_BELOW
from answertype.augment.oversampling import first_type, oversample
from answertype.graph.access import open_graph
from answertype.questions.dataset import SPLIT_SEED, Splits, load_splits
from answertype.questions.location import locate
from answertype.questions.reading import read_records
from answertype.questions.record import Record
from answertype.questions.splitting import without_leaks
from answertype.settings import AnalysisSettings, AugmentSettings
from answertype.storage.formats.rows import write_records
from answertype.training.arguments import parse_arguments
from answertype.training.results.validation import score_predictions
from answertype.training.run import run_training
from benchmarks.harness import ANSWERTYPE
from benchmarks.trials import BASELINE, report, run_trials, trials_parser

PERCENT = 5
STEPS = 400
SIX_OPERATIONS = "alias,noun_root,dropout,blank,synonym,similar"
# A run's last weights count: no arm picks its best.
FLAGS = "--recipe fast --casual_share 0 --eval_strategy no --save_strategy no --threads 1"

_SUBCLASS_OF = "http://www.wikidata.org/prop/direct/P279"


def parent_labels(graph: Path, labels: Path) -> dict[str, list[str]]:
    """Give each class the SMART types of its instances: the labels of its parents, and not its own."""
    names = dict(line.split("|", 1) for line in labels.read_text(encoding="utf-8").splitlines())
    with open_graph([graph]) as opened:
        rows = opened.query(f"SELECT * {{ ?child <{_SUBCLASS_OF}> ?parent }}").rows
    links = sorted([row[end].value.rpartition("/")[2] for end in ("child", "parent")] for row in rows)
    return dict(
        map_reduce((link for link in links if link[1] in names), lambda link: link[0], lambda link: names[link[1]])
    )


@dataclass(frozen=True)
class Sample:
    """One seed's real questions, and the training rows that each arm makes of them."""

    data: Path
    folder: Path
    seed: int

    @cached_property
    def splits(self) -> Splits:
        return load_splits(locate(str(self.data / "smart2020" / "wikidata")), seed=SPLIT_SEED)

    def real(self) -> list[Record]:
        return Random(self.seed).sample(self.splits.train, len(self.splits.train) * PERCENT // 100)

    def with_variants(self) -> list[Record]:
        settings = AnalysisSettings(str(self.data / "wikidata" / "entities.jsonl")), AugmentSettings(SIX_OPERATIONS)
        return list(
            oversample(self.real(), *settings, seed=self.seed, source=None, held_out=self.splits.held_out).rows()
        )

    def with_generated(self) -> list[Record]:
        graph, output = self.data / "graphs" / "wikidata" / "graph.nt.gz", self.folder / f"generated-{self.seed}.jsonl"
        if not output.exists():
            flags = ["--graph", graph, "--seed", self.seed, "--output", output]
            subprocess.run([*ANSWERTYPE, "generate", *map(str, flags)], check=True)
        parents = parent_labels(graph, self.data / "smart2020" / "wikidata" / "qid_label.csv")
        rows = (row | {"type": parents.get(row["type"][0].removeprefix("wd:"))} for row in read_records(output))
        return self.real() + without_leaks((row for row in rows if row["type"]), self.splits.held_out)

    def with_missing_types(self) -> list[Record]:
        """Keep only the generated questions that bring a type which no real training question has."""
        real, rows = self.real(), self.with_generated()
        known = {name for row in real for name in row["type"]}
        return real + [row for row in rows if not known.issuperset(row["type"])]


ARMS: dict[str, Callable[[Sample], list[Record]]] = {
    BASELINE: Sample.real,
    "all six operations": Sample.with_variants,
    "generated": Sample.with_generated,
    "generated for missing types": Sample.with_missing_types,
}


def trial(arm: str, seed: int, data: Path, folder: Path, flags: Sequence[str]) -> dict[str, dict[str, list]]:
    """Train, and return each held-out question's reciprocal rank."""
    sample = Sample(data, folder / "data", seed)
    with TemporaryDirectory() as scratch:
        dataset, model = Path(scratch, "data"), Path(scratch, "model")
        write_records(ARMS[arm](sample), dataset / "train.jsonl")
        write_records(sample.splits.validation, dataset / "validation.jsonl")
        own = ["--seed", str(seed), "--dataset", str(dataset), "--output_dir", str(model)]
        run_training(parse_arguments([*FLAGS.split(), *flags, *own]))
        predictor, seen = Predictor.from_pretrained(model), Counter(map(first_type, sample.real()))
        return {name: score(predictor, getattr(sample.splits, name), seen) for name in ("validation", "test")}


def score(predictor: Predictor, rows: list[Record], seen: Counter[str]) -> dict[str, list]:
    """Group the questions by how many of the real training questions have their first type."""
    predictions = predictor.predict(row["question"] for row in rows)
    ranks = [each["mrr"] for each in score_predictions(predictor.decoder, rows, predictions)]

    def among(counts: range) -> list[float | None]:
        return [rank if seen[first_type(row)] in counts else None for rank, row in zip(ranks, rows, strict=True)]

    return {"mrr": ranks, "on rare types": among(range(1, RARE_BELOW)), "on unseen types": among(range(1))}


def main() -> None:
    arguments, flags = trials_parser(__doc__, "augmentation", ARMS, steps=STEPS).parse_known_args()
    flags = ["--max_steps", str(arguments.steps), *flags]
    results = run_trials(partial(trial, data=arguments.data, folder=arguments.folder, flags=flags), arguments)
    columns = results[BASELINE][0][arguments.split]
    scores = {
        arm: {name: np.array([each[arguments.split][name] for each in runs], dtype=float) for name in columns}
        for arm, runs in results.items()
    }
    report(scores, arguments.plot)


if __name__ == "__main__":
    main()
