"""Building the Trainer."""

import math
from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from itertools import count
from typing import Any

import torch
import transformers
from datasets import Dataset

from answertype.inference.decoding import Calibration, Decoder
from answertype.inference.label_space import LabelSpace
from answertype.metrics.scoring import RANKING_SCORE
from answertype.questions.record import Record, answer_class, is_generated, sample_weight
from answertype.training.arguments import RunSettings, Settings, data_seed
from answertype.training.data.examples import Wordings, draw_weights
from answertype.training.data.labels import target_columns
from answertype.training.data.sampling import EASY_CLASSES, EpochSampler, Pool, Question, easy_share, real_share
from answertype.training.data.targets import Collator, SoftLabels
from answertype.training.encoder.loss import Loss
from answertype.training.encoder.model import (
    freeze,
    head_of,
    initialise_biases,
    initialise_from_names,
    load_encoder,
    set_dropout,
)
from answertype.training.encoder.pruning import drop_layers, drop_neurons
from answertype.training.results.validation import BatchScorer


class Trainer(transformers.Trainer):
    """The stock Trainer, with a reproducible row order."""

    def __init__(self, *, sampler: EpochSampler, **options: Any) -> None:
        super().__init__(**options)
        self._sampler = sampler

    def _get_train_sampler(self, train_dataset: Dataset | None = None) -> EpochSampler:
        return self._sampler

    def get_resumed_dataloader(self, dataloader: Any, num_batches: int) -> Any:
        # With several processes, skipping wraps the sampler deeper than accelerate's `set_epoch` looks.
        dataloader.set_epoch(int(self.state.epoch))
        return super().get_resumed_dataloader(dataloader, num_batches)

    def _get_eval_sampler(self, eval_dataset: Dataset) -> torch.utils.data.Sampler:
        return torch.utils.data.SequentialSampler(eval_dataset)


