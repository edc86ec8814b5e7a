"""Running many small trainings side by side, so that a stopped benchmark resumes with the remaining ones."""

import argparse
import os
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from answertype.settings import usable_cores
from answertype.storage.files import read_json, write_json
from benchmarks.harness import ROOT, benchmark_parser
from benchmarks.intervals import Estimate

SEEDS = (1, 2, 3)


def trials_parser(description: str | None, name: str) -> argparse.ArgumentParser:
    parser = benchmark_parser(description)
    parser.add_argument("--folder", type=Path, default=ROOT / "runs" / name, help="where finished trials are kept")
    parser.add_argument("--processes", type=int, default=usable_cores(), help="trials at a time, on a thread each")
    parser.add_argument("--split", choices=["validation", "test"], default="test", help="choose on validation")
    parser.add_argument("--plot", type=Path, help="an image file to write")
    return parser


def run_trials(trials: Mapping[str, Callable[[], Any]], folder: Path, *, processes: int) -> dict[str, Any]:
    """Return each trial's result, from its JSON file where an earlier run left one."""
    os.environ.update(OMP_NUM_THREADS="1", TOKENIZERS_PARALLELISM="false")
    files = {name: folder / f"{name}.json" for name in trials}
    with ProcessPoolExecutor(processes, get_context("spawn")) as pool:
        for each in [pool.submit(_save, trials[name], path) for name, path in files.items() if not path.exists()]:
            each.result()
    return {name: read_json(path) for name, path in files.items()}


def _save(trial: Callable[[], Any], path: Path) -> None:
    write_json(path, trial())


def plot_changes(changes: Mapping[str, Mapping[str, Estimate]], unit: str, path: Path) -> None:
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
    figure.supxlabel(f"{unit} against no augmentation, with 95% intervals", size=10)
    figure.savefig(path, dpi=100)
