"""Calling a stage from code that blocks."""

from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


def finish(stage: Coroutine[Any, Any, T]) -> T:
    """The value of a stage whose host blocks.

    Such a stage never suspends, so it needs no event loop: it also works inside someone else's, as in a notebook,
    and Ctrl-C is an ordinary exception.
    """
    try:
        stage.send(None)
    except StopIteration as finished:
        value: T = finished.value
        return value
    stage.close()
    raise RuntimeError("This stage waits for an event loop, so it must be awaited")
