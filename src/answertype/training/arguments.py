"""The settings of a run: defaults, then a recipe, then flags."""

import argparse
import json
import os
from dataclasses import MISSING, asdict, dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any, Literal, NoReturn
from urllib.parse import urlsplit

from transformers import HfArgumentParser, TrainingArguments

from answertype.errors import InputError, first_line
from answertype.questions.cleaning import LengthLimits
from answertype.questions.columns import Columns
from answertype.questions.dataset import SPLIT_SEED
from answertype.questions.location import STARTER
from answertype.settings import AnalysisSettings, AugmentSettings, check_share, option
from answertype.storage.files import read_yaml
from answertype.training.hardware import hardware_defaults

Options = dict[str, Any]

RECIPES = Path(__file__).with_name("recipes")
DEFAULT_RECIPE = "base"

_MOST_EXIT_LOSS = 0.1
_TRAINER_DEFAULTS = {
    "eval_strategy": "steps",
    "eval_steps": 0.25,
    "save_steps": 0.125,
    "save_total_limit": 2,
    "logging_steps": 0.125,
    "per_device_eval_batch_size": 64,
    "train_sampling_strategy": "group_by_length",
}
# Paths and display options, which may change when a run is resumed.
_NOT_FINGERPRINTED = (
    *("recipe", "dataset", "threads", "overwrite_output_dir", "output_dir", "run_name", "local_rank", "report_to"),
    *("disable_tqdm", "log_", "logging_", "hub_", "push_to_hub", "resume_from_checkpoint", "blend", "refit"),
    "early_exit",
    *("type_tables", "unlabelled", "non_questions", "hierarchy", "graph", "frames"),
    *("paraphrase_url", "paraphrase_key_variable", "paraphrase_concurrency"),
)


