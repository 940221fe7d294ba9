import ast
import re
import subprocess
import sys

import pytest

from gridjudge.problems import BUILT_IN
from tests.support import EXAMPLES, ROOT

PACKAGE = ROOT / "src" / "gridjudge"
MAY_IMPORT = {
    "core": set(),
    "kit": {"core"},
    "problems": {"core", "kit"},
    "runs": {"core"},
    "watching": {"core", "runs"},
    "checking": {"core", "runs", "watching"},
    "showing": {"core", "runs", "watching", "checking"},
    "running": {"core", "runs"},
    "probing": {"core", "runs", "running"},
    "laptop": {"core", "runs", "running", "probing", "checking"},
    "authoring": {"core", "kit", "problems", "runs", "running", "checking", "laptop"},
    "cli": {"core", "problems", "runs", "running", "checking", "showing", "laptop", "authoring"},
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


@pytest.mark.parametrize("layer", sorted(path.parent.name for path in PACKAGE.glob("*/__init__.py")))
def test_imports_point_one_way(layer):
    names = {name for path in (PACKAGE / layer).rglob("*.py") for name in imports(path)}
    used = {name.removeprefix("gridjudge.").split(".")[0] for name in names if name.startswith("gridjudge")}
    assert used - {layer} <= MAY_IMPORT[layer]


@pytest.mark.parametrize("name", BUILT_IN)
def test_nothing_outside_its_folder_imports_a_problem(name):
    outside = [path for path in PACKAGE.rglob("*.py") if PACKAGE / "problems" / name not in path.parents]
    assert not [
        path for path in outside if any(re.match(rf"gridjudge\.problems\.{name}\b", one) for one in imports(path))
    ]


def test_solve_loads_nothing_heavy():
    code = "import sys; from gridjudge.cli import main; main(['solve', 'turret', sys.argv[1]]); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code, EXAMPLES / "turret/sample.txt"], capture_output=True, text=True)
    answer, *modules = done.stdout.split()
    assert answer == "12"
    assert not {"rich", "psutil", "numba", "numpy", "importlib.metadata", "gridjudge.checking"} & set(modules)
