"""The watching stage alone, without a search before it."""

from contextlib import AsyncExitStack, contextmanager
from types import SimpleNamespace

from gridjudge.checking.check import solution_to
from gridjudge.laptop.host import Laptop
from gridjudge.problems import find_problem
from gridjudge.running.workshop import Workshop
from gridjudge.runs.records import Limits
from gridjudge.runs.waiting import finish
from gridjudge.watching.departure import watching
from tests.support import TOOLS, require_tool


@contextmanager
def watcher_of(problem, path, python=None):
    require_tool(TOOLS[path.suffix])
    solution = solution_to(problem, path, path.read_text(encoding="utf-8"), Limits())
    with Workshop() as workshop:
        stack, laptop = AsyncExitStack(), Laptop(workshop, python=python)
        try:
            watcher = finish(stack.enter_async_context(watching(problem, problem.watch(), solution, laptop)))
            yield SimpleNamespace(sight=lambda case: finish(watcher.sight(case)))
        finally:
            finish(stack.aclose())


def sight(name, path, text, python=None):
    problem = find_problem(name)
    with watcher_of(problem, path, python) as watcher:
        return watcher.sight(problem.read(text))


def example_of(name):
    return find_problem(name).example
