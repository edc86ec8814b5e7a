"""Runs once `hf download HuggingFaceTB/SmolLM2-135M-Instruct` has filled the cache."""

import os
import socket
import subprocess
import sysconfig
import time
from pathlib import Path

import pytest
from huggingface_hub import try_to_load_from_cache

from answertype.analysis.services.chat import ChatModel
from answertype.augment.paraphrase.prompt import paraphrase_request
from answertype.errors import ServiceError

WEIGHTS = try_to_load_from_cache("HuggingFaceTB/SmolLM2-135M-Instruct", "model.safetensors")


@pytest.fixture
def server():
    pytest.importorskip("openai", reason="transformers serve needs it")
    if not isinstance(WEIGHTS, str):
        pytest.skip("the model is not downloaded")
    with socket.create_server(("127.0.0.1", 0)) as free:
        host, port = free.getsockname()
    model = str(Path(WEIGHTS).parent)
    command = [Path(sysconfig.get_path("scripts"), "transformers"), "serve", model, "--host", host, "--port", str(port)]
    environment = os.environ | {"HF_HUB_OFFLINE": "1", "OMP_NUM_THREADS": "1"}
    with subprocess.Popen([*command, "--device", "cpu", "--dtype", "float32"], env=environment) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex((host, port)) == 0:
                        break
                time.sleep(0.1)
            yield f"http://{host}:{port}/v1", model
        finally:
            process.terminate()


def test_transformers_serve_takes_our_request_and_refuses_another_model(server, hub):
    url, model = server
    request = paraphrase_request("Who founded Intel?", seed=0, attempt=0) | {"temperature": 0}
    (reply,) = ChatModel(url, model, key=None, concurrency=1).complete([request])
    assert reply.finished and "Intel" in reply.text
    with pytest.raises(ServiceError, match='the model name "other"'):
        ChatModel(url, "other", key=None, concurrency=1).complete([request])
