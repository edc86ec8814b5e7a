"""An augmented dataset's card and plot, written from what each config recorded."""

from collections import Counter
from pathlib import Path
from typing import Any

from answertype.augment.allocation import RARE_BELOW
from answertype.hub.markdown import render
from answertype.questions.layout import PLOT_FILE

_NO_PARAPHRASES: dict[str, Any] = {"paraphrase_model": None, "reworded_sources": {}}  # Older configs lack these.


def dataset_card(configs: dict[str, dict[str, Any]]) -> str:
    """Describe each config, in order of name. The first is the one that `load_dataset` opens by default."""
    configs = {name: _NO_PARAPHRASES | facts for name, facts in sorted(configs.items())}
    licenses = sorted({facts["provenance"]["license"] for facts in configs.values()})
    metadata = {
        "language": ["en"],
        "license": licenses[0] if len(licenses) == 1 else licenses,
        "task_categories": ["text-classification"],
        "tags": ["answertype", "answer-type-prediction"],
        "configs": [
            {
                "config_name": name,
                "data_files": [{"split": split, "path": f"{name}/{split}.parquet"} for split in facts["rows"]],
            }
            | ({} if index else {"default": True})
            for index, (name, facts) in enumerate(configs.items())
        ],
    }
    return render("dataset.md", metadata, configs=configs, plot=PLOT_FILE, rare_below=RARE_BELOW)


def plot_frequencies(before: Counter[str], after: Counter[str], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    for label, counts in (("after", after), ("before", before)):
        axes.loglog(range(1, len(counts) + 1), sorted(counts.values(), reverse=True), label=label)
    axes.axhline(RARE_BELOW, color="grey", linestyle=":", label=f"{RARE_BELOW} questions")
    axes.set(xlabel="first types, most frequent first", ylabel="training questions")
    axes.legend()
    figure.savefig(path, dpi=110)
