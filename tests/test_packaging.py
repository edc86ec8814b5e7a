import ast
import shutil
import subprocess
import sys
from configparser import ConfigParser
from functools import cache
from importlib.metadata import distributions, packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/answertype"

# From the lightest install to the heaviest. Each includes the one before.
INSTALLS = ("base", "parquet", "augment", "train")
# The code that may import an extra's libraries. All other code may import only the base install's.
CODE = {
    "parquet": ("storage/formats/parquet",),
    "augment": (
        "analysis/",
        "augment/",
        "generation/",
        "graph/evidence/",
        "graph/labelling",
        "hub/dataset_",
        "integrations/spacy",
        "storage/arrow_cache",
    ),
    "train": (
        "training/",
        "everyday/",
        "exporting/",
        "review/",
        "inference/backends/encoder_graph",
        "inference/backends/ngram_model",
        "inference/backends/torch_backend",
        "integrations/transformers",
        "metrics/lenient_ndcg/",
        "metrics/module",
        "metrics/mrr/",
    ),
}
# Optional dependencies of openpyxl, transformers and torch.onnx, which our code never imports itself.
INDIRECT = {"defusedxml": "base", "accelerate": "train", "onnxscript": "train"}


def package_files(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_outside_the_checkout_trains_on_the_starter_set_and_predicts(python, quick_flags, tmp_path, source):
    clone, site = tmp_path / "clone", tmp_path / "site"
    shutil.copytree(PACKAGE, clone / "src/answertype", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, clone)
    offline = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation"]
    if source == "wheel":
        python("-m", "pip", "wheel", *offline, "--wheel-dir", tmp_path, clone)
        (location,) = tmp_path.glob("*.whl")
    else:
        for step in ("init -q", "add .", "-c user.name=test -c user.email=test@example.invalid commit -qm test"):
            subprocess.run(["git", *step.split()], cwd=clone, check=True)
        location = f"git+{clone.as_uri()}"
    python("-m", "pip", "install", *offline, "--target", site, location)
    assert package_files(site / "answertype") == package_files(PACKAGE)

    code = f"""
import answertype, answertype.cli
assert answertype.cli.main(["train", "--recipe", "fast", "--max_steps", "2", *{quick_flags}]) == 0
print(answertype.Predictor.from_pretrained("runs/starter").predict("Is it red?").question, answertype.__file__)
"""
    assert python("-c", code, env={"PYTHONPATH": str(site)}).endswith(f"Is it red? {site}/answertype/__init__.py\n")


def requirements(install):
    setup = ConfigParser()
    setup.read(ROOT / "setup.cfg")
    text = setup["options"]["install_requires"] + setup["options.extras_require"].get(install, "")
    return [Requirement(line) for line in text.splitlines() if line]


def imported_libraries(path):
    nodes = list(ast.walk(ast.parse(path.read_text())))
    modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    modules += [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    names = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - {"answertype"}
    return {canonicalize_name(owners()[name][0]) for name in names}


owners = cache(packages_distributions)


@cache
def absent_modules(install):
    """Return the modules of this environment that `pip install` of that extra would not bring."""
    requires = {canonicalize_name(each.name): each.requires or [] for each in distributions()}
    seen, pending = set(), requirements(install)
    while pending:
        requirement = pending.pop()
        name = canonicalize_name(requirement.name)
        for extra in {"", *requirement.extras}:
            if (name, extra) not in seen:
                seen.add((name, extra))
                children = map(Requirement, requires[name])
                pending += [each for each in children if not each.marker or each.marker.evaluate({"extra": extra})]
    present = {name for name, _ in seen} | {"answertype"} | ({"en-core-web-md"} if ("spacy", "") in seen else set())
    absent = {module for module, names in owners().items() if present.isdisjoint(map(canonicalize_name, names))}
    return sorted(absent - sys.stdlib_module_names - {"__pycache__"})


@pytest.fixture
def run_in(tmp_path):
    """Run code in an interpreter that can import only what one install has."""

    def run(install, code, *arguments):
        hide = f"""
import sys
from importlib.machinery import PathFinder
find, absent = PathFinder.find_spec, {absent_modules(install)}
PathFinder.find_spec = lambda name, *rest: None if name in absent else find(name, *rest)"""
        command = [sys.executable, "-c", f"{hide}\n{code}", *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


MAIN = "from answertype.cli import main; sys.exit(main())"


def test_each_dependency_is_in_the_lightest_install_whose_code_imports_it():
    needed = dict(INDIRECT)
    for path in PACKAGE.rglob("*.py"):
        place = path.relative_to(PACKAGE).as_posix()
        install = next((extra for extra, places in CODE.items() if place.startswith(places)), "base")
        for library in imported_libraries(path):
            needed[library] = min(install, needed.get(library, install), key=INSTALLS.index)
    declared = {canonicalize_name(each.name): install for install in INSTALLS[::-1] for each in requirements(install)}
    assert declared == needed


def test_each_extra_includes_the_lighter_ones():
    base, parquet, augment, train = (set(requirements(install)) for install in INSTALLS)
    assert base < parquet < augment < train


def test_the_base_install_predicts_and_pushes_an_export(run_in, exported, hub):
    code = f"""
from answertype import Predictor, Reranker, sparql_constraint
from answertype.cli import main
import answertype.serving.app
assert main(["predict", "{exported}", "Who wrote Dune?", "--output", "out.xlsx"]) == 0
assert main(["push", "{exported}", "by-command"]) == 0
print(Predictor.from_pretrained("{exported}").push_to_hub("by-method"))
"""
    done = run_in("base", code)
    assert [line.rpartition("/")[2] for line in done.stdout.split()] == ["by-command", "by-method"], done.stderr


def test_the_augment_extra_writes_a_dataset_without_torch_and_pushing_it_needs_only_parquet(run_in):
    assert "torch" in absent_modules("augment")
    done = run_in("augment", MAIN, "augment", "starter", "--output", "data")
    assert done.returncode == 0, done.stderr
    push = ("push", "data", "a/b", "--dry-run")
    assert "starter/train.parquet" in run_in("parquet", MAIN, *push).stdout
    assert 'pip install ".[parquet]"' in run_in("base", MAIN, *push).stderr


@pytest.mark.parametrize(
    ("command", "extra"),
    [
        ("train", "train"),
        ("export MODEL out", "train"),
        ("predict MODEL Who?", "train"),
        ("serve MODEL --port 0", "train"),
        ("analyze Who?", "augment"),
        ("augment starter --output out", "augment"),
        ("entities starter --linker table --output out.jsonl", "augment"),
        ("predict EXPORT Who? --output out.parquet", "parquet"),
        ("evaluate --gold in.parquet --predictions in.parquet", "parquet"),
    ],
)
def test_a_command_names_the_extra_that_it_needs(run_in, write, model, exported, command, extra):
    write("in.parquet", "")
    done = run_in("base", MAIN, *({"MODEL": model, "EXPORT": exported}.get(word, word) for word in command.split()))
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert f'pip install ".[{extra}]"' in done.stderr


@pytest.mark.parametrize(
    ("use", "extra"),
    [("train", "train"), ("pipeline", "train"), ("Augmenter()({'question': ['Who wrote Dune?']})", "augment")],
)
def test_a_python_name_names_the_extra_that_it_needs(run_in, use, extra):
    error = run_in("base", f"import answertype; answertype.{use}").stderr.splitlines()[-1]
    assert f'pip install ".[{extra}]"' in error
