import json
import re
import shutil
import threading
from collections import Counter
from dataclasses import dataclass
from http.server import ThreadingHTTPServer
from pathlib import Path

import pytest
from hypothesis import settings

from answertype.cli import main
from answertype.questions.location import STARTER_FOLDER
from answertype.questions.reading import read_records

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public data is not beside the checkout")
    return folder


@pytest.fixture(scope="session", autouse=True)
def private_caches(tmp_path_factory):
    """Tests neither read nor fill the user's caches, and no test can reach the real Hub."""
    from huggingface_hub import constants

    home = tmp_path_factory.mktemp("hf_home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HF_HOME", str(home))
        patch.setenv("ANSWERTYPE_CACHE", str(home / "answertype"))
        patch.setenv("HF_HUB_OFFLINE", "1")
        patch.setattr(constants, "HF_HUB_OFFLINE", True)
        yield


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ANSWERTYPE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def rows(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def error(self):
        """The one line of a refusal."""
        assert self.status == 1
        (line,) = [line for line in self.err.splitlines() if line.startswith("error: ")]
        assert self.err.endswith(line + "\n")
        return line


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        capsys.readouterr()
        return Outcome(main([str(argument) for argument in arguments]), *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    """Write text, or records as JSON, into the test's folder."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8", newline="")
        return path

    return write


@pytest.fixture
def serve():
    """Start a request handler on loopback, and give its address."""
    servers = []

    def start(handler):
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        return f"http://127.0.0.1:{server.server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    """An untrained BERT of one narrow layer, whose vocabulary is the starter set's."""
    from transformers import BertConfig, BertModel, BertTokenizer, set_seed

    text = " ".join(row["question"].lower() for row in read_records(STARTER_FOLDER / "train.csv"))
    words = [word for word, count in Counter(re.findall(r"\w+|\S", text)).items() if count > 1]
    vocabulary = {word: index for index, word in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words])}
    folder = tmp_path_factory.mktemp("encoder")
    BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    set_seed(0)
    shape = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 64}
    BertModel(BertConfig(vocab_size=len(vocabulary), **shape)).save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def quick_flags(encoder):
    rates = ["--learning_rate", "5e-3", "--head_learning_rate", "1e-2"]
    return ["--model_name_or_path", str(encoder), "--threads", "1", "--bf16", "false", *rates]


@pytest.fixture(scope="session")
def model(quick_flags, tmp_path_factory):
    """A model folder trained on the starter set."""
    folder = tmp_path_factory.mktemp("runs") / "starter"
    assert main(["train", *quick_flags, "--num_train_epochs", "12", "--output_dir", str(folder)]) == 0
    return folder


@pytest.fixture
def model_copy(model, tmp_path):
    return shutil.copytree(model, tmp_path / "copy")


@pytest.fixture(scope="session")
def predictor(model):
    from answertype import Predictor

    return Predictor.from_pretrained(model)
