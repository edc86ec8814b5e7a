import json

import numpy as np
import onnx
import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer

from answertype import InputError, Predictor
from answertype.inference.backends.encoder_graph import load_graph
from answertype.inference.backends.gpu import torch_has_gpu
from answertype.inference.backends.onnx_backend import OnnxBackend

QUESTIONS = ["Which river flows through the capital of France?", "Is it red?", "When was Mozart born?"]
SHAPE = {"vocab_size": 50, "hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 4, "intermediate_size": 24}


def random_classifier(model_type, folder):
    """Every weight is random: the default biases and norms would hide a mix-up."""
    torch.manual_seed(0)
    classifier = AutoModelForSequenceClassification.from_config(AutoConfig.for_model(model_type, num_labels=3, **SHAPE))
    for weights in classifier.parameters():
        torch.nn.init.normal_(weights, std=0.5)
    classifier.save_pretrained(folder)
    return classifier.eval()


def edit_config(folder, **settings):
    path = folder / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | settings))


def edit_weights(folder, change):
    path = folder / "model.safetensors"
    save_file({name: change(weights.clone()) for name, weights in load_file(path).items()}, path)


def plain_logits(folder):
    inputs = AutoTokenizer.from_pretrained(folder)(QUESTIONS, padding=True, return_tensors="pt")
    return AutoModelForSequenceClassification.from_pretrained(folder)(**inputs).logits.detach().float().numpy()


@pytest.mark.parametrize("model_type", ["bert", "mpnet", "roberta", "xlm-roberta"])
def test_the_graph_gives_the_logits_of_transformers(model_type, tmp_path):
    classifier = random_classifier(model_type, tmp_path)
    backend = OnnxBackend(*load_graph(tmp_path), threads=1)
    for shape in [(1, 1), (5, 9), (2, 200)]:  # The longest holds padding tokens, and each of MPNet's distances.
        ids = torch.randint(SHAPE["vocab_size"], shape)
        expected = classifier(ids, attention_mask=torch.ones_like(ids)).logits.detach()
        np.testing.assert_allclose(backend(ids.tolist()), expected, atol=1e-5)


def test_the_onnx_package_reads_the_graph_as_it_was_meant(model):
    serialised, weights = load_graph(model)
    graph = onnx.load_from_string(serialised).graph
    external = [tensor for tensor in graph.initializer if tensor.data_location == onnx.TensorProto.EXTERNAL]
    stored = load_file(model / "model.safetensors")
    assert {tensor.name: tuple(tensor.dims) for tensor in external} == {name: stored[name].shape for name in stored}
    assert weights.keys() == stored.keys()


def test_weights_under_the_names_of_the_first_bert_need_no_torch(model, model_copy):
    older = {
        name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta"): weights
        for name, weights in load_file(model / "model.safetensors").items()
    }
    save_file(older, model_copy / "model.safetensors")
    np.testing.assert_equal(load_graph(model_copy), load_graph(model))


def test_another_architecture_or_an_adapter_is_left_to_torch(model_copy, tmp_path):
    random_classifier("electra", tmp_path / "electra")
    (model_copy / "adapter_config.json").write_text("{}")
    assert load_graph(tmp_path / "electra") is load_graph(model_copy) is None


@pytest.mark.skipif(torch_has_gpu(), reason="a GPU needs torch")
def test_a_trained_folder_predicts_and_serves_without_torch(model, python):
    code = f"""
import sys
from fastapi.testclient import TestClient
from answertype import Predictor
from answertype.cli import main
from answertype.serving.app import create_app
assert main(["predict", {str(model)!r}, "Is it red?"]) == 0
with TestClient(create_app(Predictor.from_pretrained({str(model)!r}))) as client:
    print(client.post("/predict", json={{"questions": ["When was Mozart born?"]}}).json()["predictions"][0]["best"])
print(sorted({{"torch", "transformers", "onnx"}} & set(sys.modules)))
"""
    predicted, served, imported = python("-c", code).splitlines()
    assert "-> boolean" in predicted
    assert (served, imported) == ("date", "[]")


def test_changed_weights_reach_the_next_load_and_not_a_running_model(model_copy):
    running = Predictor.from_pretrained(model_copy)
    before = running.logits(QUESTIONS)
    edit_weights(model_copy, lambda weights: 1.1 * weights)
    after = Predictor.from_pretrained(model_copy).logits(QUESTIONS)
    np.testing.assert_allclose(after, plain_logits(model_copy), atol=1e-4)
    assert abs(after - before).max() > 0.1
    if not torch_has_gpu():
        (model_copy / "model.safetensors").write_bytes(b"")
        np.testing.assert_array_equal(running.logits(QUESTIONS), before)


@pytest.mark.parametrize(
    "settings",
    [{"layer_norm_eps": 0.1}, {"num_attention_heads": 8}, {"hidden_act": "relu"}, {"is_decoder": True}],
    ids=str,
)
def test_a_changed_config_takes_effect(model_copy, predictor, settings):
    edit_config(model_copy, **settings)
    logits = Predictor.from_pretrained(model_copy).logits(QUESTIONS)
    np.testing.assert_allclose(logits, plain_logits(model_copy), atol=1e-4)
    assert abs(logits - predictor.logits(QUESTIONS)).max() > 1e-3


def test_weights_stored_in_half_precision_still_load(model_copy):
    edit_weights(model_copy, lambda weights: weights.bfloat16())
    logits = Predictor.from_pretrained(model_copy).logits(QUESTIONS)
    np.testing.assert_allclose(logits, plain_logits(model_copy), atol=1e-4)


@pytest.mark.parametrize("settings", [{"intermediate_size": 65}, {"num_attention_heads": 5}, {"num_hidden_layers": 2}])
def test_a_config_that_does_not_fit_the_weights_is_a_clear_error(model_copy, settings):
    edit_config(model_copy, **settings)
    with pytest.raises(InputError, match=str(model_copy)):
        Predictor.from_pretrained(model_copy)


def test_a_named_device_is_never_ignored(model):
    with pytest.raises(InputError, match="the device cuda:99 cannot be used"):
        Predictor.from_pretrained(model, device="cuda:99")
