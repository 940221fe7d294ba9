import base64
import gzip
import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from gridjudge.kit import Game, Numbers, Problem, Text, outside
from gridjudge.laptop.check import Options, check_file
from gridjudge.runs.records import Limits

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
ALL_TESTS = bool(os.environ.get("GRIDJUDGE_ALL_TESTS"))
GRIDJUDGE = [sys.executable, "-m", "gridjudge"]
TOOLS = {".py": sys.executable, ".c": "g++", ".cpp": "g++", ".java": "javac", ".js": "node"}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or a POSIX shell")
thorough = pytest.mark.thorough


def quick_if(is_quick, *values, **settings):
    """A test's parameters, which are left to CI unless `is_quick`."""
    return pytest.param(*values, marks=() if is_quick else thorough, **settings)


def effort(usually, with_all_tests):
    return with_all_tests if ALL_TESTS else usually


def some(items, count):
    """A fixed sample, so that a test costs the same however many there are. With all tests, every one."""
    return items if ALL_TESTS or len(items) <= count else Random(len(items)).sample(items, count)


class Finished(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


def require(present, what):
    """Skips the test without it, except in CI, which must skip nothing."""
    if not present:
        (pytest.fail if ALL_TESTS else pytest.skip)(f"{what} is not installed")


def require_tool(name):
    path = shutil.which(name)
    # macOS has stand-ins for javac and g++ that only offer to install them.
    # No pipes: under Wine, Java starts an explorer.exe that would hold them open for ever.
    nowhere = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    require(path and subprocess.run([path, "--version"], **nowhere).returncode == 0, name)
    return path


def require_module(name):
    require(importlib.util.find_spec(name), name)


def page_data(page):
    return json.loads(gzip.decompress(base64.b64decode(re.search(r"H4sI[\w+/=]+", page)[0])))


def edited(path, *changes):
    """The file's text with each (old, new) applied, where old must be there."""
    text = Path(path).read_text(encoding="utf-8") if isinstance(path, Path) else path
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


def line_of(text, fragment):
    (line,) = [number for number, line in enumerate(text.split("\n"), 1) if fragment in line]
    return line


class Doubling(Game):
    def play(self):
        yield []

    def state(self):
        return {}

    def answer(self):
        return 2 * self.case


class Double(Problem):
    """Read a number from 1 to 3 and print twice that: the least that a test of running needs."""

    name = "double"
    title = statement = Text("Double")
    rules = Doubling

    def read(self, text):
        numbers = Numbers(text)
        case = numbers.take("n", 0, 99)
        numbers.finish()
        return case

    def write(self, case):
        return f"{case}\n"

    def broken_limit(self, case):
        return outside("n", case, 1, 3)

    def generate(self, random, scale):
        return 1 + round(2 * scale)


class DoubleFunction(Double):
    """The same as a function, which is given [[n, 0], [0, n]]."""

    function = "solution"

    def arguments(self, case):
        return [[[case, 0], [0, case]]]


def check_small(path, problem=None, seconds=5.0, memory_mb=256, **options):
    require_tool(TOOLS.get(path.suffix, sys.executable))
    return check_file(problem or Double(), str(path), Options(limits=Limits(seconds, memory_mb), **options))