class SaveWhatIsScored(transformers.TrainerCallback):
    """Any evaluated step may turn out best, so it needs a checkpoint whatever `--save_steps` says."""

    def on_evaluate(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        control.should_save = args.save_strategy != "no"


def build_trainer(
    run: RunSettings,
    wordings: Wordings,
    validation: Sequence[Record],
    labels: LabelSpace,
    metric: str,
    *,
    new_heads: bool = True,
    soft_labels: SoftLabels | None = None,
) -> Trainer:
    """Load the encoder, initialise its heads, and connect it to the data, the loss and the metric."""
    settings, arguments = run.settings, copy(run.arguments)
    transformers.set_seed(arguments.seed)
    model, tokenizer = load_encoder(settings.model_name_or_path, labels, max_length=settings.max_length)
    if arguments.use_cpu:
        model.set_attn_implementation("eager")  # In bf16, the fused kernel doubles the time of a step on short rows.
    validation = sorted(validation, key=lambda record: len(record["question"]))  # Less padding.
    questions = [group[0]["question"] for group in wordings]
    if new_heads:
        initialise_biases(model, labels, target_columns([group[0] for group in wordings], labels))
    if new_heads and settings.type_name_scale and labels.types:
        initialise_from_names(model, tokenizer, labels, questions, scale=settings.type_name_scale)
    if settings.kept_layers:
        drop_layers(model, kept_layers=settings.kept_layers)
    if settings.kept_neurons:
        drop_neurons(model, tokenizer, questions, kept_neurons=settings.kept_neurons)
    if settings.dropout is not None:
        set_dropout(model, settings.dropout)
    if settings.trained_layers is not None:
        freeze(model, trained_layers=settings.trained_layers)

    arguments.remove_unused_columns = False
    arguments.push_to_hub = False  # The Trainer would push its checkpoints.
    # Our loss smooths the five classes. The Trainer would only warn that it cannot.
    smoothing, arguments.label_smoothing_factor = arguments.label_smoothing_factor, 0.0
    arguments.label_names = ["labels"]
    arguments.batch_eval_metrics = True
    if arguments.metric_for_best_model is None:
        arguments.metric_for_best_model, arguments.greater_is_better = RANKING_SCORE[metric], True
    optimizer, options = Trainer.get_optimizer_cls_and_kwargs(arguments, model)
    rows = _encode([row for group in wordings for row in group], tokenizer, labels, blank=run.augment.blank_token)
    pools, drawn = _pools(wordings, settings)
    grouped = arguments.train_sampling_strategy == "group_by_length"
    batch_size = arguments.train_batch_size * arguments.gradient_accumulation_steps * arguments.world_size
    lengths = [len(tokens) for tokens in rows["input_ids"]] if grouped else None
    sampler = EpochSampler(pools, lengths, batch_size=batch_size, seed=data_seed(arguments))
    least_epochs = math.ceil(settings.min_steps / math.ceil(len(sampler) / batch_size))
    arguments.num_train_epochs = max(arguments.num_train_epochs, least_epochs)
    if not validation:
        arguments.eval_strategy, arguments.eval_on_start, arguments.load_best_model_at_end = "no", False, False
    return Trainer(
        sampler=sampler,
        model=model,
        args=arguments,
        processing_class=tokenizer,
        data_collator=Collator(tokenizer, labels, soft_labels),
        train_dataset=rows.add_column("number", list(range(len(rows)))),
        eval_dataset=_encode(validation, tokenizer, labels) if validation else None,
        compute_loss_func=Loss(labels, settings.type_loss_weight, settings.ranking_loss_weight, smoothing, drawn),
        compute_metrics=BatchScorer(Decoder(labels, metric, Calibration()), validation),
        optimizer_cls_and_kwargs=(optimizer, options | {"params": _parameter_groups(model, settings, arguments)}),
        callbacks=[SaveWhatIsScored()],
    )


def _pools(wordings: Wordings, settings: Settings) -> tuple[list[Pool], float]:
    """Sort the questions into the sampler's pools. Also return the easy ones' share, for the loss's correction."""
    real = [group[0] for group in wordings if not is_generated(group[0])]
    drawn = easy_share(sum(answer_class(row) in EASY_CLASSES for row in real), settings.easy_share)
    repeats = real_share(len(real), settings.generated_share * (len(wordings) - len(real)))
    numbers, pools = count(), defaultdict[tuple[bool, bool], list[Question]](list)
    for group in wordings:
        generated = is_generated(group[0])
        # The loss's correction applies to every row, so easy generated questions are undersampled if real ones are.
        easy = answer_class(group[0]) in EASY_CLASSES and (drawn < 1 or not generated)
        question = Question([next(numbers) for _ in group], draw_weights(group, settings.casual_share))
        pools[generated, easy].append(question)
    return [
        Pool(questions, (drawn if easy else 1) * (settings.generated_share if generated else repeats))
        for (generated, easy), questions in sorted(pools.items())
    ], drawn


def _encode(records: Sequence[Record], tokenizer: Any, labels: LabelSpace, *, blank: str | None = None) -> Dataset:
    """Tokenise each wording. A blank becomes the mask token, which the encoder already reads as "some word"."""
    mask = tokenizer.mask_token or tokenizer.unk_token
    questions = [
        record["question"].replace(blank, mask) if blank and mask else record["question"] for record in records
    ]
    return Dataset.from_dict(
        {
            "input_ids": tokenizer(questions, truncation=True)["input_ids"],
            "targets": target_columns(records, labels),
            "weight": list(map(sample_weight, records)),
        }
    )


def _parameter_groups(model: Any, settings: Settings, arguments: Any) -> list[dict[str, Any]]:
    groups: dict[tuple[float, float], list[torch.nn.Parameter]] = {}
    head = set(head_of(model).parameters())
    for parameter in model.parameters():
        rate = (settings.head_learning_rate if parameter in head else None) or arguments.learning_rate
        decay = arguments.weight_decay if parameter.ndim > 1 else 0.0
        groups.setdefault((rate, decay), []).append(parameter)
    return [{"params": group, "lr": rate, "weight_decay": decay} for (rate, decay), group in groups.items()]
