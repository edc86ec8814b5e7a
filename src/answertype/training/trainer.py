"""Putting the Trainer together."""

from collections.abc import Sequence
from copy import copy
from operator import itemgetter
from typing import Any

import torch
import transformers
from datasets import Dataset
from more_itertools import map_reduce

from answertype.inference.decoding import Calibration, Decoder
from answertype.inference.labels import LabelSpace
from answertype.questions.record import Record
from answertype.training.arguments import RunSettings, Settings, data_seed
from answertype.training.examples import Wordings
from answertype.training.labels import target_columns
from answertype.training.loss import Collator, Loss
from answertype.training.model import is_head, load_encoder, start_biases, start_from_names
from answertype.training.sampling import EpochSampler
from answertype.training.scoring import score_logits

SELECTION_SCORE = {"ndcg": "ndcg@10", "mrr": "mrr"}


class Trainer(transformers.Trainer):
    """The stock Trainer, with rows in an order that we can repeat."""

    def _get_train_sampler(self, train_dataset: Dataset | None = None) -> EpochSampler:
        rows = self.train_dataset
        grouped = self.args.train_sampling_strategy == "group_by_length"
        return EpochSampler(
            list(map_reduce(enumerate(rows["source"]), itemgetter(1), itemgetter(0)).values()),
            [len(tokens) for tokens in rows["input_ids"]] if grouped else None,
            batch_size=self.args.train_batch_size * self.args.gradient_accumulation_steps * self.args.world_size,
            seed=data_seed(self.args),
        )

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
) -> Trainer:
    """Load the encoder, start its heads, and wire it to the data, the loss and the metric."""
    settings, arguments = run.settings, copy(run.arguments)
    transformers.set_seed(arguments.seed)
    model, tokenizer = load_encoder(settings.model_name_or_path, labels, max_length=settings.max_length)
    validation = sorted(validation, key=lambda record: len(record["question"]))  # Less padding.
    start_biases(model, labels, target_columns([group[0] for group in wordings], labels))
    if settings.type_name_scale and labels.types:
        start_from_names(model, tokenizer, labels, scale=settings.type_name_scale)

    arguments.remove_unused_columns = False
    # Our loss smooths the five classes. The Trainer would only warn that it cannot.
    smoothing, arguments.label_smoothing_factor = arguments.label_smoothing_factor, 0.0
    arguments.label_names = ["labels"]
    if arguments.metric_for_best_model is None:
        arguments.metric_for_best_model, arguments.greater_is_better = SELECTION_SCORE[metric], True
    decoder = Decoder(labels, metric, Calibration())
    optimizer, options = Trainer.get_optimizer_cls_and_kwargs(arguments, model)
    return Trainer(
        model=model,
        args=arguments,
        processing_class=tokenizer,
        data_collator=Collator(tokenizer, len(labels.names)),
        train_dataset=_encode(wordings, tokenizer, labels, blank=run.augment.blank_token),
        eval_dataset=_encode([[record] for record in validation], tokenizer, labels),
        compute_loss_func=Loss(labels, settings.type_loss_weight, settings.ranking_loss_weight, smoothing),
        compute_metrics=lambda evaluation: score_logits(decoder, validation, evaluation.predictions),
        optimizer_cls_and_kwargs=(optimizer, options | {"params": _parameter_groups(model, settings, arguments)}),
        callbacks=[SaveWhatIsScored()],
    )


def _encode(wordings: Wordings, tokenizer: Any, labels: LabelSpace, *, blank: str | None = None) -> Dataset:
    """Tokenise each wording. A blank becomes the mask token, which the encoder already reads as "some word"."""
    records = [record for group in wordings for record in group]
    mask = tokenizer.mask_token or tokenizer.unk_token
    questions = [
        record["question"].replace(blank, mask) if blank and mask else record["question"] for record in records
    ]
    return Dataset.from_dict(
        {
            "input_ids": tokenizer(questions, truncation=True)["input_ids"],
            "targets": target_columns(records, labels),
            "source": [number for number, group in enumerate(wordings) for _ in group],
        }
    )


def _parameter_groups(model: Any, settings: Settings, arguments: Any) -> list[dict[str, Any]]:
    groups: dict[tuple[float, float], list[torch.nn.Parameter]] = {}
    for name, parameter in model.named_parameters():
        rate = (settings.head_learning_rate if is_head(name, model) else None) or arguments.learning_rate
        decay = arguments.weight_decay if parameter.ndim > 1 else 0.0
        groups.setdefault((rate, decay), []).append(parameter)
    return [{"params": group, "lr": rate, "weight_decay": decay} for (rate, decay), group in groups.items()]
