"""The settings of a run: defaults, then a recipe, then flags."""

import argparse
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NoReturn

import yaml
from transformers import HfArgumentParser, TrainingArguments

from answertype.augment.settings import AnalysisSettings, AugmentSettings
from answertype.errors import InputError, first_line
from answertype.files import open_text
from answertype.questions.cleaning import LengthLimits
from answertype.questions.columns import Columns
from answertype.questions.dataset import SPLIT_SEED
from answertype.questions.location import STARTER
from answertype.settings import check_share, option
from answertype.training.hardware import hardware_defaults

RECIPES = Path(__file__).with_name("recipes")
DEFAULT_RECIPE = "base"

_TRAINER_DEFAULTS = {
    "eval_strategy": "steps",
    "eval_steps": 0.25,
    "save_steps": 0.125,
    "save_total_limit": 2,
    "logging_steps": 0.125,
    "per_device_eval_batch_size": 64,
    "train_sampling_strategy": "group_by_length",
}


@dataclass(frozen=True)
class Settings(LengthLimits, Columns):
    """What a run needs beyond `TrainingArguments`."""

    recipe: str | None = option(None, "A recipe's name (default: base) or a YAML file of flags. Flags override it.")
    dataset: str = option(STARTER, "A dataset folder, a file, a Hub id, or a name such as smart2020-dbpedia.")
    dataset_config_name: str | None = option(None, "One config of an augmented dataset that has several.")
    hierarchy: str | None = option(None, "A table of Type and Parent, or an RDF ontology. Default: the dataset's own.")
    model_name_or_path: str = option("google-bert/bert-base-cased", "The encoder to fine-tune.")
    metric: Literal["ndcg", "mrr"] | None = option(None, "Default: ndcg with a hierarchy, else mrr.")
    type_tables: list[str] | None = option(None, "Wikidata QIDs and parents. Default: those in the dataset folder.")
    split_seed: int = option(SPLIT_SEED, "Draws the held-out questions. Apart from --seed, so that runs compare.")
    test_tenth: bool = option(False, "Test on a tenth of the training file, even where there is a test file.")
    max_length: int = option(128, "Tokens kept of a question.")
    head_learning_rate: float | None = option(None, "For the pooler and the heads. Default: --learning_rate.")
    type_loss_weight: float = option(0.2, "Weight of the BCE over resource types; the category's loss has 1.")
    ranking_loss_weight: float = option(0.5, "Weight of the softmax over type sets, or without a hierarchy types.")
    type_name_scale: float = option(0.0, "Start the type vectors from the encoded type names, at this length.")
    trained_layers: int | None = option(None, "Train only so many top layers, if the encoder has more.")
    kept_layers: int | None = option(None, "Cut the encoder to so many layers: its lowest, and its top one.")
    dropout: float | None = option(None, "The chance of every dropout in the model. Default: the encoder's own.")
    casual_share: float = option(0.3, "Share of the questions seen in lower case, with a typo, as an order, and so on.")
    easy_share: float = option(1.0, "Share of the boolean, date and number questions that an epoch draws.")
    oversample: bool = option(False, "An epoch has every variant. Default: one wording of each question.")
    resources_only: bool = option(False, "Learn from resource questions alone, and leave the category to others.")
    first_type_only: bool = option(False, "Without a hierarchy, learn only the first of a resource's types.")
    blend: list[str] | None = option(None, "Members to blend: recipes, model folders of the same dataset, or ngrams.")
    teacher: str | None = option(None, "Distil this recipe, or this model folder of the same dataset.")
    teacher_weight: float = option(0.7, "The teacher's share of a labelled row's target.")
    unlabelled: list[str] | None = option(None, "Files of more questions, for the teacher to label.")
    refit: bool = option(False, "End with a pass over the validation rows, and report no validation score.")
    threads: int | None = option(None, "CPU threads for each process. Default: its share of the cores.")
    overwrite_output_dir: bool = option(False, "Replace a model, or an unfinished run with other settings.")

    def __post_init__(self) -> None:
        if not 0 <= self.casual_share < 1:
            raise InputError(f"--casual_share is {self.casual_share}, and must be at least 0 and under 1")
        if not 0 < self.easy_share <= 1:
            raise InputError(f"--easy_share is {self.easy_share}, and must be over 0 and at most 1")
        check_share("--teacher_weight", self.teacher_weight)
        check_share("--dropout", self.dropout or 0)
        if self.unlabelled and not (self.teacher or self.blend):
            raise InputError("--unlabelled needs a --teacher to label the questions")
        for name in ("trained_layers", "kept_layers"):
            if (getattr(self, name) or 0) < 0:
                raise InputError(f"--{name} is {getattr(self, name)}, and must be 0 or more")


