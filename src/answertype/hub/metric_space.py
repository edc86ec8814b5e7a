"""A metric module as a Space that runs without answertype, assembled from the package's own source files.

`evaluate.load` downloads one script, and only those files of the same folder that the script names in a relative
import. So each module that the metric needs gets a flat name, and its imports are rewritten to match.
"""

import ast
from importlib.util import find_spec
from pathlib import Path

from answertype.errors import InputError

_PACKAGE = "answertype"
_METRIC = f"{_PACKAGE}.metric"
_SCRIPT = """\
# Assembled by answertype from its own source files, which are next to this one.
from .{metric} import *

# `evaluate.load` finds the files to download by matching lines of text. These lines are in a string, so that
# the readers of optional formats are imported only when they are used.
_FILES = '''
{files}
'''
"""


def space_files(script: Path, space_name: str) -> dict[str, bytes]:
    """Return the Space's Python files by name. Its script must have the Space's name."""
    sources: dict[str, str] = {}
    waiting = {_METRIC: script}
    while waiting:
        module, path = waiting.popitem()
        sources[module], imported = _with_flat_imports(path.read_text(encoding="utf-8"))
        waiting |= {name: _source_file(name) for name in imported if name not in sources}
    main = _SCRIPT.format(
        metric=_flat(_METRIC),
        files="\n".join(f"from .{_flat(module)} import *" for module in sorted(sources)),
    )
    files = {space_name: main} | {_flat(module): sources[module] for module in sorted(sources)}
    return {f"{name}.py": text.encode() for name, text in files.items()}


def _with_flat_imports(source: str) -> tuple[str, set[str]]:
    """Rewrite the imports of our modules, and return those modules' names too. All other lines stay as they are."""
    lines, imported = source.splitlines(keepends=True), set()
    nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom)]
    for node in sorted(nodes, key=lambda node: -node.lineno):
        if not node.module or node.module.partition(".")[0] != _PACKAGE:
            continue
        statements = []
        for alias in node.names:
            module = f"{node.module}.{alias.name}"
            if _source_file(node.module).name == "__init__.py" and find_spec(module):
                statements.append(f"from . import {_flat(module)} as {alias.asname or alias.name}")
            else:
                module = node.module
                statements.append(f"from .{_flat(module)} import {ast.unparse(alias)}")
            imported.add(module)
        lines[node.lineno - 1 : node.end_lineno] = [f"{' ' * node.col_offset}{each}\n" for each in statements]
    return "".join(lines), imported


def _source_file(module: str) -> Path:
    spec = find_spec(module)
    if spec is None or spec.origin is None:
        raise InputError(f"the metric imports {module}, which does not exist")
    return Path(spec.origin)


def _flat(module: str) -> str:
    return module.replace(".", "__")
