"""Running many small trainings side by side, so that a stopped benchmark resumes with the remaining ones."""

import argparse
import os
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import numpy as np

from answertype.cli.display import print_table
from answertype.settings import usable_cores
from answertype.storage.files import read_json, write_json
from benchmarks.harness import ROOT, benchmark_parser
from benchmarks.intervals import Estimate, estimate

BASELINE = "none"


def trials_parser(description: str | None, name: str, arms: Collection[str], *, steps: int) -> argparse.ArgumentParser:
    parser = benchmark_parser(description)
    parser.add_argument("--arms", nargs="+", choices=arms, default=arms, help=f'each is compared with "{BASELINE}"')
    parser.add_argument("--seeds", nargs="+", type=int, default=[1, 2, 3])
    parser.add_argument("--steps", type=int, default=steps, help="of every arm")
    parser.add_argument("--folder", type=Path, default=ROOT / "runs" / name, help="where finished trials are kept")
    parser.add_argument("--processes", type=int, default=usable_cores(), help="trials at a time, on a thread each")
    parser.add_argument("--split", choices=["validation", "test"], default="test", help="choose on validation")
    parser.add_argument("--plot", type=Path, help="an image file to write")
    return parser


def run_trials(trial: Callable[[str, int], Any], arguments: argparse.Namespace) -> dict[str, list[Any]]:
    """Return each arm's result for each seed, from its JSON file where an earlier run left one."""
    os.environ.update(OMP_NUM_THREADS="1", TOKENIZERS_PARALLELISM="false")
    arms = dict.fromkeys([BASELINE, *arguments.arms])
    files = {
        (arm, seed): arguments.folder / f"{arm.replace(' ', '-')}-{arguments.steps}-{seed}.json"
        for arm, seed in product(arms, arguments.seeds)
    }
    with ProcessPoolExecutor(arguments.processes, get_context("spawn")) as pool:
        for each in [
            pool.submit(_save, partial(trial, *key), path) for key, path in files.items() if not path.exists()
        ]:
            each.result()
    return {arm: [read_json(files[arm, seed]) for seed in arguments.seeds] for arm in arms}


def _save(trial: Callable[[], Any], path: Path) -> None:
    write_json(path, trial())


def report(scores: Mapping[str, Mapping[str, np.ndarray]], plot: Path | None) -> None:
    """Print each arm's scores, and their changes from the baseline's. An array has a row for each seed."""
    changes = {
        arm: {name: estimate(values - scores[BASELINE][name]) for name, values in own.items()}
        for arm, own in scores.items()
        if arm != BASELINE
    }
    for name in scores[BASELINE]:
        rows = [
            [
                arm,
                np.nanmean(own[name]),
                " ".join(f"{mean:.3f}" for mean in np.nanmean(own[name], axis=1)),
                changes[arm][name].signed() if arm in changes else "",
            ]
            for arm, own in scores.items()
        ]
        print_table(["", name, "by seed", "change"], rows)
    if plot:
        plot_changes(changes, plot)


def plot_changes(changes: Mapping[str, Mapping[str, Estimate]], path: Path) -> None:
    """Draw a row for each arm and a panel for each score."""
    from matplotlib.figure import Figure

    columns = list(next(iter(changes.values())))
    figure = Figure(figsize=(2 + 2.3 * len(columns), 1.2 + 0.27 * len(changes)), layout="constrained")
    for axes, column in zip(figure.subplots(1, len(columns), sharey=True), columns, strict=True):
        for row, estimates in enumerate(changes.values()):
            if each := estimates.get(column):
                colour = "C2" if each.low > 0 else "C3" if each.high < 0 else "grey"
                axes.plot([each.low, each.high], [row, row], color=colour)
                axes.plot(each.mean, row, "o", color=colour)
        axes.locator_params(axis="x", nbins=4)
        axes.axvline(0, color="black", linewidth=0.8)
        axes.set(title=column, yticks=range(len(changes)), yticklabels=list(changes), ylim=(len(changes) - 0.5, -0.5))
    figure.supxlabel("change against no augmentation, with 95% intervals", size=10)
    figure.savefig(path, dpi=100)
