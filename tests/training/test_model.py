import pytest
import torch
from transformers import AutoConfig, AutoModelForSequenceClassification, BertTokenizer

from answertype.inference.backends.first_token import skip_unread_tokens
from answertype.inference.backends.torch_backend import load_trained
from answertype.inference.label_space import LabelSpace
from answertype.questions.location import STARTER_FOLDER
from answertype.questions.reading import read_records
from answertype.training.encoder.model import (
    freeze,
    head_of,
    initialise_biases,
    initialise_from_names,
    load_encoder,
    set_dropout,
)
from answertype.training.encoder.pruning import drop_layers, drop_neurons

HEADS = {
    "bert": ["bert.pooler.dense", "classifier"],
    "roberta": ["classifier.dense", "classifier.out_proj"],
    "mpnet": ["classifier.dense", "classifier.out_proj"],
    "distilbert": ["pre_classifier", "classifier"],
    "modernbert": ["head.dense", "head.norm", "classifier"],
    "gpt2": ["score"],
}
WORDS = ("city", "river", "poet", "film", "band", "ship")
LABELS = LabelSpace(WORDS, (), None)
TOKENIZER = BertTokenizer(
    vocab={word: n for n, word in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS])}
)


def classifier(architecture, **options):
    torch.manual_seed(0)
    shape = {"hidden_size": 16, "num_hidden_layers": 3, "num_attention_heads": 2, "intermediate_size": 32}
    special = {"pad_token_id": 0, "bos_token_id": 2, "eos_token_id": 3}
    config = AutoConfig.for_model(architecture, vocab_size=50, initializer_range=0.5, **shape, **special, **options)
    return AutoModelForSequenceClassification.from_config(config).eval()


@pytest.mark.parametrize("architecture", ["bert", "electra", "mpnet", "roberta", "xlm-roberta"])
def test_skipping_unread_tokens_keeps_the_logits(architecture):
    model, tokens = classifier(architecture), torch.randint(5, 50, (4, 9))
    whole = model(tokens).logits
    skip_unread_tokens(model)
    torch.testing.assert_close(model(tokens).logits, whole)
    assert model.base_model(tokens).last_hidden_state.shape[1] == 1


@pytest.mark.parametrize("architecture", HEADS)
@pytest.mark.parametrize(("asked", "trained"), [(0, ""), (2, "12"), (3, "012"), (7, "012")])
def test_freezing_spares_the_upper_layers_and_the_heads(architecture, asked, trained):
    model = classifier(architecture)
    freeze(model, trained_layers=asked)
    names = " ".join(name for name, parameter in model.named_parameters() if parameter.requires_grad)
    assert "".join(number for number in "012" if f".{number}." in names) == trained
    assert all(f"{name}.weight" in names for name in HEADS[architecture])
    assert model.get_input_embeddings().weight.requires_grad == (asked >= 3)


@pytest.mark.parametrize("architecture", HEADS)
def test_the_head_is_what_stands_above_the_encoders_layers(architecture):
    model = classifier(architecture)
    expected = {parameter for name in HEADS[architecture] for parameter in model.get_submodule(name).parameters()}
    assert set(head_of(model).parameters()) == expected


@pytest.mark.parametrize("architecture", HEADS)
def test_before_any_training_a_types_name_scores_that_type_highest(architecture):
    model = classifier(architecture, num_labels=len(LABELS.names))
    initialise_from_names(model, TOKENIZER, LABELS, WORDS, scale=1.5)
    logits = model(TOKENIZER(list(WORDS), return_tensors="pt")["input_ids"]).logits[:, LABELS.type_head]
    assert (logits - logits.mean(dim=0)).argmax(dim=1).tolist() == list(range(len(WORDS)))
    lengths = model.get_submodule(HEADS[architecture][-1]).weight[LABELS.type_head].norm(dim=1)
    assert lengths.tolist() == pytest.approx([1.5] * len(WORDS))


