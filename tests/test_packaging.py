import ast
import re
import shutil
import subprocess
import sys
from configparser import ConfigParser
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/answertype"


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


def test_every_import_is_a_declared_dependency():
    setup = ConfigParser()
    setup.read(ROOT / "setup.cfg")
    declared = re.findall(
        r"^[\w-]+", f"{setup['options']['install_requires']}\n{setup['options.extras_require']['train']}", re.MULTILINE
    )
    nodes = [node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_text()))]
    modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    modules += [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    outside = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - {"answertype"}
    owners = packages_distributions()
    assert {owners[name][0].lower().replace("_", "-") for name in outside} <= {
        name.replace("_", "-") for name in declared
    }


@pytest.mark.parametrize(
    "command", ["train", "predict MODEL Who?", "analyze Who?", "augment starter --output out", "push . a/b"]
)
def test_a_command_whose_extra_is_missing_names_it(model, tmp_path, command):
    absent = dict.fromkeys(["torch", "transformers", "datasets", "spacy", "symspellpy", "jinja2"])
    code = f"import sys; sys.modules.update({absent}); from answertype.cli import main; sys.exit(main())"
    arguments = command.replace("MODEL", str(model)).split()
    done = subprocess.run([sys.executable, "-c", code, *arguments], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "answertype[train]" in done.stderr
