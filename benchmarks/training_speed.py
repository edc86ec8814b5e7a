"""Training speed of the `base` recipe, beside the source paper's setting: all layers, 192 tokens, batch 8.

Both run through the same Trainer, on the same random sample of DBpedia questions. The first step is not timed.
"""

import random
import time
from tempfile import TemporaryDirectory
from typing import Any

from torch.nn.functional import pad
from transformers import TrainerCallback

from answertype.cli.display import print_table
from answertype.ontology.hierarchy import Hierarchy
from answertype.questions.dataset import load_splits
from answertype.questions.location import locate
from answertype.training.arguments import parse_arguments
from answertype.training.data.labels import build_label_space
from answertype.training.encoder.progress import show_progress
from answertype.training.encoder.trainer import Trainer, build_trainer
from benchmarks.harness import benchmark_parser

PAPER_TOKENS = 192
PAPER_BATCH = 8


class Stopwatch(TrainerCallback):
    """Notes when each step ends."""

    def __init__(self) -> None:
        self.times: list[float] = []

    def on_step_end(self, *args: Any, **kwargs: Any) -> None:
        self.times.append(time.perf_counter())


def pad_like_the_paper(trainer: Trainer) -> None:
    collate = trainer.data_collator
    trainer.data_collator = lambda rows: {
        name: tensor if name == "labels" else pad(tensor, (0, PAPER_TOKENS - tensor.shape[1]))
        for name, tensor in collate(rows).items()
    }


def questions_a_second(trainer: Trainer) -> float:
    stopwatch = Stopwatch()
    show_progress(trainer)
    trainer.add_callback(stopwatch)
    trainer.train()
    return (len(stopwatch.times) - 1) * trainer.args.train_batch_size / (stopwatch.times[-1] - stopwatch.times[0])


def main() -> None:
    files = locate(str(benchmark_parser(__doc__).parse_args().data / "smart2020" / "dbpedia"))
    splits = load_splits(files, seed=0)
    labels = build_label_space(splits.train, Hierarchy.from_file(files.hierarchy))
    sample = random.Random(0).sample(splits.train, 1600)  # One whole group of batches that are sorted together.
    speeds = {}
    # Every padded step costs the same, so a few of them are enough.
    paper = f"--per_device_train_batch_size {PAPER_BATCH} --trained_layers 12 --max_steps 5"
    for name, flags in {"paper": paper, "base": ""}.items():
        with TemporaryDirectory() as scratch:
            common = "--num_train_epochs 1 --eval_strategy no --save_strategy no --logging_strategy no"
            run = parse_arguments([*common.split(), *flags.split(), "--output_dir", scratch])
            trainer = build_trainer(run, [[row] for row in sample], splits.validation, labels, "ndcg")
            if name == "paper":
                pad_like_the_paper(trainer)
            speeds[name] = questions_a_second(trainer)
    print_table(["setting", "questions a second", "ratio"], ([n, s, s / speeds["paper"]] for n, s in speeds.items()))


if __name__ == "__main__":
    main()
