"""From a case to its answer by the quickest way at hand."""

import sys
import time
from collections.abc import Callable
from typing import Any

from gridjudge.core.game import Case
from gridjudge.core.problem import Problem

KERNEL_IMPORT_SECONDS = 0.7
KERNEL_CALL_SECONDS = 0.01
_PROGRESS_AFTER_SECONDS = 1.0
_PROGRESS_EVERY_SECONDS = 0.2


def solve_case(
    problem: Problem[Case],
    case: Case,
    on_progress: Callable[[int], None] = lambda steps: None,
    on_missing_kernel: Callable[[], None] = lambda: None,
) -> Any:
    """The answer. On a long run of the rules engine, `on_progress` is told how many steps are played."""
    if kernel := problem.kernel():
        price = KERNEL_CALL_SECONDS if kernel.module in sys.modules else KERNEL_IMPORT_SECONDS
        if kernel.seconds_without(case) > price:
            if compiled := kernel.load():
                return compiled(case)
            on_missing_kernel()
    game = problem.rules(case)
    next_word = time.monotonic() + _PROGRESS_AFTER_SECONDS
    for played, _ in enumerate(game.play(), 1):
        if (now := time.monotonic()) > next_word:
            on_progress(played)
            next_word = now + _PROGRESS_EVERY_SECONDS
    return game.answer()
