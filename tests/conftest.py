import json
import os
import re
import shutil
import socket
import subprocess
import sys
import sysconfig
import threading
import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from http.server import ThreadingHTTPServer
from pathlib import Path

import pytest
from huggingface_hub import constants
from huggingface_hub.utils import disable_progress_bars
from hypothesis import settings

from answertype.cli import main
from answertype.questions.location import STARTER_FOLDER
from answertype.questions.reading import read_records
from answertype.storage.formats.rows import write_records
from tests.loopback_hub import TOKEN, Hub

OXIGRAPH = Path(sysconfig.get_path("scripts"), "oxigraph")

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


@pytest.fixture(scope="session")
def exported(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "exported"
    assert main(["export", str(model), str(folder)]) == 0
    return folder


@pytest.fixture
def model_copy(model, tmp_path):
    return shutil.copytree(model, tmp_path / "copy")


@pytest.fixture(scope="session")
def predictor(model):
    from answertype import Predictor

    return Predictor.from_pretrained(model)


@pytest.fixture
def hub(serve, tmp_path, monkeypatch):
    """A Hub on loopback, which this process and its children use, logged in and with an empty cache."""

    hub = Hub()
    hub.url = serve(hub.handler())
    settings = {"HF_ENDPOINT": hub.url, "HF_TOKEN": TOKEN, "HF_HOME": str(tmp_path / "hf_home"), "HF_HUB_OFFLINE": "0"}
    for name, value in (settings | {"HF_HUB_DISABLE_XET": "1", "HF_UPDATE_DOWNLOAD_COUNTS": "0"}).items():
        monkeypatch.setenv(name, value)
    # The client read the environment when it was imported.
    monkeypatch.setattr(constants, "ENDPOINT", hub.url)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", hub.url + "/{repo_id}/resolve/{revision}/{filename}")
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub_cache"))
    monkeypatch.setattr(constants, "HF_TOKEN_PATH", str(tmp_path / "no_token"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", True)
    disable_progress_bars()
    return hub


@pytest.fixture
def python(tmp_path):
    """Run a fresh interpreter outside the checkout, and give what it prints."""

    def run(*arguments, env=None):
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(command, cwd=tmp_path, env=os.environ | (env or {}), capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.fixture(scope="session")
def entities(tmp_path_factory):
    """A small entity table with the kinds of names that Wikidata has."""
    names = {
        "Q188920": ["Delta Air Lines", "DAL", "Delta Air Lines, Inc."],
        "Q30": ["United States of America", "America", "United States", "USA", "US", "🇺🇸", "США", "ISO 3166-1:US"],
        "Q142": ["France", "French Republic", "FRA", "fr"],
        "Q10708": ["Red Hot Chili Peppers", "RHCP"],
        "Q230": ["Georgia", "Sakartvelo"],
        "Q1428": ["Georgia", "Peach State"],
        "Q571": ["book", "tome"],
        "Q42462": ["York", "Eboracum"],
        "Q584": ["Rhine", "Rhein"],
        "Q38012": ["Tolypeutes"],
        "Q796897": ["Prime Minister of Italy", "Prime Minister"],
        "Q1860": ["English", "British English"],
    }
    path = tmp_path_factory.mktemp("entities") / "entities.jsonl"
    write_records(({"id": key, "label": label, "aliases": rest} for key, (label, *rest) in names.items()), path)
    return str(path)


@pytest.fixture(scope="session")
def analyse(entities):
    from answertype.analysis.annotation import Annotator
    from answertype.settings import AnalysisSettings

    return lambda question, **settings: Annotator(AnalysisSettings(entities, **settings))([question])[0]


@pytest.fixture(scope="session")
def variants(entities):
    """Give all of a question's variants, through the public map function."""
    from answertype import Augmenter

    def run(question, *operations, query=None, **settings):
        options = {"variants": 200, "entities": entities, "query_column": query and "sparql"} | settings
        return Augmenter(*operations, **options)({"question": [question], "sparql": [query]})["question"]

    return run


@pytest.fixture(scope="session")
def endpoint(tmp_path_factory):
    """Serve RDF files from a real Oxigraph server on loopback, and give its query URL."""

    def start(files):
        folder = tmp_path_factory.mktemp("oxigraph")
        load = [OXIGRAPH, "load", "--lenient", "--location", folder, "--file", *files]
        subprocess.run(load, check=True, capture_output=True)
        with socket.create_server(("127.0.0.1", 0)) as free:
            host, port = free.getsockname()
        serve = [OXIGRAPH, "serve-read-only", "--location", folder, "--bind", f"{host}:{port}"]
        server = servers.enter_context(subprocess.Popen(serve, stderr=subprocess.DEVNULL))
        servers.callback(server.kill)
        while server.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex((host, port)) == 0:
                    return f"http://{host}:{port}/query"
            time.sleep(0.02)
        pytest.fail("the Oxigraph server did not start")

    with ExitStack() as servers:
        yield start


@pytest.fixture(scope="session")
def wikidata(tmp_path_factory):
    """A few of Wikidata's classes and items, with small copies of SMART and SimpleQuestions that ask about them."""
    folder = tmp_path_factory.mktemp("wikidata")
    (folder / "graph.ttl").write_text("""
        @prefix wd: <http://www.wikidata.org/entity/> . @prefix wdt: <http://www.wikidata.org/prop/direct/> .
        @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix wikibase: <http://wikiba.se/ontology#> .
        wd:Q5 rdfs:label "human"@en ; wdt:P279 wd:Q215627, wd:Q164509 . wd:Q215627 rdfs:label "person"@en .
        wd:Q515 rdfs:label "city"@en ; wdt:P279 wd:Q486972 . wd:Q486972 rdfs:label "human settlement"@en .
        wd:Q3957 wdt:P279 wd:Q486972 . wd:Q902814 wdt:P279 wd:Q515 .
        wd:P19 rdfs:label "place of birth"@en ; wikibase:directClaim wdt:P19 .
        wd:Q42 rdfs:label "Douglas Adams"@en ; wdt:P31 wd:Q5 ; wdt:P19 wd:Q350 .
        wd:Q350 rdfs:label "Cambridge"@en ; wdt:P31 wd:Q515 .
    """)
    smart = {
        "Who is the spouse of Jane Belson?": ["omnivore", "person"],
        "What is the twin town of Heidelberg?": ["human settlement"],
    }
    rows = [{"question": question, "category": "resource", "type": types} for question, types in smart.items()]
    write_records(rows + list(read_records(STARTER_FOLDER / "train.csv"))[:40], folder / "smart" / "train.json")
    write_records(
        [{"question": "Is the sky up?", "category": "boolean", "type": ["boolean"]}], folder / "smart/test.json"
    )
    (folder / "smart" / "qid_label.csv").write_text("Q215627|person\nQ164509|omnivore\nQ486972|human settlement\n")
    for split, name in {"train": "douglas adams", "validation": "d. n. adams", "test": "mr adams"}.items():
        answers = {f"where was {name} born": "Q350", f"who called himself {name}": "Q42", f"what ails {name}": "Q12152"}
        rows = [{"question": question, "answers": [answer]} for question, answer in answers.items()]
        write_records(rows, folder / f"{split}.jsonl")
    return folder