@dataclass(frozen=True)
class Settings(LengthLimits, Columns):
    """What a run needs beyond `TrainingArguments`."""

    recipe: str | None = option(None, "A recipe's name (default: base) or a YAML file of flags. Flags override it.")
    dataset: str | None = option(
        None, "A dataset folder, a file, a Hub id, or a name such as smart2020-dbpedia. Default: starter, or no labels."
    )
    graph: list[str] | None = option(None, "RDF files or a SPARQL endpoint, to generate and label questions from.")
    samples: int | None = option(None, "Questions to generate from the graph. Default: by the size of its schema.")
    frames: list[str] | None = option(None, "Files of more question frames.")
    dataset_config_name: str | None = option(None, "One config of an augmented dataset that has several.")
    hierarchy: str | None = option(None, "A table of Type and Parent, or an RDF ontology. Default: the dataset's own.")
    model_name_or_path: str = option("google-bert/bert-base-cased", "The encoder to fine-tune.")
    metric: Literal["ndcg", "mrr"] | None = option(None, "Default: ndcg with a hierarchy, else mrr.")
    type_tables: list[str] | None = option(None, "Wikidata QIDs and parents. Default: those in the dataset folder.")
    split_seed: int = option(SPLIT_SEED, "Seeds the splits, separately from --seed so that runs are comparable.")
    test_tenth: bool = option(False, "Test on a tenth of the training file, even where there is a test file.")
    max_length: int = option(128, "Truncate questions to this many tokens.")
    head_learning_rate: float | None = option(None, "For the pooler and the heads. Default: --learning_rate.")
    type_loss_weight: float = option(0.2, "Weight of the BCE over resource types; the category loss has weight 1.")
    ranking_loss_weight: float = option(0.5, "Weight of the softmax over type sets, or without a hierarchy types.")
    type_name_scale: float = option(0.0, "Initialise the type vectors from the encoded type names, with this norm.")
    trained_layers: int | None = option(None, "Train only this many top layers, if the encoder has more.")
    kept_layers: int | None = option(None, "Prune the encoder to this many layers: the lowest, plus the top one.")
    kept_neurons: int | None = option(None, "Prune each feed-forward block to at most this many neurons.")
    dropout: float | None = option(None, "The probability of every dropout layer. Default: the encoder's own.")
    casual_share: float = option(
        0.3, "Share of the questions seen in lower case, with a typo, as a command, and so on."
    )
    easy_share: float = option(1.0, "Share of the boolean, date and number questions sampled per epoch.")
    generated_share: float = option(0.34, "Share of the generated questions sampled per epoch.")
    min_steps: int = option(100, "Add epochs until there are this many steps, unless --num_train_epochs is given.")
    folds: int = option(3, "Cross-validation folds, where there are too few questions to hold any out. 0 skips it.")
    oversample: bool = option(False, "Use every variant in each epoch. Default: one wording of each question.")
    resources_only: bool = option(False, "Train on resource questions only; other members predict the category.")
    first_type_only: bool = option(False, "Without a hierarchy, learn only the first of a resource's types.")
    blend: list[str] | None = option(None, "Members to blend: recipes, model folders of the same dataset, or ngrams.")
    early_exit: float | None = option(
        None,
        "Let easy questions skip a blend's later members, at this cost in validation NDCG@10 or MRR, such as 0.002.",
    )
    teacher: str | None = option(None, "Distil this recipe, or this model folder of the same dataset.")
    teacher_weight: float = option(0.7, "Weight of the teacher's soft label in a labelled row's target.")
    unlabelled: list[str] | None = option(None, "Files of more questions, for the teacher to label.")
    synthetic_ratio: float = option(0.0, "Synthetic questions for the teacher to label, per training question.")
    non_questions: list[str] | None = option(None, "Files of texts that ask nothing, which are to get a low score.")
    refit: bool = option(False, "End with a pass over the validation rows, and report no validation score.")
    threads: int | None = option(None, "CPU threads for each process. Default: its share of the cores.")
    overwrite_output_dir: bool = option(False, "Replace a model, or an unfinished run with other settings.")

    def __post_init__(self) -> None:
        if not 0 <= self.casual_share < 1:
            raise InputError(f"--casual_share is {self.casual_share}, and must be at least 0 and under 1")
        for name in ("easy_share", "generated_share"):
            if not 0 < getattr(self, name) <= 1:
                raise InputError(f"--{name} is {getattr(self, name)}, and must be over 0 and at most 1")
        if (self.samples is not None or self.frames) and not self.graph:
            raise InputError("--samples and --frames go with --graph")
        check_share("--teacher_weight", self.teacher_weight)
        if not 0 <= (self.early_exit or 0) <= _MOST_EXIT_LOSS:
            raise InputError(
                f"--early_exit is {self.early_exit}, and must be from 0 to {_MOST_EXIT_LOSS}: "
                "it is the loss in NDCG@10 or MRR that you accept, and not a confidence"
            )
        check_share("--dropout", self.dropout or 0)
        if self.unlabelled and not (self.teacher or self.blend):
            raise InputError("--unlabelled needs a --teacher to label the questions")
        for name in (
            "trained_layers",
            "kept_layers",
            "kept_neurons",
            "synthetic_ratio",
            "samples",
            "min_steps",
            "folds",
        ):
            if (getattr(self, name) or 0) < 0:
                raise InputError(f"--{name} is {getattr(self, name)}, and must be 0 or more")


_GROUPS = (Settings, AugmentSettings, AnalysisSettings, TrainingArguments)


@dataclass(frozen=True)
class RunSettings:
    """All the settings of a run. `options` are those that its recipe or its caller gave."""

    settings: Settings
    augment: AugmentSettings
    analysis: AnalysisSettings
    arguments: TrainingArguments
    options: Options


def data_seed(arguments: TrainingArguments) -> int:
    """Return the seed for augmentation and row order."""
    return arguments.seed if arguments.data_seed is None else arguments.data_seed