@dataclass(frozen=True)
class RunSettings:
    """All the flags of `train.py`. `flags` are those of the recipe and the command line, as they were given."""

    settings: Settings
    augment: AugmentSettings
    analysis: AnalysisSettings
    arguments: TrainingArguments
    flags: list[str]


def data_seed(arguments: TrainingArguments) -> int:
    """Give the seed that makes the variants and orders the rows."""
    return arguments.seed if arguments.data_seed is None else arguments.data_seed


class _Parser(HfArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(message)


def recipe_names() -> list[str]:
    return sorted(path.stem for path in RECIPES.glob("*.yaml"))


def parse_arguments(argv: list[str]) -> RunSettings:
    """Parse the flags of `train.py` over the recipe that they name."""
    given = _parser().parse_args(argv)
    if given.blend and not given.recipe:
        return _parse(argv)
    recipe = given.recipe or DEFAULT_RECIPE
    flags = _checked_flags(recipe)
    if given.blend and "--blend" not in flags:
        raise InputError(f"--blend names all the members; put {recipe} among them, and leave out --recipe")
    return _parse([*flags, *argv, "--recipe", recipe])


def member_settings(blend: RunSettings, recipe: str) -> RunSettings:
    """Give the settings of one member of a blend: its recipe, under the flags of the blend."""
    flags = _checked_flags(recipe)
    if "--blend" in flags:
        raise InputError(f"{recipe}: the recipe of a blend cannot be a member of another; name its members")
    return _parse([*flags, *blend.flags, "--recipe", recipe])


def teacher_settings(student: RunSettings, recipe: str) -> RunSettings:
    """Give the settings of a teacher: its recipe, on the student's hardware. Other flags are the student's alone."""
    machine = [f"--{name}={getattr(student.arguments, name)}" for name in ("use_cpu", "bf16", "fp16", "seed")]
    teacher = _parse([*_checked_flags(recipe), *machine, "--recipe", recipe])
    if teacher.settings.teacher:
        raise InputError(f"{recipe}: this needs a teacher itself; train it first, and name its folder")
    return teacher


def _parser() -> _Parser:
    parser = _Parser(
        (Settings, AugmentSettings, AnalysisSettings, TrainingArguments), prog="answertype train", allow_abbrev=False
    )
    parser.set_defaults(**_TRAINER_DEFAULTS)
    return parser


def _parse(flags: list[str]) -> RunSettings:
    parser = _parser()
    parser.set_defaults(**_dependent_defaults(parser.parse_args(flags)))
    try:
        settings, augment, analysis, arguments = parser.parse_args_into_dataclasses(flags, look_for_args_file=False)
    except ValueError as error:
        raise InputError(first_line(error)) from error
    return RunSettings(settings, augment, analysis, arguments, flags)


def _checked_flags(recipe: str) -> list[str]:
    path = _recipe_path(recipe)
    try:
        flags = _recipe_flags(path)
        _parser().parse_args(flags)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    return flags


def _dependent_defaults(given: argparse.Namespace) -> dict[str, Any]:
    launcher_precision = os.environ.get("ACCELERATE_MIXED_PRECISION", "no")
    return {
        "output_dir": str(Path("runs", given.dataset_config_name or Path(given.dataset).resolve().stem)),
        # A checkpoint saved just before its epoch's evaluation would skip that evaluation on resuming.
        "save_strategy": "epoch" if given.eval_strategy == "epoch" else "steps",
        **hardware_defaults(use_cpu=given.use_cpu, precision_chosen=given.fp16 or launcher_precision != "no"),
    }


def _recipe_path(recipe: str) -> Path:
    if recipe in recipe_names():
        return RECIPES / f"{recipe}.yaml"
    if not Path(recipe).is_file():
        raise InputError(f"{recipe}: no such recipe file, and not one of {', '.join(recipe_names())}")
    return Path(recipe)


def _recipe_flags(path: Path) -> list[str]:
    """Spell a recipe as flags, so that one parser checks both."""
    try:
        with open_text(path) as text:
            recipe = yaml.safe_load(text)
    except yaml.YAMLError as error:
        raise InputError(f"the YAML is broken: {' '.join(str(error).split())}") from error
    if not isinstance(recipe, dict):
        raise InputError("a recipe has one `flag: value` a line")
    flags = []
    for name, value in recipe.items():
        value = ",".join(map(str, value)) if name == "operations" and isinstance(value, list) else value
        values = value if isinstance(value, list) else [json.dumps(value) if isinstance(value, dict) else value]
        flags += [f"--{name}", *map(str, values)] if value is not None else []
    return flags