@pytest.mark.parametrize("architecture", ["bert", "roberta", "mpnet", "distilbert", "modernbert"])
def test_the_hidden_layer_of_the_head_starts_by_centring_the_questions(architecture):
    model, seen = classifier(architecture, num_labels=len(LABELS.names)), []
    initialise_from_names(model, TOKENIZER, LABELS, WORDS, scale=1.5)
    model.get_submodule(HEADS[architecture][0]).register_forward_hook(lambda *call: seen.append(call[-1]))
    model(TOKENIZER(list(WORDS), return_tensors="pt")["input_ids"])
    assert seen[0].mean(dim=0).norm() < 1e-3 < seen[0].norm(dim=1).min()


@pytest.mark.parametrize("architecture", ["bert", "roberta", "mpnet", "distilbert", "modernbert"])
def test_a_types_bias_starts_at_its_smoothed_frequency(architecture):
    model = classifier(architecture, num_labels=len(LABELS.names))
    initialise_biases(model, LABELS, [[4, 5], [4, 5], [4, 6], [0]])
    bias = model.get_submodule(HEADS[architecture][-1]).bias
    assert bias[5:8].sigmoid().tolist() == pytest.approx([2.5 / 4, 1.5 / 4, 0.5 / 4])


def test_a_model_whose_output_layer_has_no_bias_can_be_trained(cli, encoder, tmp_path):
    tokenizer = BertTokenizer.from_pretrained(encoder)
    tokenizer.save_pretrained(tmp_path / "gpt2")
    config = AutoConfig.for_model("gpt2", vocab_size=len(tokenizer), n_embd=16, n_layer=1, n_head=2)
    AutoModelForSequenceClassification.from_config(config).base_model.save_pretrained(tmp_path / "gpt2")
    flags = ["--recipe", "fast", "--max_steps", 1, "--threads", 1, "--output_dir", tmp_path / "out"]
    outcome = cli("train", "--model_name_or_path", tmp_path / "gpt2", *flags)
    assert outcome.status == 0, outcome.err
    assert "has no bias" in outcome.err


def test_no_model_would_fetch_kernels_from_the_hub_on_a_gpu(encoder, model):
    fresh, _ = load_encoder(str(encoder), LabelSpace((), (), None), max_length=16)
    assert not fresh.use_kernels
    assert not load_trained(model).use_kernels


@pytest.mark.parametrize("architecture", ["bert", "mpnet"])
def test_a_cut_encoder_keeps_its_top_layer_and_loads_as_a_stock_model(architecture, tmp_path):
    model = classifier(architecture)
    lowest, _, top = model.base_model.encoder.layer
    drop_layers(model, kept_layers=2)
    assert list(model.base_model.encoder.layer) == [lowest, top]
    model.save_pretrained(tmp_path)
    ids = torch.tensor([[3, 4, 5]])
    assert torch.allclose(load_trained(tmp_path)(ids).logits, model(ids).logits, atol=1e-4)


@pytest.mark.parametrize("architecture", ["bert", "mpnet"])
def test_a_neuron_is_pruned_without_loss_if_another_can_do_its_work(architecture, encoder, tmp_path):
    model, tokenizer = classifier(architecture), BertTokenizer.from_pretrained(encoder)
    model.resize_token_embeddings(len(tokenizer))
    distinct = model.config.intermediate_size - 1
    with torch.no_grad():
        for layer in model.base_model.encoder.layer:
            layer.intermediate.dense.weight.normal_()[0] = layer.intermediate.dense.weight[1]
            layer.output.dense.weight.normal_()[:, 0] *= 0.2
    questions = [row["question"] for row in read_records(STARTER_FOLDER / "test.csv")]
    ids = tokenizer("Which river flows through the capital?", return_tensors="pt")["input_ids"]
    before = model.base_model(ids).last_hidden_state
    drop_neurons(model, tokenizer, questions, kept_neurons=distinct)
    model.save_pretrained(tmp_path)
    loaded = load_trained(tmp_path)
    assert loaded.base_model.encoder.layer[0].intermediate.dense.out_features == distinct
    assert torch.allclose(loaded.base_model(ids).last_hidden_state[:, 0], before[:, 0], atol=0.01)


def test_without_dropout_training_mode_draws_nothing():
    model, ids = classifier("bert").train(), torch.tensor([[3, 4, 5]])
    assert not torch.equal(model(ids).logits, model(ids).logits)
    set_dropout(model, 0)
    assert torch.equal(model(ids).logits, model(ids).logits)