class _Parser(HfArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def recipe_names() -> list[str]:
    return sorted(path.stem for path in RECIPES.glob("*.yaml"))


def parse_arguments(argv: list[str]) -> RunSettings:
    return run_settings(_parse(argv))


def run_settings(options: Options) -> RunSettings:
    """Load the recipe that the options name, and override it with them."""
    if "num_train_epochs" in options:
        options = {"min_steps": 0} | options
    if options.get("blend") and not options.get("recipe"):
        return _build(options)
    name = options.get("recipe") or DEFAULT_RECIPE
    recipe = _read_recipe(name, options)
    if options.get("blend") and "blend" not in recipe:
        raise InputError(f"--blend names all the members; put {name} among them, and leave out --recipe")
    return _build(recipe | options | {"recipe": name})


def member_settings(blend: RunSettings, name: str) -> RunSettings:
    """Return the settings of one member of a blend: its recipe, overridden by the options of the blend."""
    if "blend" in (recipe := _read_recipe(name, blend.options)):
        raise InputError(f"{name}: the recipe of a blend cannot be a member of another; name its members")
    return _build(recipe | blend.options | {"recipe": name})


def teacher_settings(student: RunSettings, name: str) -> RunSettings:
    """Return the settings of a teacher: its recipe, on the student's hardware. Other options are the student's."""
    machine = {option: getattr(student.arguments, option) for option in ("use_cpu", "bf16", "fp16", "seed")}
    teacher = _build(_read_recipe(name, student.options) | machine | {"recipe": name})
    if teacher.settings.teacher:
        raise InputError(f"{name}: this needs a teacher itself; train it first, and name its folder")
    return teacher


def check_options(options: Options) -> Options:
    """Check and convert keywords or a recipe's values, using the command-line parser."""
    unset = {name: value for name, value in options.items() if value in (None, [], ()) and name in _defaults()}
    flags = []
    for name, value in options.items():
        if name == "operations" and isinstance(value, list | tuple):
            flags.append(f"--{name}={','.join(map(str, value))}")
        elif isinstance(value, list | tuple):
            flags += [f"--{name}", *map(str, value)] * (name not in unset)
        elif name not in unset:
            flags.append(f"--{name}={json.dumps(value) if isinstance(value, dict) else getattr(value, 'value', value)}")
    return _parse(flags) | unset


@cache
def _parser() -> _Parser:
    parser = _Parser(_GROUPS, prog="answertype train", allow_abbrev=False)
    parser.set_defaults(**_TRAINER_DEFAULTS)
    return parser


def _defaults() -> Options:
    return vars(_parser().parse_args([]))


def _parse(flags: list[str]) -> Options:
    """Return only the options that the flags name."""
    parsed = _parser().parse_args(flags, argparse.Namespace(**dict.fromkeys(_defaults(), MISSING)))
    return {name: value for name, value in vars(parsed).items() if value is not MISSING}


def _build(options: Options) -> RunSettings:
    values = _defaults() | options
    launcher_precision = os.environ.get("ACCELERATE_MIXED_PRECISION", "no")
    values |= {
        "output_dir": str(Path("runs", values["dataset_config_name"] or _short_name(values))),
        # A checkpoint saved just before its epoch's evaluation would skip that evaluation on resuming.
        "save_strategy": "epoch" if values["eval_strategy"] == "epoch" else "steps",
        **hardware_defaults(use_cpu=values["use_cpu"], precision_chosen=values["fp16"] or launcher_precision != "no"),
        **options,
    }
    try:
        settings, augment, analysis, arguments = (_fill(group, values) for group in _GROUPS)
    except ValueError as error:
        raise InputError(first_line(error)) from error
    return RunSettings(settings, augment, analysis, arguments, options)


def _short_name(values: Options) -> str:
    source = values["dataset"] or next(iter(values["graph"] or ()), STARTER)
    return urlsplit(source).hostname or Path(Path(source).resolve().name.removesuffix(".gz")).stem


def _fill(group: Any, values: Options) -> Any:
    return group(**{each.name: values[each.name] for each in fields(group) if each.init})


def _read_recipe(name: str, options: Options) -> Options:
    """Read a recipe's flags. Those under `with_graph` apply only to a run that has a graph."""
    path = RECIPES / f"{name}.yaml" if name in recipe_names() else Path(name)
    if not path.is_file():
        raise InputError(f"{name}: no such recipe file, and not one of {', '.join(recipe_names())}")
    if not isinstance(recipe := read_yaml(path), dict) or not isinstance(more := recipe.pop("with_graph", {}), dict):
        raise InputError(f"{path}: a recipe has one `flag: value` a line")
    recipe |= more if (recipe | options).get("graph") else {}
    try:
        return check_options({option: value for option, value in recipe.items() if value is not None})
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def describe(run: RunSettings) -> dict[str, Any]:
    """Return the settings that affect an encoder's weights."""
    values = asdict(run.settings) | asdict(run.augment) | asdict(run.analysis) | run.arguments.to_dict()
    values["processes"] = run.arguments.world_size
    return {name: value for name, value in values.items() if not name.startswith(_NOT_FINGERPRINTED)}
