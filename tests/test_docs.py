"""The manual's snippets, run as they stand. Small local folders take the names of the encoders and datasets."""

import re
import shlex
import shutil
import subprocess
from contextlib import ExitStack, chdir
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from answertype.cli import main
from answertype.graph.access import STARTER_GRAPH
from answertype.questions.location import STARTER_FOLDER
from answertype.questions.reading import read_records
from answertype.storage.formats.rows import write_records
from answertype.training.arguments import RECIPES
from benchmarks.harness import serving

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SCRIPTS = {"accelerate launch train.py": "answertype train", "python push_to_hub.py": "answertype push"}
QUICK = ["--overwrite_output_dir", "--max_steps", "4", "--folds", "0"]
# These install, log in, call a public service, or need several machines.
NOT_RUN = ("make ", "source ", "hf auth ", "accelerate launch --multi_gpu ")
NOT_RUN += ("answertype entities ", "answertype everyday ", "answertype classes ")


@pytest.fixture(scope="module")
def given(tmp_path_factory, encoder, entities):
    """What the pages take for granted."""
    with chdir(folder := tmp_path_factory.mktemp("given")):
        for name in set(re.findall(r"model_name_or_path: (\S+)", "".join(map(Path.read_text, RECIPES.iterdir())))):
            shutil.copytree(encoder, name)
        rows = list(read_records(STARTER_FOLDER / "train.csv"))[::30]
        tables = ["questions.csv", "labelled.csv", "questions.xlsx", "more.xlsx", "train.json", "test.json"]
        for name in (*tables, "smart2020-dbpedia/train.json", "smart2020-wikidata/train.json"):
            write_records(rows, name)
        for name in ("types.tsv", "test.csv"):  # Early exit needs a validation split.
            shutil.copy(STARTER_FOLDER / name, Path("smart2020-dbpedia", name.replace("test", "validation")))
        shutil.copy(entities, "entities.jsonl")
        shutil.copy(STARTER_GRAPH, "plant.ttl")
        texts = {
            "data.en": "Who founded the company?",
            "data.sparql": "ASK {}",
            "qald.json": '{"questions": [{"question": [{"string": "Who won?"}], "query": {"sparql": "ASK {}"}}]}',
            "pairs.jsonl": '{"question": "Which moons are there?", "sparql": "SELECT ?x { ?x a space:Moon }"}',
            "log.txt": "Who painted this?",
            "qid_label.csv": "Q5|dbo:Person",
            "type_parents.jsonl": '{"type": "dbo:Person", "id": "Q5"}',
            "ontology.ttl": "<http://dbpedia.org/ontology/Person> a <http://www.w3.org/2002/07/owl#Class> .",
        }
        for name, text in texts.items():
            Path(name).write_text(text + "\n")
        for name in ("dbpedia", "wikidata"):
            assert main(["train", "--dataset", f"smart2020-{name}", "--output_dir", f"runs/{name}", *QUICK]) == 0
        shutil.copytree("runs/dbpedia", "runs/dbpedia-student")
    return folder


def fences(page):
    return [
        token
        for token in MarkdownIt().parse(page.read_text())
        if token.type == "fence" and token.info in ("sh", "python")
    ]


def commands(script):
    for line in script.replace("\\\n", " ").splitlines():
        for long, short in SCRIPTS.items():
            line = line.replace(long, short)
        if line and not line.startswith(NOT_RUN):
            yield shlex.split(line, comments=True)


@pytest.mark.parametrize("page", [page for page in PAGES if fences(page)], ids=lambda page: page.name)
def test_a_pages_snippets_run(page, given, hub, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(given, tmp_path / "work"))
    names, port = {}, None
    with ExitStack() as services:
        for fence in fences(page):
            if fence.info == "python":
                exec(fence.content, names)
                continue
            for program, *arguments in commands(fence.content):
                if program == "curl":
                    arguments = [each.replace(":8000", f":{port}") for each in arguments]
                    subprocess.run([program, "--fail", "--silent", "--noproxy", "*", *arguments], check=True)
                elif arguments[0] == "serve":
                    _, port = services.enter_context(serving(arguments[1]))
                else:
                    assert program == "answertype"
                    outcome = cli(*arguments, *QUICK * (arguments[0] == "train"))
                    assert outcome.status == 0, outcome.err


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
