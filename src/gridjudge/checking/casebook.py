"""The usual cases of a check and their answers, kept for the next check of a group or of a file just saved."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import chain, count, islice
from typing import Generic

from gridjudge.checking.cases import fixed_cases, generated_round
from gridjudge.core.game import Case
from gridjudge.core.problem import Problem

_MOST_ANSWERS = 5000


class Casebook(Generic[Case]):
    """Nothing is made before a check asks for it. With a `lock`, checks in several threads may share one."""

    def __init__(self, problem: Problem[Case], seed: int, lock: AbstractContextManager[object] | None = None) -> None:
        self._problem, self._seed = problem, seed
        self._made: list[Case] = []
        self._unmade = self._from(0)
        self._making = lock or nullcontext()
        self._read: dict[str, Case] = {}
        self._answers: dict[str, str] = {}
        self._rare: dict[str, bool] = {}

    def __iter__(self) -> Iterator[Case]:
        for at in count():
            with self._making:
                if at == len(self._made) and not self._make_one():
                    return
            yield self._made[at]

    def read(self, text: str) -> Case:
        """One of the problem's own inputs, which several stages ask for."""
        if (case := self._read.get(text)) is None:
            case = self._read[text] = self._problem.read(text)
        return case

    def expected(self, case: Case, text: str) -> str:
        """The right answer for any case, whose written form is `text`."""
        if (answer := self._answers.get(text)) is None:
            answer = self._problem.expected(case)
            if len(self._answers) < _MOST_ANSWERS:
                self._answers[text] = answer
        return answer

    def is_rare(self, case: Case) -> bool:
        """Remembered, since telling can take a whole game."""
        if (is_rare := self._rare.get(text := self._problem.write(case))) is None:
            is_rare = self._problem.rarity(case) is not None
            if len(self._rare) < _MOST_ANSWERS:
                self._rare[text] = is_rare
        return is_rare

    def _make_one(self) -> bool:
        try:
            self._made.append(next(self._unmade))
        except StopIteration:
            return False
        except BaseException:
            # A generator that has raised is at its end, and the next check would pass on too few cases.
            self._unmade = self._from(len(self._made))
            raise
        return True

    def _from(self, start: int) -> Iterator[Case]:
        cases = chain(fixed_cases(self._problem, self.read), generated_round(self._problem, self._seed, 0))
        return islice(cases, start, None)
