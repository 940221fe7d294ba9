"""A compiled way to a problem's answer, which is only imported when it repays the import."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, Generic

from gridjudge.core.game import Case


class Kernel(Generic[Case]):
    """`module` has a function `answer(case)`. `seconds_without` estimates what the rules engine would take."""

    def __init__(self, module: str, seconds_without: Callable[[Case], float]) -> None:
        self.module = module
        self.seconds_without = seconds_without

    def load(self) -> Callable[[Case], Any] | None:
        """The compiled function, or None where the `fast` extra is not installed."""
        try:
            answer: Callable[[Case], Any] = import_module(self.module).answer
        except ImportError:
            return None
        return answer
