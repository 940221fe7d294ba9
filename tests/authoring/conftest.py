import importlib.util
import shutil
import sys
from pathlib import Path

import pytest

from gridjudge.authoring.commands import main
from tests.support import Finished

COURIER = Path(__file__).with_name("courier")


def load_courier(folder):
    """A copy of the package with classes of its own, so that a test may spoil it."""
    shutil.copytree(COURIER, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
    spec = importlib.util.spec_from_file_location("gridjudge_courier", folder / "gridjudge_courier.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture
def courier(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "gridjudge_courier", module := load_courier(tmp_path))
    return module


@pytest.fixture(scope="module")
def shared_courier(tmp_path_factory):
    return load_courier(tmp_path_factory.mktemp("courier"))


@pytest.fixture
def authoring(capsys, monkeypatch):
    monkeypatch.delenv("GRIDJUDGE_DEBUG")
    return lambda *arguments: Finished(main(list(map(str, arguments))), *capsys.readouterr())
