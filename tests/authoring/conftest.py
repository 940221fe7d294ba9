import importlib.util
import shutil
import sys
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from gridjudge.authoring.commands import main
from tests.support import Finished

COURIER = Path(__file__).with_name("courier")


@pytest.fixture(autouse=True, scope="module")
def steady_clock():
    """A budget then buys the same number of tries on every machine."""
    looks = count()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("gridjudge.authoring.budget.time", SimpleNamespace(process_time=lambda: next(looks) / 1600))
        patch.setattr("gridjudge.authoring.mining._GRACE_SECONDS", 600)
        yield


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
