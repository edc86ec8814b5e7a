import pytest
import torch
from transformers import AutoConfig, AutoModelForSequenceClassification

from answertype.inference.first_token import skip_unread_tokens
from answertype.inference.labels import LabelSpace
from answertype.inference.torch_backend import load_trained
from answertype.training.model import drop_layers, freeze, load_encoder, set_dropout


def classifier(architecture):
    torch.manual_seed(0)
    shape = {"hidden_size": 16, "num_hidden_layers": 3, "num_attention_heads": 2, "intermediate_size": 32}
    config = AutoConfig.for_model(architecture, vocab_size=50, initializer_range=0.5, **shape)
    return AutoModelForSequenceClassification.from_config(config).eval()


@pytest.mark.parametrize("architecture", ["bert", "electra", "mpnet", "roberta", "xlm-roberta"])
def test_skipping_unread_tokens_keeps_the_logits(architecture):
    model, tokens = classifier(architecture), torch.randint(5, 50, (4, 9))
    whole = model(tokens).logits
    skip_unread_tokens(model)
    torch.testing.assert_close(model(tokens).logits, whole)
    assert model.base_model(tokens).last_hidden_state.shape[1] == 1


@pytest.mark.parametrize("architecture", ["bert", "mpnet", "distilbert"])
@pytest.mark.parametrize(("asked", "trained"), [(0, ""), (2, "12"), (3, "012"), (7, "012")])
def test_freezing_spares_the_upper_layers_and_the_heads(architecture, asked, trained):
    model = classifier(architecture)
    freeze(model, trained_layers=asked)
    names = " ".join(name for name, parameter in model.named_parameters() if parameter.requires_grad)
    assert "".join(number for number in "012" if f"layer.{number}." in names) == trained
    assert "classifier" in names
    assert ("embeddings" in names) == (asked >= 3)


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


def test_without_dropout_training_mode_draws_nothing():
    model, ids = classifier("bert").train(), torch.tensor([[3, 4, 5]])
    assert not torch.equal(model(ids).logits, model(ids).logits)
    set_dropout(model, 0)
    assert torch.equal(model(ids).logits, model(ids).logits)
