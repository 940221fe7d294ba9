"""A trusted Python solution and its mutants, run in this process: a new one for each run would cost far more."""

import ast
import copy
import io
import sys
import time
from collections.abc import Iterable
from contextlib import redirect_stdout, suppress
from importlib.util import decode_source
from pathlib import Path
from types import CodeType
from typing import Any

from gridjudge.authoring import texts
from gridjudge.authoring.budget import Hang, time_limit, watchdog
from gridjudge.authoring.errors import described
from gridjudge.authoring.mutants import Mutant
from gridjudge.authoring.trials import Trial
from gridjudge.core.errors import InputError
from gridjudge.core.problem import Problem

_MOST_SECONDS = 30.0
_SLOWDOWN_OF_A_HANG = 20
_LEAST_SECONDS_OF_A_HANG = 0.04


class Original:
    def __init__(self, problem: Problem[Any], path: Path) -> None:
        self._problem, self.path = problem, path
        try:
            self.source = decode_source(path.read_bytes())
            self.tree = ast.parse(self.source, str(path))
            self._code = compile(self.tree, str(path), "exec")
        except (OSError, SyntaxError, ValueError) as error:
            raise InputError(texts.UNREADABLE_SOLUTION(path=path, cause=error)) from error
        self._seconds: dict[str, float] = {}

    def prove(self, trial: Trial) -> float:
        """The seconds in which the unchanged solution passes. If it failed, so would every mutant, so that raises."""
        if trial.text not in self._seconds:
            start = time.process_time()
            try:
                got = self._output(self._code, trial)
            except Exception as error:
                got = described(error)
            if not self._problem.same_answer(trial.answer, got):
                facts = {"path": self.path, "expected": trial.answer, "got": got.strip(), "input": trial.text}
                raise InputError(texts.SOLUTION_DISAGREES(**facts))
            self._seconds[trial.text] = time.process_time() - start
        return self._seconds[trial.text]

    def prove_all(self, trials: Iterable[Trial]) -> None:
        """Only for use inside `confined`."""
        for trial in trials:
            with watchdog(_MOST_SECONDS):
                self.prove(trial)

    def fails(self, mutant: Mutant, trial: Trial) -> bool:
        """Whether the mutant crashes, hangs or gives another answer. Only for use inside `confined`."""
        got = self.output_of(mutant, trial)
        return got is None or not self._problem.same_answer(trial.answer, got)

    def output_of(self, mutant: Mutant, trial: Trial) -> str | None:
        """None if it crashes or hangs."""
        code, seconds = mutant.code, _LEAST_SECONDS_OF_A_HANG + _SLOWDOWN_OF_A_HANG * self.prove(trial)
        try:
            with time_limit(seconds):
                return self._output(code, trial)
        except (Exception, Hang):
            return None

    def first_failure(self, mutant: Mutant, trials: Iterable[Trial]) -> Trial | None:
        return next((trial for trial in trials if self.fails(mutant, trial)), None)

    def _output(self, code: CodeType, trial: Trial) -> str:
        function, printed = self._problem.function, io.StringIO()
        names: dict[str, Any] = {"__name__": "solution" if function else "__main__"}
        names["open"] = lambda *_, **__: _stream(trial)  # whatever file it reads, it means the input
        stdin, depth = sys.stdin, sys.getrecursionlimit()
        sys.stdin = _stream(trial)
        try:
            with redirect_stdout(printed), suppress(SystemExit):
                exec(code, names)
                if function:
                    arguments = copy.deepcopy(self._problem.arguments(trial.case))
                    return self._problem.write_answer(names[function](*arguments))
        finally:
            sys.stdin = stdin
            sys.setrecursionlimit(depth)
        return "" if function else printed.getvalue()


def _stream(trial: Trial) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BytesIO(trial.text.encode()), encoding="utf-8")
